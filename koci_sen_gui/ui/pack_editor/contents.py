"""The list of a pack's parts, down the editor's side."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidgetItem

from koci_sen_gui.tables.names import TABLES
from koci_sen_gui.ui.pack_editor.pack_document import PackDocument, Part, Section
from koci_sen_gui.ui.pack_editor.wrapping import SideList
from koci_sen_gui.ui.widgets.theme import GOLD, MIST, MOONLIGHT


class Contents(SideList):
    def __init__(self, document: PackDocument) -> None:
        super().__init__(document.context.tr("Parts of the pack"), document.context.theme)
        self._document = document
        self._sections: list[Section | None] = []
        self.currentRowChanged.connect(self._turn)

    def refresh(self) -> None:
        lines = self._lines()
        self.blockSignals(True)
        if (sections := [section for section, _, _ in lines]) != self._sections:
            self._sections = sections
            self.clear()
            for section in sections:
                self.addItem(self._item(heading=section is None))
        for at, (section, words, size) in enumerate(lines):
            self.item(at).setText(f"{words}\xa0·\xa0{size}" if size else words)
            filled = size or section is Part.ABOUT
            self.item(at).setForeground(QColor(MOONLIGHT if filled else MIST if section else GOLD))
        self.setCurrentRow(sections.index(self._document.section))
        self.blockSignals(False)

    def _lines(self) -> list[tuple[Section | None, str, int]]:
        """Each with its number of rows. A heading has no section."""
        document, tr = self._document, self._document.context.tr
        pack = document.pack
        groups: dict[str, dict[str, str]] = {}
        for table in (*pack.tables, document.section):
            if isinstance(table, str) and table not in TABLES:
                groups.setdefault(tr("Your own tables"), {})[table] = table
        for table, known in TABLES.items():
            groups.setdefault(tr.say(known.group), {})[table] = tr.say(known.label)
        lines: list[tuple[Section | None, str, int]] = [
            (Part.ABOUT, tr("About the pack"), 0),
            (Part.SCENES, tr("Scenes"), len(pack.scenes)),
            (Part.TALES, tr("Tales"), len(pack.tales)),
        ]
        for group, tables in groups.items():
            lines.append((None, group.upper(), 0))
            lines += [(t, words, len(pack.tables.get(t, ()))) for t, words in tables.items()]
        return lines

    def _item(self, *, heading: bool) -> QListWidgetItem:
        item = QListWidgetItem()
        if heading:
            item.setFlags(Qt.ItemFlag.NoItemFlags)
            item.setFont(self._document.context.theme.control_font(13, bold=True))
        return item

    def _turn(self, row: int) -> None:
        if row >= 0 and (section := self._sections[row]):
            self._document.turn_to(section=section)
