"""The illustrated rules, opened at the part that applies now."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from koci_sen_gui import art
from koci_sen_gui.rules import Card
from koci_sen_gui.story.dream import Dream
from koci_sen_gui.story.wording import card_name
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.document.pictures import card_picture
from koci_sen_gui.ui.help.rule_book import Example, Labelled, part_for, rule_book
from koci_sen_gui.ui.widgets.announcing import announce
from koci_sen_gui.ui.widgets.choices import list_of
from koci_sen_gui.ui.widgets.controls import label
from koci_sen_gui.ui.widgets.dialogs import Sheet
from koci_sen_gui.ui.widgets.flow import CENTRE, Flow
from koci_sen_gui.ui.widgets.layouts import column, frame, row, scrolling
from koci_sen_gui.ui.widgets.pictures import Picture

_CARD = (86, 120)


class RulesDialog(Sheet):
    context: Context

    def __init__(self, parent: QWidget, context: Context, dream: Dream) -> None:
        super().__init__(parent, context, context.tr("The rules"), (880, 680))
        book = rule_book(context.tr)
        self._parts = list(book.values())
        self.contents = list_of(context.tr("The rules"), [part.title for part in self._parts])
        self.contents.setFixedWidth(min(context.theme.px(200), 280))
        self._page = scrolling(QWidget())
        self._page.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.body.addLayout(row(self.contents, self._page, spacing=18))
        self.add_button(context.tr("Close"), self.accept, primary=True)
        self.contents.currentRowChanged.connect(self._show)
        self.contents.setCurrentRow(list(book).index(part_for(dream)))
        self.contents.setFocus()

    def _show(self, index: int) -> None:
        part, spoken = self._parts[index], []
        page = column(label(part.title, "heading"), spacing=10)
        for piece in part.content:
            if isinstance(piece, Example):
                page.addLayout(
                    Flow(*(self._card(*card) for card in piece.cards), align=CENTRE, spacing=14)
                )
            elif isinstance(piece, Labelled):
                lines = column(
                    label(piece.label.upper(), "caption"), label(piece.text, "story"), spacing=0
                )
                page.addWidget(frame(lines, "panel", 10))
                spoken.append(f"{piece.label}: {piece.text}")
            else:
                page.addWidget(label(piece, "story"))
                spoken.append(piece)
        page.addStretch()
        self._page.setAccessibleName(part.title)
        self._page.setWidget(shown := frame(page, margin=4))
        shown.setAutoFillBackground(False)
        announce(*spoken)

    def _card(self, code: str, words: str) -> QWidget:
        if code.isdigit():
            picture = Picture(art.die_svg(int(code)), 56, _CARD[1])
        else:
            card = Card.parse(code) if code else None
            name = card_name(card, self.context.tr) if card else ""
            picture = Picture(card_picture(self.context, card, _CARD[0]), *_CARD, name)
        both = column(picture, label(words, "quiet", centred=True, wrap=False), spacing=3)
        both.setAlignment(picture, Qt.AlignmentFlag.AlignHCenter)
        return frame(both)
