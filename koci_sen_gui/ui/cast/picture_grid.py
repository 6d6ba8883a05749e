"""Hundreds of pictures as tiles. A picture is read, named and drawn only once it is in view."""

from functools import cache

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, QStringListModel, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from koci_sen_gui import art
from koci_sen_gui.art.drawings import size_of
from koci_sen_gui.phrases import capitalised
from koci_sen_gui.story import picks
from koci_sen_gui.story.descriptions import title_of
from koci_sen_gui.story.dream import Dream
from koci_sen_gui.story.gallery import subject_of
from koci_sen_gui.story.photos import photo
from koci_sen_gui.story.search import fold
from koci_sen_gui.tables.pack import Beat, Scene, in_language
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.document.pictures import reader
from koci_sen_gui.ui.widgets import theme
from koci_sen_gui.ui.widgets.pictures import draw_svg

Index = QModelIndex | QPersistentModelIndex
_PICTURE_HEIGHT = 104
_WORDED = (
    Qt.ItemDataRole.DisplayRole,
    Qt.ItemDataRole.AccessibleTextRole,
    Qt.ItemDataRole.ToolTipRole,
)


class _Pictures(QStringListModel):
    """It holds their names, and shows their words."""

    def __init__(self, context: Context, dream: Dream) -> None:
        super().__init__()
        tr, read = context.tr, reader(context, dream)

        @cache
        def words(name: str) -> str:
            scene = subject_of(name)
            told = scene.situation if isinstance(scene, Scene | Beat) else {}
            return fold(f"{title_of(name, tr)} {in_language(told, tr.language)}")

        @cache
        def svg(name: str) -> str:
            drawing = photo(name, read, (400, 240), crop=False) if picks.is_own(name) else name
            return art.svg_of(drawing) if drawing else ""

        self.title = cache(lambda name: capitalised(title_of(name, tr)))
        self.words, self.svg = words, svg

    def name(self, index: Index) -> str:
        return str(super().data(index) or "")

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        return self.title(self.name(index)) if role in _WORDED else None


class _Tile(QStyledItemDelegate):
    def __init__(self, view: QListView, pictures: _Pictures, context: Context) -> None:
        super().__init__(view)
        self._view, self._pictures, self._font = view, pictures, context.theme.control_font(14)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box, name = QRectF(option.rect).adjusted(4, 4, -4, -4), self._pictures.name(index)
        chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(theme.MOONLIGHT if chosen else theme.LIGHT_PAPER.panel))
        painter.setPen(QPen(QColor(theme.GOLD), 5) if chosen else QPen(Qt.PenStyle.NoPen))
        painter.drawRoundedRect(box, 10, 10)
        room = QRectF(box.left() + 6, box.top() + 6, box.width() - 12, _PICTURE_HEIGHT)
        if svg := self._pictures.svg(name):
            width, height = size_of(svg)
            scale = min(room.width() / width, room.height() / height)
            fitted = QRectF(0, 0, width * scale, height * scale)
            fitted.moveCenter(room.center())
            draw_svg(painter, svg, QRectF(fitted.toRect()))
        painter.setFont(self._font)
        painter.setPen(QColor(theme.INK))
        title = painter.fontMetrics().elidedText(
            self._pictures.title(name), Qt.TextElideMode.ElideRight, round(room.width() * 1.6)
        )
        beneath = box.adjusted(6, _PICTURE_HEIGHT + 6, -6, -2)
        painter.drawText(beneath, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, title)
        painter.restore()


class PictureGrid(QListView):
    def __init__(self, context: Context, dream: Dream, slot: picks.Slot) -> None:
        super().__init__()
        self._all, self._pictures = picks.choices(dream, slot), _Pictures(context, dream)
        wide = {"places", "scenes"} & {*slot.folders}
        self._least = QSize(
            max(200 if wide else 150, context.theme.px(110)),
            _PICTURE_HEIGHT + context.theme.px(36) + 18,
        )
        self.setAccessibleName(context.tr("Pictures"))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setGridSize(self._least)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setModel(self._pictures)
        self.setItemDelegate(_Tile(self, self._pictures, context))
        self._list(self._all, picks.picked(dream, slot))

    @property
    def current(self) -> str:
        return self._pictures.name(self.currentIndex())

    def search(self, wanted: str) -> None:
        """Every word must be there. Pictures that have them in their title come first."""
        words, pictures = fold(wanted).split(), self._pictures
        found = [name for name in self._all if all(w in pictures.words(name) for w in words)]
        found.sort(key=lambda name: not all(w in fold(pictures.title(name)) for w in words))
        self._list(found, "")

    def _list(self, names: list[str], current: str) -> None:
        self._pictures.setStringList(names)
        self.setCurrentIndex(self._pictures.index(names.index(current) if current in names else 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = event.size().width() - 2
        columns = max(1, width // self._least.width())
        self.setGridSize(QSize(width // columns, self._least.height()))
        super().resizeEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.scrollTo(self.currentIndex(), QListView.ScrollHint.PositionAtCenter)
