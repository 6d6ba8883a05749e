"""With real cards, a line of nothing but cards was meant for the table."""

from PySide6.QtGui import QTextCursor

from koci_sen_gui.rules.game import Phase
from koci_sen_gui.story.chapters import writing_key
from koci_sen_gui.story.dream import Step
from koci_sen_gui.story.prose import Style
from koci_sen_gui.tables.card_names import is_card_codes
from koci_sen_gui.ui.journal.formats import style_of
from koci_sen_gui.ui.journal.protected_editor import ProtectedEditor


def take_card_line(editor: ProtectedEditor) -> str:
    """Takes it out of the journal, if the player has just typed one. Empty otherwise."""
    dream, cursor = editor.dream, editor.textCursor()
    block, section = cursor.block(), editor.page.section_at(cursor.position())
    if dream.step is not Step.TABLE or dream.game.phase in (None, Phase.ROLLING):
        return ""
    just_typed = section.key == writing_key(dream) and cursor.position() == section.end
    if not (just_typed and style_of(block) is Style.BODY and is_card_codes(line := block.text())):
        return ""
    cursor = editor.page.cursor(section.end)
    cursor.setPosition(max(section.start, block.position() - 1), QTextCursor.MoveMode.KeepAnchor)
    with editor.one_step():
        cursor.removeSelectedText()
    return line
