"""Every key, read from the menus themselves."""

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QGridLayout, QWidget

from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.widgets.controls import label
from koci_sen_gui.ui.widgets.dialogs import Sheet


class KeysDialog(Sheet):
    def __init__(self, parent: QWidget, context: Context, actions: list[QAction]) -> None:
        tr = context.tr
        super().__init__(parent, context, tr("Keyboard shortcuts"), (560, 680))
        native = QKeySequence.SequenceFormat.NativeText
        keys = [
            ("Tab", tr("Go from card to card, field to field and button to button")),
            (tr("Space"), tr("Pick up the card, or lay it on the field")),
            ("Esc", tr("Put the card back")),
            (tr("Arrows"), tr("Read the game’s text in the journal")),
            ("F10", tr("Open the menu")),
        ]
        keys += [
            (a.shortcut().toString(native), a.text().rstrip("…")) for a in actions if a.shortcuts()
        ]
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        grid.setHorizontalSpacing(18)
        for line, (key, meaning) in enumerate(keys):
            grid.addWidget(label(key, "caption", wrap=False), line, 0)
            grid.addWidget(label(meaning), line, 1)
        self.body.addLayout(grid)
        self.add_button(tr("Close"), self.accept, primary=True)
