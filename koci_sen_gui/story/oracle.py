"""What the cat says to a player who is stuck."""

from koci_sen_gui.i18n import Translator
from koci_sen_gui.story.memory import with_names
from koci_sen_gui.story.play import Play
from koci_sen_gui.tables.pack import Row, in_language


def nudge(play: Play, tr: Translator) -> str:
    now = play.dream.game.current
    table = {None: "hint_before", True: "hint_won", False: "hint_lost"}[now.won if now else None]
    return _said(play, play.roller.unheard(table), tr)


def roll_on(play: Play, table: str, rows: dict[str, Row], tr: Translator) -> str:
    return _said(play, play.roller.roll_on(table, rows)[1], tr)


def _said(play: Play, row: Row, tr: Translator) -> str:
    words = with_names(play.dream, row.text, tr.language)
    return f"{words}: {in_language(row.detail, tr.language)}" if row.detail else words


def yes_or_no(play: Play, tr: Translator) -> str:
    answers = (
        tr("No, and there is worse to come."),
        tr("No."),
        tr("No, but not all is lost."),
        tr("Yes, but there is a catch."),
        tr("Yes."),
        tr("Yes, and more than you hope."),
    )
    return answers[int(play.roller.dice().random() * len(answers))]
