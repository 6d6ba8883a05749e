"""The few hints that teach a first dream. Each is shown once, when it applies."""

from koci_sen_gui.i18n import Translator
from koci_sen_gui.rules.game import Phase
from koci_sen_gui.story.chapters import after_key
from koci_sen_gui.story.dream import Dream
from koci_sen_gui.story.pictures import Pictures
from koci_sen_gui.ui.board.figures import newcomers


def _can_click_a_newcomer(dream: Dream) -> bool:
    """A foe whom the scene itself draws has no figure."""
    if not (keys := {arrival.member.key for arrival in newcomers(dream)}):
        return False
    figures = Pictures(dream).chapter(after_key(len(dream.game.challenges))).figures
    return any(figure.key in keys for figure in figures)


def next_hint(dream: Dream, shown: set[str], tr: Translator) -> str:
    """Marks the hint that it returns as shown."""
    game = dream.game
    if game.end:
        return ""
    can_drag = not dream.real_cards and 0 < len(game.challenges) < game.options.length
    hints = {
        "scene": (
            game.phase is Phase.SITUATION and len(game.challenges) > 1,
            tr("No answer is wrong."),
        ),
        "worth": (
            game.phase is Phase.FIRST_CARD and len(game.challenges) > 1,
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
            "cast" not in shown and _can_click_a_newcomer(dream),
            tr("Click a newcomer to rename them or roll again."),
        ),
        "drag": (
            game.phase is Phase.SETTLED and can_drag,
            tr("You can drag the next card onto the picture."),
        ),
    }
    for name, (applies, words) in hints.items():
        if applies and name not in shown:
            shown.add(name)
            return words
    return ""
