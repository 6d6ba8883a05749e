"""What the editor's pages with a grid share."""

from PySide6.QtWidgets import QWidget

from koci_sen_gui.tables.pack import Pack
from koci_sen_gui.ui.pack_editor.cells import Content
from koci_sen_gui.ui.pack_editor.grid import Grid
from koci_sen_gui.ui.pack_editor.pack_document import PackDocument
from koci_sen_gui.ui.pack_editor.pasting import one_cell
from koci_sen_gui.ui.widgets.controls import label


class GridPage(QWidget, Content):
    def __init__(self, document: PackDocument, name: str) -> None:
        super().__init__()
        self._document, tr = document, document.context.tr
        self.grid = Grid(document.context, self, name)
        keys = tr("Tab: next cell. Ctrl+Tab: out of the grid. Esc: back to the list.")
        self._keys = label(keys, "quiet")
        self.grid.setAccessibleDescription(keys)
        document.settling.connect(self.grid.finish_editing)

    def refresh(self) -> None:
        self.grid.tabs_through_cells = self._document.editable
        self._keys.setVisible(self._document.editable)

    def edited(self, row: int, key: str, words: str) -> Pack:
        """The pack with these words in that cell."""
        raise NotImplementedError

    def edit(self, row: int, key: str, words: str) -> None:
        self._document.change(self.edited(row, key, words))

    def draft(self, row: int, key: str, words: str) -> None:
        self._document.save_draft(self.edited(row, key, words))

    def drop_draft(self) -> None:
        self._document.drop_draft()

    def paste(self, text: str) -> str:
        """What is left for the import, if anything."""
        words = one_cell(text)
        return "" if words and self.grid.hasFocus() and self.grid.put(words) else text
