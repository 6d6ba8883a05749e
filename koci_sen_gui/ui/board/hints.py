"""The few hints that teach a first dream. Each is shown once, when it applies."""

from koci_sen_gui.i18n import Translator
from koci_sen_gui.rules.game import Game, Phase


def next_hint(game: Game, shown: set[str], tr: Translator) -> str:
    """Marks the hint that it returns as shown."""
    now = game.current
    if game.end:
        return ""
    met_someone = bool(now and now.verdict and now.verdict.entrances)
    hints = {
        "example": (now is None, tr("One sentence is plenty.")),
        "scene": (
            game.phase is Phase.SITUATION and len(game.challenges) > 1,
            tr("No answer is wrong."),
        ),
        "worth": (
            game.phase is Phase.FIRST_CARD,
            tr("Off its own suit, a card is worth 1."),
        ),
        "loss": (
            game.phase is Phase.FAILED,
            tr(
                "A loss moves the story on as surely as a win. Trying again costs cards, and when"
                " the deck runs out, you wake."
            ),
        ),
        "cast": (
            met_someone,
            tr("Click a newcomer to rename them or roll again."),
        ),
    }
    for name, (applies, words) in hints.items():
        if applies and name not in shown:
            shown.add(name)
            return words
    return ""
