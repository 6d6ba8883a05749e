"""The list of dreams, each with its cover. Only the rows in view are drawn."""

from functools import lru_cache

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from koci_sen_gui import art
from koci_sen_gui.i18n import Translator
from koci_sen_gui.phrases import capitalised
from koci_sen_gui.storage.shelf import ShelfItem
from koci_sen_gui.story import wording
from koci_sen_gui.story.dream import Dream
from koci_sen_gui.story.search import all_text, fold
from koci_sen_gui.tables.pack import in_language
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.document.pictures import pictures_of
from koci_sen_gui.ui.shelf.hits import wanted_words
from koci_sen_gui.ui.widgets import theme
from koci_sen_gui.ui.widgets.pictures import draw_svg

Index = QModelIndex | QPersistentModelIndex
_AROUND_A_MATCH = 30
_COVER = QSize(84, 119)


_cover_svg = lru_cache(maxsize=12)(art.book_cover_svg)


class _Rows(QAbstractListModel):
    def __init__(self, tr: Translator) -> None:
        super().__init__()
        self._tr = tr
        self.rows: list[tuple[ShelfItem, str]] = []
        """Each with the passage that a search found in it."""

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        spoken = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
        return ". ".join(filter(None, self.lines(index.row()))) if role in spoken else None

    def lines(self, row: int) -> tuple[str, str, str]:
        (entry, passage), tr = self.rows[row], self._tr
        if entry.dream is None:
            return (
                entry.id,
                tr("cannot be read"),
                tr.say(entry.problem.message) if entry.problem else "",
            )
        dream = entry.dream
        scenes = dream.history[dream.played - 1].scenes if dream.played else 0
        facts = (
            wording.date_words(dream.modified, tr),
            wording.state_name(dream.state, tr),
            tr("scenes: {number} of {count}", number=scenes, count=dream.options.length),
            tr.plural("{n} word", "{n} words", dream.words),
        )
        # Dreams with the same cat and dreamer share a title, so the Place tells them apart.
        place = capitalised(in_language(dream.line("place_what").text, tr.language))
        return wording.dream_title(dream, tr), " · ".join(facts), passage or place


class _Spine(QStyledItemDelegate):
    def __init__(self, view: QListView, rows: _Rows, context: Context) -> None:
        super().__init__(view)
        self._rows, self._theme, self._context = rows, context.theme, context

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, max(_COVER.height() + 22, self._theme.px(76) + 24))

    def _cover_svg(self, dream: Dream | None) -> str:
        if dream is None:
            return art.back_svg()
        return _cover_svg(pictures_of(self._context, dream).cover())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, found = self._rows.rows[index.row()]
        box, dream = QRectF(option.rect).adjusted(2, 3, -2, -3), entry.dream
        chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(theme.DUSK if chosen else theme.NIGHT))
        painter.setPen(QPen(QColor(theme.GOLD if chosen else theme.TWILIGHT), 2 if chosen else 1))
        painter.drawRoundedRect(box, 12, 12)
        cover = QRectF(
            QPointF(box.left() + 10, round(box.center().y() - _COVER.height() / 2)), _COVER
        )
        draw_svg(painter, self._cover_svg(dream), cover)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QColor(theme.OUTLINE))
        painter.drawRect(cover)
        looks = (
            (self._theme.story_font(21, bold=True), theme.MOONLIGHT),
            (self._theme.control_font(15), theme.MIST),
            (self._theme.story_font(16, italic=True), theme.GOLD),
        )
        facts_width = QFontMetrics(looks[1][0]).horizontalAdvance(self._rows.lines(index.row())[1])
        title, facts, passage = self._rows.lines(index.row())
        place = box.adjusted(_COVER.width() + 26, 0, -10, 0)
        # With large text the facts take both lines.
        if facts_width > place.width() and dream and not found:
            date, state, *lengths = facts.split(" · ")
            facts, passage = f"{date} · {state}", " · ".join(lengths)
        lines = [
            (words, *look)
            for words, look in zip((title, facts, passage), looks, strict=True)
            if words
        ]
        top = box.center().y() - sum(QFontMetrics(font).height() for _, font, _ in lines) / 2
        for words, font, colour in lines:
            metrics = QFontMetrics(font)
            painter.setFont(font)
            painter.setPen(QColor(colour))
            short = metrics.elidedText(words, Qt.TextElideMode.ElideRight, int(place.width()))
            painter.drawText(
                QRectF(place.left(), top, place.width(), metrics.height()),
                Qt.TextFlag.TextSingleLine,
                short,
            )
            top += metrics.height()
        painter.restore()


class DreamList(QListView):
    typed = Signal(str)

    def __init__(self, context: Context) -> None:
        super().__init__(uniformItemSizes=True)
        self._tr, self._rows = context.tr, _Rows(context.tr)
        self._texts: dict[tuple[str, float, str], tuple[str, str]] = {}
        self.setAccessibleName(context.tr("Dreams"))
        self.setModel(self._rows)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setItemDelegate(_Spine(self, self._rows, context))
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def keyboardSearch(self, search: str) -> None:
        if search.strip() and search.isprintable():
            self.typed.emit(search)

    @property
    def entry(self) -> ShelfItem | None:
        row = self.currentIndex().row()
        return self._rows.rows[row][0] if 0 <= row < len(self._rows.rows) else None

    @property
    def selected(self) -> list[ShelfItem]:
        return [self._rows.rows[index.row()][0] for index in self.selectedIndexes()]

    def show_entries(self, entries: list[ShelfItem], query: str) -> bool:
        """Those that hold every word of `query`. False when there are none."""
        wanted, before = wanted_words(query), self.entry
        found = ((entry, self._passage(entry, wanted) if wanted else "") for entry in entries)
        self._rows.beginResetModel()
        self._rows.rows = [(entry, passage) for entry, passage in found if passage is not None]
        self._rows.endResetModel()
        ids = [entry.id for entry, _ in self._rows.rows]
        self.setCurrentIndex(
            self._rows.index(ids.index(before.id) if before and before.id in ids else 0)
        )
        return bool(ids)

    def _passage(self, entry: ShelfItem, wanted: list[str]) -> str | None:
        if entry.dream is None:
            return None
        key = (entry.id, entry.dream.modified, entry.dream.title)
        if key not in self._texts:
            text = f"{all_text(entry.dream)}\n{wording.dream_title(entry.dream, self._tr)}"
            self._texts[key] = text, fold(text)
        text, folded = self._texts[key]
        if not all(word in folded for word in wanted):
            return None
        phrase = " ".join(wanted)
        at = folded.find(phrase if phrase in folded else wanted[0])
        start = max(text.rfind("\n", 0, at) + 1, at - _AROUND_A_MATCH)
        cut = "…" if start and text[start - 1] != "\n" else ""
        return cut + text[start : at + 5 * _AROUND_A_MATCH].partition("\n")[0]
