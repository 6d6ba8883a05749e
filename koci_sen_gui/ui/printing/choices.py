"""The fields and choices beside the preview."""

from collections.abc import Mapping

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from koci_sen_gui.book.compose import title_of
from koci_sen_gui.book.options import (
    BLEED,
    WIDEST_SPINE,
    BookOptions,
    Design,
    Detail,
    local_paper,
)
from koci_sen_gui.i18n import LANGUAGES, Translator
from koci_sen_gui.ui.document.typography import Typesetter
from koci_sen_gui.ui.printing.cover_choice import CoverChoice
from koci_sen_gui.ui.printing.designs import Designs
from koci_sen_gui.ui.printing.sources import OpenDream, Source
from koci_sen_gui.ui.widgets.choices import check_box, name_list
from koci_sen_gui.ui.widgets.controls import button, label, line_edit, typed_text
from koci_sen_gui.ui.widgets.layouts import column, frame, row, tab_through

BOOKLET, PRINT_SHOP = "booklet", "print-shop"
"""Two more forms of PDF, which are offered among the formats."""
_SIDES = {"both": slice(None), "fronts": slice(0, None, 2), "backs": slice(1, None, 2)}
_PAPERS = {"a5": "A5", "a4": "A4", "letter": "Letter"}


class Choices(QWidget):
    changed = Signal()

    def __init__(self, source: Source, first_format: str) -> None:
        super().__init__()
        self._source, self._context = source, source.context
        tr = source.context.tr
        self.designs = Designs(source.context, source.dream)
        self.designs.changed.connect(self._refresh)
        self.format = self._combo(_formats(tr), first_format)
        self.unfold = button(tr("More choices"), self._unfold, "link")
        self.unfold.setCheckable(True)
        self.more = frame(self._folded_away())
        self.setLayout(
            column(
                self.designs,
                self._words(),
                _captioned(tr("Make it as"), self.format),
                self._binding(),
                row(self.unfold, None),
                self.more,
                None,
                spacing=5,
            )
        )
        self._unfold()
        self._refresh()
        self._order_tabs()

    def _order_tabs(self) -> None:
        fields = (self.title, self.author, self.dedication, self.format, self.sides, self.spine)
        tab_through(self.designs, *fields, self.unfold, self.more)

    def _words(self) -> QVBoxLayout:
        book, tr = self._source.book, self._context.tr
        self.title = line_edit(book.title, tr("Title"), self._set_title)
        self.author = line_edit(book.author, tr("Author"), self._set_author)
        self.author.setPlaceholderText(tr("Your name"))
        self.dedication = QPlainTextEdit(book.dedication)
        self.dedication.setPlaceholderText(tr("For whom? You can leave this empty."))
        self.dedication.setTabChangesFocus(True)
        self.dedication.setSizePolicy(self.title.sizePolicy())
        self.dedication.setFixedHeight(self._context.theme.px(56))
        self.dedication.textChanged.connect(self._set_dedication)
        for field in (self.title, self.dedication):
            Typesetter(field, self._context, self.language.currentData)
        return column(
            _captioned(tr("Title"), self.title),
            _captioned(tr("Author"), self.author),
            _captioned(tr("Dedication"), self.dedication),
            spacing=5,
        )

    def _binding(self) -> QVBoxLayout:
        """What only a booklet or a print shop needs."""
        tr = self._context.tr
        self.sides = self._combo(_sides(tr), "both")
        name_list(self.sides, tr("Sides to print"))
        self.spine = QDoubleSpinBox(decimals=1, maximum=WIDEST_SPINE, singleStep=0.5, suffix=" mm")
        self.spine.setLocale(QLocale(tr.language))
        self.spine.setButtonSymbols(QDoubleSpinBox.ButtonSymbols.NoButtons)
        self.spine.valueChanged.connect(self._refresh)
        self.folding = label("", "quiet")
        self.advice = label("")
        """What to tell the shop. The dialog puts it where two whole lines fit."""
        self.advice.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._shop = frame(_captioned(tr("Spine (0 if stapled)"), self.spine))
        return column(self.sides, self.folding, self._shop, spacing=5)

    def _folded_away(self) -> QVBoxLayout:
        source, tr = self._source, self._context.tr
        self.cover = CoverChoice(source) if isinstance(source, OpenDream) else None
        self.detail = self._combo(_details(tr), Detail.TOLD)
        self.paper = self._combo(_PAPERS, local_paper(QLocale.system().name()))
        self.language = self._combo(LANGUAGES, Translator(source.dream.language).language)
        self.cast = self._check(tr("A page for the cast"), checked=True)
        self.private_notes = self._check(tr("With my notes on them"))
        self.ink_saving = self._check(tr("Save ink"))
        folded = column(
            _captioned(tr("What goes in"), self.detail),
            row(_captioned(tr("Paper"), self.paper), _captioned(tr("Language"), self.language)),
            column(self.cast, self.private_notes, self.ink_saving, spacing=0),
            spacing=5,
        )
        if self.cover:
            self.cover.changed.connect(self._refresh)
            folded.insertLayout(0, _captioned(tr("On the cover"), self.cover))
        return folded

    @property
    def suffix(self) -> str:
        chosen = str(self.format.currentData())
        return "pdf" if chosen in (BOOKLET, PRINT_SHOP) else chosen

    @property
    def chosen_sides(self) -> slice:
        return _SIDES[self.sides.currentData() if self.options().booklet else "both"]

    def options(self) -> BookOptions:
        return BookOptions(
            language=self.language.currentData(),
            paper=self.paper.currentData(),
            booklet=self.format.currentData() == BOOKLET,
            print_shop=self.format.currentData() == PRINT_SHOP,
            spine=self.spine.value(),
            design=self.designs.chosen,
            detail=Detail(self.detail.currentData()),
            cast=self.cast.isChecked(),
            private_notes=self.private_notes.isChecked(),
            ink_saving=self.ink_saving.isChecked(),
            four_colour=self._context.settings.four_colour,
        )

    def book_title(self) -> str:
        return title_of(self._source.book, Translator(self.language.currentData()))

    def tell_the_shop(self, pages: int) -> None:
        """Once the pages have been counted."""
        options, tr = self.options(), self._context.tr
        paper, spine = self.paper.currentText(), self.spine.text()
        lines = (
            tr.plural(
                "Tell the shop: {n} page of {paper}, double-sided, with {bleed} mm of bleed.",
                "Tell the shop: {n} pages of {paper}, double-sided, with {bleed} mm of bleed.",
                pages,
                paper=paper,
                bleed=f"{BLEED:g}",
            ),
            tr("The cover is a second file, to be glued, with a spine of {width}.", width=spine)
            if options.spine
            else tr("The cover is a second file, to be stapled, with no spine."),
        )
        self.advice.setText("\n".join(lines))

    def _combo(self, names: Mapping[str, str], chosen: str) -> QComboBox:
        combo = QComboBox()
        combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        combo.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        for key, name in names.items():
            combo.addItem(name, str(key))
        combo.setCurrentIndex(combo.findData(str(chosen)))
        combo.currentIndexChanged.connect(self._refresh)
        return combo

    def _check(self, text: str, *, checked: bool = False) -> QCheckBox:
        box = check_box(text, checked)
        box.toggled.connect(self._refresh)
        return box

    def _set_title(self, text: str) -> None:
        self._source.retitle(text)
        self._refresh()

    def _set_author(self, text: str) -> None:
        self._context.settings.author = text
        self._source.sign(text)
        self._refresh()

    def _set_dedication(self) -> None:
        self._source.dedicate(typed_text(self.dedication.document()))
        self._refresh()

    def _unfold(self) -> None:
        tr, unfolded = self._context.tr, self.unfold.isChecked()
        self.more.setVisible(unfolded)
        self.unfold.setText(tr("Fewer choices") if unfolded else tr("More choices"))

    def _refresh(self) -> None:
        options = self.options()
        self.title.setPlaceholderText(self.book_title())
        self.private_notes.setEnabled(options.cast)
        self.ink_saving.setEnabled(options.design is not Design.COLOURING)
        self.sides.setVisible(options.booklet)
        self.folding.setVisible(options.booklet)
        self._shop.setVisible(options.print_shop)
        self.folding.setText(_how_to_fold(self.sides.currentData(), self._context.tr))
        self.changed.emit()


def _captioned(caption: str, field: QWidget) -> QVBoxLayout:
    field.setAccessibleName(caption)
    above = label(caption, "caption", wrap=False)
    above.setBuddy(field)  # On Linux a drop-down list's name is its value.
    return column(above, field, spacing=1)


def _formats(tr: Translator) -> dict[str, str]:
    return {
        "pdf": tr("PDF, to print"),
        BOOKLET: tr("A booklet to fold"),
        PRINT_SHOP: tr("Files for a print shop"),
        "epub": tr("EPUB, for an e-reader"),
        "docx": tr("DOCX, to edit"),
        "html": tr("HTML, for a browser"),
        "md": tr("Markdown, for notes"),
    }


def _details(tr: Translator) -> dict[str, str]:
    return {
        Detail.TOLD: tr("The whole story"),
        Detail.STORY: tr("Only my own words"),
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
