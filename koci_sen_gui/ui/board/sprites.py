"""Pictures on the table, and their motion from one state of the game to the next."""

import math
from collections.abc import Hashable, Iterator, Mapping
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QObject, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsView

from koci_sen_gui.ui.widgets.svg_cache import backdrop_pixmap, svg_pixmap

MOTION_MS = 380


class Pose(NamedTuple):
    svg: str
    rect: QRectF
    z: float = 0
    angle: float = 0
    opacity: float = 1
    is_card: bool = False
    """A card whose picture changes is turned over."""
    on_the_way: tuple[str, ...] = ()
    """Pictures to show while it moves."""
    enters_from: "Pose | None" = None
    delay: float = 0
    """The share of the motion that it sits out, so that cards are dealt one after another."""
    steps: int = 0
    """How often it hops on the way."""
    over_place: str = ""
    """Of the backdrop: the Place's picture, which it is drawn over."""
    scale: float = 1
    """Below 1, it is drawn larger and then shrunk: a card is discarded without being drawn anew."""


Posed = Iterator[tuple[Hashable, Pose]]


def _hop(pose: Pose) -> float:
    return pose.rect.height() * 0.14 / max(1, pose.steps)


class Sprites(QObject):
    """Motion is only a way to the latest poses: it holds nothing up and can be cut short."""

    def __init__(self, view: QGraphicsView) -> None:
        super().__init__(view)
        self._view = view
        self.items: dict[Hashable, QGraphicsPixmapItem] = {}
        self.poses: dict[Hashable, Pose] = {}
        self._starts: dict[Hashable, Pose] = {}
        self._ease = QEasingCurve(QEasingCurve.Type.OutCubic)
        self.motion = QVariantAnimation(self)
        self.motion.setStartValue(0.0)
        self.motion.setEndValue(1.0)
        self.motion.setDuration(MOTION_MS)
        self.motion.valueChanged.connect(self._step)

    def show(self, poses: Mapping[Hashable, Pose], *, animate: bool) -> None:
        """Without `animate`, whatever is under way goes on to its new place."""
        for key in self.items.keys() - poses.keys():
            self._view.scene().removeItem(self.items.pop(key))
        moving = self.motion.state() is QVariantAnimation.State.Running
        if animate:
            self.motion.stop()
            starts = {key: self.poses.get(key) or pose.enters_from for key, pose in poses.items()}
            self._starts = {
                k: start for k, start in starts.items() if start and start[:5] != poses[k][:5]
            }
        else:
            self._starts = {
                key: start for key, start in self._starts.items() if moving and key in poses
            }
        self.poses = dict(poses)
        for key, pose in poses.items():
            if key not in self.items:
                self.items[key] = item = QGraphicsPixmapItem()
                item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
                item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
                self._view.scene().addItem(item)
            self._put(key, pose.svg, pose.rect.center(), pose.angle, pose.opacity)
        if animate and self._starts:
            self.motion.start()
        self._step(0.0 if animate else self.motion.currentValue())

    def finish(self) -> None:
        self.motion.stop()
        self._step(1.0)

    def dropped_at(self, key: Hashable, centre: QPointF, angle: float) -> None:
        """The next motion of this sprite starts where the player let go of it."""
        if pose := self.poses.get(key):
            rect = QRectF(pose.rect)
            rect.moveCenter(centre)
            self.poses[key] = pose._replace(rect=rect, angle=angle)

    def _step(self, progress: float) -> None:
        for key, start in self._starts.items():
            end = self.poses[key]
            elapsed = max(0.0, (progress - end.delay) / (1 - end.delay))
            eased = self._ease.valueForProgress(elapsed)
            centre = start.rect.center() + (end.rect.center() - start.rect.center()) * eased
            if elapsed < 1:
                centre -= QPointF(0, abs(math.sin(math.pi * end.steps * elapsed)) * _hop(end))
            svg, squeeze = end.svg, 1.0
            if end.is_card and start.svg != end.svg and elapsed < 1:
                svg = start.svg if elapsed < 0.5 else end.svg
                squeeze = abs(math.cos(math.pi * elapsed))
            elif end.on_the_way and elapsed < 0.85:
                svg = end.on_the_way[int(elapsed * len(end.on_the_way))]
            angle = start.angle + (end.angle - start.angle) * eased
            opacity = start.opacity + (end.opacity - start.opacity) * eased
            self._put(key, svg, centre, angle, opacity, squeeze)

    def _put(
        self,
        key: Hashable,
        svg: str,
        centre: QPointF,
        angle: float,
        opacity: float,
        squeeze: float = 1,
    ) -> None:
        item, pose = self.items[key], self.poses[key]
        width, height = pose.rect.width() / pose.scale, pose.rect.height() / pose.scale
        ratio = self._view.devicePixelRatioF()
        if pose.over_place:
            pixmap = backdrop_pixmap(pose.over_place, svg, width, height, ratio)
        else:
            pixmap = svg_pixmap(svg, width, height, ratio)
        if pixmap.cacheKey() != item.pixmap().cacheKey():
            item.setPixmap(pixmap)
        item.setOffset(-width / 2, -height / 2)
        item.setTransform(QTransform().rotate(angle).scale(max(squeeze, 0.01), 1))
        item.setScale(pose.scale)
        item.setPos(centre)
        item.setOpacity(opacity)
        item.setZValue(pose.z)
