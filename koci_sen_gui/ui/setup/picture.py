"""The large picture of a step, which takes whatever height the words leave it."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from koci_sen_gui import art
from koci_sen_gui.story.descriptions import described
from koci_sen_gui.story.dream import Step
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.document.pictures import pictures_of
from koci_sen_gui.ui.setup.cropping import LEAST_HEIGHT, draw_part

_WHOLE, _AROUND_THE_CAT = (art.WIDTH, 365), (875, 265)
"""How much must be in view, across from the left and up from the ground."""


class StepPicture(QLabel):
    """A label, because with a pixmap a screen reader takes it for a picture."""

    def __init__(self, document: DreamDocument, step: Step) -> None:
        super().__init__()
        self._document, self._step = document, step
        self._part = _AROUND_THE_CAT if step is Step.CAT else _WHOLE
        self.svg = ""
        self.setPixmap(QPixmap(1, 1))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(LEAST_HEIGHT)
        self.refresh()

    def refresh(self) -> None:
        dream, context = self._document.dream, self._document.context
        composition = pictures_of(context, dream).chapter(self._step)
        self.svg = art.picture_svg(composition)
        self.setAccessibleName(described(dream, composition, context.tr))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(1, LEAST_HEIGHT)

    @staticmethod
    def full_height(width: int) -> int:
        return max(LEAST_HEIGHT, width * art.HEIGHT // art.WIDTH)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setMaximumHeight(self.full_height(self.width()))

    @property
    def _whole(self) -> QRectF:
        """A low picture first loses its sky, and only then grows smaller."""
        across, up = self._part
        scale = min(self.width() / across, self.height() / up)
        width, height = round(art.WIDTH * scale), round(art.HEIGHT * scale) + 1
        left = max(0, (self.width() - width) // 2)
        return QRectF(left, self.height() - height + 1, width + 1, height)

    @property
    def shown(self) -> QRectF:
        return self._whole.adjusted(0, 0, -1, 0).intersected(QRectF(self.rect()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_part(painter, self.svg, self._whole, self.shown)
