"""The table to look at: it lays out the game, the scene's words and the actions."""

from itertools import pairwise

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPainterPath, QPen, QResizeEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QLabel, QWidget

from koci_sen_gui.rules import Kind
from koci_sen_gui.rules.moves import Lay, objection
from koci_sen_gui.story.wording import field_name
from koci_sen_gui.ui.kit.night import paint_night
from koci_sen_gui.ui.kit.pictures import CARD_RATIO
from koci_sen_gui.ui.kit.theme import FIELD_COLOURS, GOLD
from koci_sen_gui.ui.kit.widgets import discard, label
from koci_sen_gui.ui.session import Session
from koci_sen_gui.ui.table import geometry, words
from koci_sen_gui.ui.table.geometry import MARGIN, SMALLEST_CARD
from koci_sen_gui.ui.table.poses import card_poses, journey_poses
from koci_sen_gui.ui.table.sprites import Sprites

FIELD_RIM = 7
_WIDEST_TEXT = 730
_GAP = 10
_ZOOMED_ROLES = {
    "title": 28,
    "heading": 20,
    "story": 19,
    "prompt": 19,
    "complaint": 19,
    "quiet": 15,
    "caption": 14,
    "": 16,
}


class TableView(QGraphicsView):
    """Cards are items in the scene; words are labels on top, which screen readers can read."""

    arranged = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.context = session, session.context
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
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        self.sprites = Sprites(self)
        self.chosen: int | None = None
        """The card in hand that a click or a key has picked up."""
        self.stage: QWidget = QWidget(self)
        self.bar: QWidget = QWidget(self)
        self._zoom = 1.0
        self._deal = not session.dream.history
        self._trail = self.scene().addPath(
            QPainterPath(), QPen(QColor(GOLD), 1.5, Qt.PenStyle.DotLine)
        )
        self._ring = self.scene().addPath(QPainterPath(), QPen(QColor(GOLD), 2))
        self.outlines = {field: self.scene().addPath(QPainterPath()) for field in Kind}
        self.captions = {
            key: (self._caption("heading"), self._caption("quiet")) for key in (None, *Kind)
        }
        for field in Kind:
            self.captions[field][0].setText(field_name(field, self.context.tr))
            self.captions[field][0].setStyleSheet(f"color: {FIELD_COLOURS[field]}")
        self.captions[None][0].setProperty("role", "")
        self.journey = geometry.journey_row(800, 700, session.dream.options.length)
        self.cards = geometry.card_row(800, 0, SMALLEST_CARD, 0)

    def _caption(self, role: str) -> QLabel:
        made = label("", role)
        made.setParent(self)
        made.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        made.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        return made

    def show_game(self, stage: QWidget, bar: QWidget) -> None:
        for old, new in ((self.stage, stage), (self.bar, bar)):
            if new is not old:
                discard(old)
                new.setParent(self)
                new.show()
        self.stage, self.bar = stage, bar
        game, tr = self.session.dream.game, self.context.tr
        self.captions[None][0].setText(words.deck_title(game, tr))
        self.captions[None][1].setText(words.deck_note(game, tr))
        for field in Kind:
            note = words.field_note(game, field, tr, odds=self.context.settings.odds)
            self.captions[field][1].setText(note)
        self.arrange(animate=True)

    def arrange(self, *, animate: bool = False) -> None:
        if not self.isVisible():
            return
        dream, game, width = self.session.dream, self.session.dream.game, self.width()
        room = window.height() if (window := self.parentWidget()) else self.height()
        self._set_zoom(geometry.zoom_for(width, room))
        self.journey = geometry.journey_row(width, room, dream.options.length)
        text_width = min(width - 2 * MARGIN, self.context.theme.px(_WIDEST_TEXT * self._zoom))
        stage_height, bar_height = (_height(part, text_width) for part in (self.stage, self.bar))
        name_width = max(
            self.captions[f][0].fontMetrics().horizontalAdvance(field_name(f, self.context.tr))
            for f in Kind
        )
        least_pitch = name_width + _GAP

        smallest = geometry.card_row(width, 0, SMALLEST_CARD, least_pitch)
        under_cards = 0 if game.end else self._place_captions(smallest) + FIELD_RIM
        fixed = self.journey.bottom + stage_height + under_cards + bar_height + 4 * _GAP
        self.setMinimumHeight(fixed + (0 if game.end else round(SMALLEST_CARD * CARD_RATIO)))
        height = max(self.height(), self.minimumHeight())
        # Sized by the window where it can be, so that the cards do not change from scene to scene.
        card_width = min(
            geometry.widest_card(width, least_pitch),
            int(room * 0.165),
            int((height - fixed) / CARD_RATIO),
        )
        card_width = max(SMALLEST_CARD, card_width)
        bar_top = height - bar_height - _GAP
        cards_top = bar_top if game.end else bar_top - under_cards - round(card_width * CARD_RATIO)
        self.cards = geometry.card_row(width, cards_top, card_width, least_pitch)
        self._place_captions(self.cards)
        left, slack = (
            (width - text_width) // 2,
            cards_top - 2 * _GAP - self.journey.bottom - stage_height,
        )
        self.stage.setGeometry(
            left, self.journey.bottom + max(0, slack * 2 // 5), text_width, stage_height
        )
        self.bar.setGeometry(left, bar_top, text_width, bar_height)
        self.setSceneRect(0, 0, width, self.height())

        self._draw_lines()
        poses = dict(journey_poses(dream, self.context, self.journey, self.cards.deck))
        if not game.end:
            poses.update(card_poses(game, self.context, self.cards, self.chosen))
        self.sprites.show(poses, animate=(animate or self._deal) and self.context.settings.motion)
        self._deal = False
        self.arranged.emit()

    def _set_zoom(self, zoom: float) -> None:
        # Larger text was asked for in pixels; a small window must not take it back.
        zoom = max(1.0, zoom) if self.context.theme.scale > 1 else zoom
        if zoom != self._zoom:
            self._zoom, px = zoom, self.context.theme.px
            rules = [
                f'QLabel[role="{role}"] {{ font-size: {px(size * zoom)}px; }}'
                for role, size in _ZOOMED_ROLES.items()
            ]
            self.setStyleSheet("".join(rules))

    def _place_captions(self, row: geometry.CardRow) -> int:
        """Returns the height that they take."""
        tallest, over = 0, bool(self.session.dream.game.end)
        fields_left = row.fields[Kind.HOPE].center().x() - row.pitch / 2
        for key, (name, note) in self.captions.items():
            if key:
                left, width = round(row.fields[key].center().x() - row.pitch / 2), int(row.pitch)
            else:
                wanted = (
                    max(part.fontMetrics().size(0, part.text()).width() for part in (name, note))
                    + 6
                )
                width = min(wanted, int(fields_left) - _GAP)
                left = max(_GAP, round(row.deck.center().x() + 2 - width / 2))
            top = start = round(row.deck.bottom()) + FIELD_RIM + (1 if key else 5)
            for part, lines in ((name, 1), (note, 2)):
                part.ensurePolished()
                height = max(
                    part.heightForWidth(width), lines * QFontMetrics(part.font()).lineSpacing()
                )
                part.setGeometry(left, top, width, height)
                part.setVisible(not over)
                top += height
            tallest = max(tallest, top - start + 5)
        return tallest

    def _draw_lines(self) -> None:
        game, trail, ring = self.session.dream.game, QPainterPath(), QPainterPath()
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

    def light_fields(self, slot: int | None, under_card: Kind | None = None) -> None:
        """Those that can take the held card get a thick line; the others, a broken one."""
        game = self.session.dream.game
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
            colour.setAlphaF((0.45 if field is under_card else 0.24) if takes else 0.07)
            outline.setBrush(colour)
            outline.setOpacity(0.5 if refuses else 1)

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        paint_night(painter, QRectF(self.viewport().rect()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resetCachedContent()
        self.arrange()

    def event(self, event: QEvent) -> bool:
        kinds = QEvent.Type
        handled = super().event(event)
        if event.type() in (kinds.LayoutRequest, kinds.Show, kinds.DevicePixelRatioChange):
            self.arrange()
        return handled


def _height(widget: QWidget, width: int) -> int:
    widget.ensurePolished()
    return (
        widget.heightForWidth(width) if widget.hasHeightForWidth() else widget.sizeHint().height()
    )
