"""The fields and choices beside the preview."""

from collections.abc import Mapping

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QPlainTextEdit, QVBoxLayout, QWidget

from koci_sen_gui.book.options import BookOptions, Detail, local_paper
from koci_sen_gui.i18n import LANGUAGES, Translator
from koci_sen_gui.story.edits.keeping import Dedicate, Sign
from koci_sen_gui.story.edits.words import DREAM_TITLE, Retitle
from koci_sen_gui.story.wording import dream_title
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.controls import label, line_edit, typed_text
from koci_sen_gui.ui.widgets.layouts import column, row

_SIDES = {"both": slice(None), "fronts": slice(0, None, 2), "backs": slice(1, None, 2)}


class Choices(QWidget):
    """Title, author and dedication are the dream's own, so each keystroke there is an edit."""

    changed = Signal()

    def __init__(self, document: DreamDocument, first_format: str) -> None:
        super().__init__()
        context, dream = document.context, document.dream
        self._document, self._context, self._dream = document, context, dream
        tr = context.tr
        if context.settings.author and not dream.author:
            document.apply(Sign(context.settings.author), by_player=False)
        self.title = line_edit(dream.title, tr("Title"), self._set_title)
        self.author = line_edit(dream.author, tr("Author"), self._set_author)
        self.author.setPlaceholderText(tr("Your name"))
        self.dedication = QPlainTextEdit(dream.dedication)
        self.dedication.setPlaceholderText(tr("For whom? You can leave this empty."))
        self.dedication.setTabChangesFocus(True)
        self.dedication.setSizePolicy(self.title.sizePolicy())
        self.dedication.setFixedHeight(context.theme.px(56))
        self.dedication.textChanged.connect(self._set_dedication)
        self.format = self._combo(_formats(tr), first_format)
        self.detail = self._combo(_details(tr), Detail.PROMPTS)
        papers = {"a5": "A5", "a4": "A4", "letter": "Letter"}
        self.paper = self._combo(papers, local_paper(QLocale.system().name()))
        self.language = self._combo(LANGUAGES, Translator(dream.language).language)
        self.ink_saving = self._check(tr("Save ink"))
        self.booklet = self._check(tr("Booklet to fold"))
        self.sides = self._combo(_sides(tr), "both")
        self.sides.setAccessibleName(tr("Sides to print"))
        self.folding = label("", "quiet")
        self.setLayout(
            column(
                _captioned(tr("Title"), self.title),
                _captioned(tr("Author"), self.author),
                _captioned(tr("Dedication"), self.dedication),
                _captioned(tr("What goes in"), self.detail),
                row(_captioned(tr("Paper"), self.paper), _captioned(tr("Language"), self.language)),
                _captioned(tr("File format"), self.format),
                column(self.ink_saving, self.booklet, spacing=0),
                self.sides,
                self.folding,
                None,
                spacing=5,
            )
        )
        self._refresh()

    @property
    def suffix(self) -> str:
        return str(self.format.currentData())

    @property
    def chosen_sides(self) -> slice:
        return _SIDES[self.sides.currentData() if self.options().booklet else "both"]

    def options(self) -> BookOptions:
        return BookOptions(
            language=self.language.currentData(),
            paper=self.paper.currentData(),
            booklet=self.booklet.isChecked() and self.suffix == "pdf",
            detail=Detail(self.detail.currentData()),
            ink_saving=self.ink_saving.isChecked(),
            four_colour=self._context.settings.four_colour,
        )

    def book_title(self) -> str:
        return dream_title(self._dream, Translator(self.language.currentData()))

    def _combo(self, names: Mapping[str, str], chosen: str) -> QComboBox:
        combo = QComboBox()
        combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        combo.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        for key, name in names.items():
            combo.addItem(name, str(key))
        combo.setCurrentIndex(combo.findData(str(chosen)))
        combo.currentIndexChanged.connect(self._refresh)
        return combo

    def _check(self, text: str) -> QCheckBox:
        box = QCheckBox(text)
        box.toggled.connect(self._refresh)
        return box

    def _set_title(self, text: str) -> None:
        self._document.apply(Retitle(DREAM_TITLE, text))
        self._refresh()

    def _set_author(self, text: str) -> None:
        self._context.settings.author = text
        self._document.apply(Sign(text))
        self._refresh()

    def _set_dedication(self) -> None:
        self._document.apply(Dedicate(typed_text(self.dedication.document())))
        self._refresh()

    def _refresh(self) -> None:
        options = self.options()
        self.title.setPlaceholderText(self.book_title())
        self.booklet.setEnabled(self.suffix == "pdf")
        self.sides.setVisible(options.booklet)
        self.folding.setVisible(options.booklet)
        self.folding.setText(_how_to_fold(self.sides.currentData(), self._context.tr))
        self.changed.emit()


def _captioned(caption: str, field: QWidget) -> QVBoxLayout:
    field.setAccessibleName(caption)
    return column(label(caption, "caption", wrap=False), field, spacing=1)


def _formats(tr: Translator) -> dict[str, str]:
    return {
        "pdf": tr("PDF, to print"),
        "epub": tr("EPUB, for an e-reader"),
        "docx": tr("DOCX, to edit"),
        "html": tr("HTML, for a browser"),
        "md": tr("Markdown, for notes"),
    }


def _details(tr: Translator) -> dict[str, str]:
    return {
        Detail.STORY: tr("The story alone"),
        Detail.PROMPTS: tr("The story with prompts"),
        Detail.EVERYTHING: tr("Everything, with the cards"),
    }


def _sides(tr: Translator) -> dict[str, str]:
    return {
        "both": tr("Print both sides"),
        "fronts": tr("Print only the fronts"),
        "backs": tr("Print only the backs"),
    }


def _how_to_fold(sides: str, tr: Translator) -> str:
    if sides == "both":
        return tr(
            "Print at 100% on both sides, turning on the short edge. Fold the stack in half "
            "with the cover outside. If your printer takes one side at a time, print the fronts "
            "first."
        )
    return tr(
        "Print the fronts. Turn each sheet over its short edge, put them back with the cover’s "
        "sheet to go first, and print the backs. Try one sheet first: printers differ."
    )
