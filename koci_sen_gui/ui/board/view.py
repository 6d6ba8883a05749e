"""The table to look at: it lays out the game, and the scene's words."""

from itertools import pairwise

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QResizeEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QLabel, QWidget

from koci_sen_gui.rules import Kind
from koci_sen_gui.rules.moves import Lay, objection
from koci_sen_gui.story.wording import field_name
from koci_sen_gui.ui.board import geometry, words
from koci_sen_gui.ui.board.geometry import MARGIN, SMALLEST_CARD
from koci_sen_gui.ui.board.poses import card_poses, journey_poses
from koci_sen_gui.ui.board.sprites import Sprites
from koci_sen_gui.ui.board.stage import Stage
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.controls import label
from koci_sen_gui.ui.widgets.night import paint_night
from koci_sen_gui.ui.widgets.pictures import CARD_RATIO
from koci_sen_gui.ui.widgets.theme import FIELD_COLOURS, GOLD

FIELD_RIM = 7
_WIDEST_TEXT = 730
_GAP = 10
_ZOOMED_ROLES = {
    "title": 28,
    "heading": 20,
    "field": 18,
    "story": 19,
    "prompt": 19,
    "complaint": 19,
    "quiet": 15,
    "caption": 14,
    "": 16,
}


class BoardView(QGraphicsView):
    """Cards are items in the scene; words are labels on top, which screen readers can read."""

    arranged = Signal()

    def __init__(self, document: DreamDocument, pane: QWidget, parent: QWidget) -> None:
        """`pane` is the part of the window that it stands in, and may have to scroll in."""
        super().__init__(parent)
        self._pane = pane
        self.document, self.context = document, document.context
        self.setScene(QGraphicsScene(self))
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setAccessibleName(self.context.tr("The table"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.sprites = Sprites(self)
        self.sprites.motion.stateChanged.connect(self._keep_the_sky)
        self.chosen: int | None = None
        """The card in hand that a click or a key has picked up."""
        self.stage = Stage(document, self.viewport())
        self._zoom = (1.0, self.context.theme.scale)
        self._room = (QSize(), 0)
        """What was last laid out, since Qt asks for a layout more often than one is due."""
        self._deal = not document.dream.history
        self._trail = self.scene().addPath(
            QPainterPath(), QPen(QColor(GOLD), 1.5, Qt.PenStyle.DotLine)
        )
        self._ring = self.scene().addPath(QPainterPath(), QPen(QColor(GOLD), 2))
        self.outlines = {field: self.scene().addPath(QPainterPath()) for field in Kind}
        self.captions = {
            key: (self._caption("field"), self._caption("quiet")) for key in (None, *Kind)
        }
        for field in Kind:
            self.captions[field][0].setText(field_name(field, self.context.tr))
            self.captions[field][0].setProperty("ink", field.value)
        self.captions[None][0].setProperty("role", "")
        self.journey = geometry.journey_row(800, 700, document.dream.options.length)
        self.cards = geometry.card_row(800, 0, SMALLEST_CARD, 0)

    def _keep_the_sky(self) -> None:
        """It is worth its memory only once something moves over it."""
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)

    def _caption(self, role: str) -> QLabel:
        made = label("", role)
        made.setParent(self.viewport())
        made.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        made.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        return made

    def refresh(self) -> None:
        game, tr = self.document.dream.game, self.context.tr
        self.captions[None][0].setText(words.deck_title(game, tr))
        self.captions[None][1].setText(words.deck_note(game, tr))
        for field in Kind:
            note = words.field_note(game, field, tr, odds=self.context.settings.odds)
            self.captions[field][1].setText(note)
        self.arrange(animate=True)

    def arrange(self, *, animate: bool = False) -> None:
        if not self.isVisible():
            return
        dream, game, width = self.document.dream, self.document.dream.game, self.width()
        room = self._pane.height()
        self._set_zoom(geometry.zoom_for(self._pane.width(), room))
        self.journey = geometry.journey_row(width, room, dream.options.length)
        text_width = min(width - 2 * MARGIN, self.context.theme.px(_WIDEST_TEXT * self._zoom[0]))
        stage_height = _height(self.stage, text_width)
        least_pitch = _GAP + max(
            part.fontMetrics().horizontalAdvance(word)
            for field in Kind
            for part in self.captions[field]
            for word in part.text().split()
        )

        smallest = geometry.card_row(width, 0, SMALLEST_CARD, least_pitch)
        under_cards = (
            0 if game.end else self._place_captions(smallest) - round(smallest.deck.bottom())
        )
        fixed = self.journey.bottom + stage_height + under_cards + 2 * _GAP
        self.setMinimumHeight(fixed + (0 if game.end else round(SMALLEST_CARD * CARD_RATIO)))
        height = max(self.height(), self.minimumHeight())
        # Sized by the window where it can be, so that the cards do not change from scene to scene.
        card_width = min(
            geometry.widest_card(width, least_pitch),
            int(room * 0.165),
            int((height - fixed) / CARD_RATIO),
        )
        card_width = max(SMALLEST_CARD, card_width)
        cards_top = height if game.end else height - under_cards - round(card_width * CARD_RATIO)
        self.cards = geometry.card_row(width, cards_top, card_width, least_pitch)
        self._place_captions(self.cards)
        left, slack = (
            (width - text_width) // 2,
            cards_top - 2 * _GAP - self.journey.bottom - stage_height,
        )
        self.stage.setGeometry(
            left, self.journey.bottom + max(0, slack * 2 // 5), text_width, stage_height
        )
        self.setSceneRect(0, 0, width, self.height())

        self._draw_lines()
        poses = dict(journey_poses(dream, self.context, self.journey, self.cards.deck))
        if not game.end:
            poses.update(card_poses(game, self.context, self.cards, self.chosen))
        self.sprites.show(poses, animate=(animate or self._deal) and self.context.settings.motion)
        self._deal, self._room = False, self._room_needed()
        self.arranged.emit()

    def _set_zoom(self, zoom: float) -> None:
        # Larger text was asked for in pixels; a small window must not take it back.
        zoom = max(1.0, zoom) if self.context.theme.scale > 1 else zoom
        if (zoom, self.context.theme.scale) != self._zoom:
            self._zoom, px = (zoom, self.context.theme.scale), self.context.theme.px
            rules = [
                f'QLabel[role="{role}"] {{ font-size: {px(size * zoom)}px; }}'
                for role, size in _ZOOMED_ROLES.items()
            ]
            rules.append(f"QPushButton[role] {{ font-size: {px(16 * max(1, zoom))}px; }}")
            self._pane.setStyleSheet("".join(rules))

    def _place_captions(self, row: geometry.CardRow) -> int:
        """Returns where they end."""
        top = round(row.deck.bottom()) + FIELD_RIM + 2
        width = int(row.pitch) - 8
        below = max(
            self._place_caption(field, round(place.center().x() - width / 2), top, width)
            for field, place in row.fields.items()
        )
        width = 6 + max(
            part.fontMetrics().size(0, part.text()).width() for part in self.captions[None]
        )
        left = max(_GAP, round(row.deck.center().x() + 2 - width / 2))
        if left + width <= row.fields[Kind.HOPE].center().x() - row.pitch / 2:
            return max(below, self._place_caption(None, left, top + 4, width))
        return self._place_caption(None, _GAP, below, self.width() - 2 * _GAP)

    def _place_caption(self, key: Kind | None, left: int, top: int, width: int) -> int:
        """Returns where it ends. There is always room for two lines, so the cards stay put."""
        for part, lines in zip(self.captions[key], (1, 2), strict=True):
            part.ensurePolished()
            height = max(part.heightForWidth(width), lines * part.fontMetrics().lineSpacing())
            part.setGeometry(left, top, width, height)
            part.setHidden(bool(self.document.dream.game.end))
            top += height
        return top

    def _draw_lines(self) -> None:
        game, trail, ring = self.document.dream.game, QPainterPath(), QPainterPath()
        stops = (self.journey.door, *self.journey.cards)
        for before, after in pairwise(stops):
            trail.moveTo(QPointF(before.right() + 2, self.journey.cards[0].center().y()))
            trail.lineTo(QPointF(after.left() - 2, self.journey.cards[0].center().y()))
        self._trail.setPath(trail)
        if game.challenges and not game.end:
            ring.addRoundedRect(
                self.journey.cards[len(game.challenges) - 1].adjusted(-3, -3, 3, 3), 6, 6
            )
        self._ring.setPath(ring)
        for field, outline in self.outlines.items():
            path = QPainterPath()
            path.addRoundedRect(self.field_rect(field), 14, 14)
            outline.setPath(path)
            outline.setVisible(not game.end)
        self.light_fields(self.chosen)

    def field_rect(self, field: Kind) -> QRectF:
        return self.cards.fields[field].adjusted(-FIELD_RIM, -FIELD_RIM, FIELD_RIM, FIELD_RIM)

    def light_fields(self, slot: int | None) -> None:
        """Those that can take the held card get a thick line; the others, a broken one."""
        game = self.document.dream.game
        for field, outline in self.outlines.items():
            colour = QColor(FIELD_COLOURS[field])
            takes = slot is not None and objection(game, Lay(slot, field)) is None
            refuses = slot is not None and not takes
            outline.setPen(
                QPen(
                    colour,
                    4 if takes else 1.4,
                    Qt.PenStyle.DashLine if refuses else Qt.PenStyle.SolidLine,
                )
            )
            colour.setAlphaF(0.24 if takes else 0.07)
            outline.setBrush(colour)
            outline.setOpacity(0.5 if refuses else 1)

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        paint_night(painter, QRectF(self._pane.rect()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resetCachedContent()
        self.arrange()

    def event(self, event: QEvent) -> bool:
        kinds = QEvent.Type
        handled = super().event(event)
        if event.type() is kinds.DevicePixelRatioChange or (
            event.type() in (kinds.LayoutRequest, kinds.Show) and self._room != self._room_needed()
        ):
            self.arrange()
        return handled

    def _room_needed(self) -> tuple[QSize, int]:
        return self.size(), _height(self.stage, self.stage.width())


def _height(widget: QWidget, width: int) -> int:
    widget.ensurePolished()
    return (
        widget.heightForWidth(width) if widget.hasHeightForWidth() else widget.sizeHint().height()
    )
