"""The licences of the libraries and fonts, to read one at a time."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.help.notices import notices
from koci_sen_gui.ui.widgets.choices import list_of
from koci_sen_gui.ui.widgets.controls import label
from koci_sen_gui.ui.widgets.dialogs import Sheet
from koci_sen_gui.ui.widgets.layouts import row


class LicencesDialog(Sheet):
    def __init__(self, parent: QWidget, context: Context) -> None:
        tr = context.tr
        super().__init__(parent, context, tr("Licences"), (920, 680))
        self._notices = notices()
        self.titles = list_of(tr("Libraries and fonts"), list(self._notices))
        self.titles.setFixedWidth(min(context.theme.px(200), 300))
        self.terms = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.terms.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.terms.setAccessibleName(tr("The licence’s text"))
        self.body.addWidget(
            label(tr("Koci sen stands on these free libraries and fonts."), "quiet")
        )
        self.body.addLayout(row(self.titles, self.terms, spacing=18))
        self.add_button(tr("Close"), self.accept, primary=True)
        self.titles.currentTextChanged.connect(self._show)
        self.titles.setCurrentRow(list(self._notices).index("Koci sen"))
        self.titles.setFocus()

    def _show(self, title: str) -> None:
        self.terms.setPlainText(self._notices.get(title, ""))
