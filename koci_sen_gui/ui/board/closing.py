"""The closing page: the book's cover, and an ending to roll again or write over."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame

from koci_sen_gui import art
from koci_sen_gui.rules.game import End
from koci_sen_gui.story import chapters
from koci_sen_gui.story.edits.set_up import ClosingLine
from koci_sen_gui.story.play import closing_table
from koci_sen_gui.story.wording import dream_title
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.document.pictures import pictures_of
from koci_sen_gui.ui.setup.line_editor import LineEditor
from koci_sen_gui.ui.widgets.controls import button, label, set_text
from koci_sen_gui.ui.widgets.layouts import column, frame, row
from koci_sen_gui.ui.widgets.pictures import Picture
from koci_sen_gui.ui.widgets.theme import GOLD, MOONLIGHT, Theme


class _Cover(Picture):
    """The book that the dream has become, with its name as the title."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        width, height = self.width(), self.height()
        with QPainter(self) as painter:
            painter.fillRect(0, 0, width // 22, height, QColor(0, 0, 0, 70))
            painter.setFont(Theme().story_font(max(1, height // 12), bold=True))
            painter.setPen(QColor(MOONLIGHT))
            sky = QRect(width // 10, 2, width * 17 // 20, height // 4)
            title = painter.fontMetrics().elidedText(
                self.accessibleName(), Qt.TextElideMode.ElideRight, sky.width() * 3 // 2
            )
            painter.drawText(sky, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, title)
            painter.setPen(QColor(GOLD))
            painter.drawRect(0, 0, width - 1, height - 1)


class ClosingPage(QFrame):
    def __init__(self, document: DreamDocument, end: End) -> None:
        super().__init__()
        self._document, self._end, tr = document, end, document.context.tr
        self._told = label("", "story", centred=True)
        self._editor = LineEditor(
            document, ClosingLine(closing_table(end)), chapters.closing_title(end, tr)
        )
        advice = [tr("Roll again or invent your own.")]
        if document.dream.tale:
            advice.append(tr("Left empty, it is the tale’s own again."))
        elif end is End.ENDING:
            advice.append(tr("Rulebook page 16."))
        beneath = label(" ".join(advice), "quiet", centred=True)
        self._editing = frame(column(self._editor, beneath, spacing=3))
        self._change = button(tr("End it another way…"), self._unfold, "link")
        words = column(None, self._told, self._editing, spacing=4)
        words.addWidget(self._change, alignment=Qt.AlignmentFlag.AlignHCenter)
        words.addStretch()
        self.cover = _Cover("", 1, 1)
        layout = row(self.cover, spacing=18)
        layout.addLayout(words, 1)
        layout.setContentsMargins(0, 10, 0, 0)
        self.setLayout(layout)
        self.cover.setHidden(document.context.theme.large)
        self._editing.hide()

    def refresh(self) -> None:
        """The closing words are the journal's to tell, and stand here only while it hides them."""
        dream, context = self._document.dream, self._document.context
        title = dream_title(dream, context.tr)
        if context.settings.story_only:
            parts = chapters.closing_parts(dream, self._end, context.tr)
            set_text(self._told, " ".join(part.text for part in parts))
        else:
            ready = context.tr("Your dream is a picture book now: “{title}”.", title=title)
            set_text(self._told, ready)
        self._editor.refresh()
        cover = pictures_of(context, dream).cover()
        self.cover.setAccessibleName(title)
        self.cover.show_svg(art.book_cover_svg(cover))

    def _unfold(self) -> None:
        self._editing.show()
        self._editor.field.setFocus()
        self._told.hide()
        self._change.hide()
