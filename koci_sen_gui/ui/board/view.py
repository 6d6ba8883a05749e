"""The table to look at: it lays out the picture, the words and the cards."""

from itertools import pairwise

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QResizeEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from koci_sen_gui import art
from koci_sen_gui.rules import Kind
from koci_sen_gui.rules.game import Phase
from koci_sen_gui.rules.moves import Lay, objection
from koci_sen_gui.story.dream import BOOK_PACK
from koci_sen_gui.ui.board import geometry, scenery
from koci_sen_gui.ui.board.captions import Captions
from koci_sen_gui.ui.board.figures import Figures
from koci_sen_gui.ui.board.geometry import FIELD_RIM, MARGIN
from koci_sen_gui.ui.board.notes import Note
from koci_sen_gui.ui.board.poses import card_poses, journey_poses
from koci_sen_gui.ui.board.sprites import Sprites
from koci_sen_gui.ui.board.stage import Stage
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.document.pictures import pictures_of
from koci_sen_gui.ui.widgets.layouts import viewport_of
from koci_sen_gui.ui.widgets.slot import Slot
from koci_sen_gui.ui.widgets.theme import FIELD_COLOURS, GOLD, NIGHT

_WIDEST_TEXT = 730
_USUAL_WORDS = 90
_COVER_SHARE = 0.24
_LEAST_PICTURE = 140
_NARROWEST_NOTE, _FIGURE_NOTE, _WIDEST_NOTE = 370, 405, 520
_GAP = 8
_ZOOMED_ROLES = {
    "title": 28,
    "heading": 20,
    "field": 18,
    "story": 19,
    "goal": 19,
    "rule": 16,
    "prompt": 19,
    "complaint": 19,
    "quiet": 15,
    "caption": 14,
    "": 16,
}


class BoardView(QGraphicsView):
    """Pictures are items in the scene; words are labels on top, which screen readers can read."""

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
        viewport_of(self).setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.sprites = Sprites(self)
        self.chosen: int | None = None
        """The card in hand that a click or a key has picked up."""
        self.drawn_at: QRectF | None = None
        """Where cards that were dragged off the Story Deck have been let go."""
        self.stage = Stage(document, self.viewport())
        self.figures = Figures(document, self.viewport())
        self.captions = Captions(self.context, self.viewport())
        self.note = Slot()
        self.note.setParent(self.viewport())
        self.note_at: str | None = None
        """The figure that the note lies beside; without one it lies in the sky."""
        self.told = document.dream.game
        """The game as far as it has been told, which lags while cards are turning."""
        self.composition = art.Composition()
        self.coming: dict[int, Kind] = {}
        self._zoom = (1.0, self.context.theme.scale)
        self._room: tuple[object, ...] = ()
        """What was last laid out, since Qt asks for a layout more often than one is due."""
        self._deal = not document.dream.history
        self._trail = self.scene().addPath(
            QPainterPath(), QPen(QColor(GOLD), 1.5, Qt.PenStyle.DotLine)
        )
        self._ring = self.scene().addPath(QPainterPath(), QPen(QColor(GOLD), 2), QColor(NIGHT))
        self.outlines = {field: self.scene().addPath(QPainterPath()) for field in Kind}
        self.journey = geometry.journey_row(800, 700, document.dream.options.length)
        self.cards = geometry.card_row(800, 0, geometry.SMALLEST_CARD, 0)
        self.picture = QRectF()

    def refresh(self, *, cat_speaks: bool = False) -> None:
        dream = self.document.dream
        self.told, self.coming = dream.game, self._coming_kinds()
        shown = pictures_of(self.context, dream).chapter(scenery.chapter_on_stage(dream))
        if cat_speaks and shown.cat:
            mood = "calm" if shown.cat.mood == "glad" else "glad"
            shown = shown._replace(cat=shown.cat._replace(mood=mood))
        self.composition = shown
        self.setBackgroundBrush(scenery.ground_colour(dream))
        self.figures.refresh(shown)
        self.captions.refresh(dream.game)
        self.arrange(animate=True)

    def _coming_kinds(self) -> dict[int, Kind]:
        """Of the face-up Journey Cards that are still to be played, by their place in the row."""
        dream = self.document.dream
        game = dream.game
        if game.end or not game.shown:
            return {}
        pack = self.context.packs.find(BOOK_PACK) if dream.from_book else self.document.pack
        return {
            index: scene.kind
            for index, card in enumerate(game.shown)
            if index >= len(game.challenges) and (scene := pack.scenes.get(str(card)))
        }

    def arrange(self, *, animate: bool = False) -> None:
        if not self.isVisible():
            return
        self._lay_out()
        self._draw_lines()
        ground = self.backgroundBrush().color()
        poses = dict(scenery.picture_poses(self.composition, self.picture, ground))
        rooms = {key: poses[scenery.figure_key(key)].rect for key in self.figures.buttons}
        self.figures.place(self.picture, rooms)
        self._place_note(rooms.get(self.note_at or ""))
        deck = self.cards.deck
        poses.update(journey_poses(self.told, self.context, self.journey, deck, self.coming))
        if not (game := self.document.dream.game).end:
            drawn_at = self.drawn_at or deck
            poses.update(card_poses(game, self.context, self.cards, self.chosen, drawn_at))
        self.sprites.show(poses, animate=(animate or self._deal) and self.context.settings.motion)
        self._deal, self._room = False, self._room_needed()
        self.arranged.emit()

    def _lay_out(self) -> None:
        """From the bottom: the cards, the words, and the picture in what is left."""
        width, room, px = self.width(), self._pane.height(), self.context.theme.px
        self._set_zoom(geometry.zoom_for(self._pane.width(), room))
        self.journey = geometry.journey_row(width, room, self.told.options.length)
        text_width = min(width - 2 * MARGIN, px(_WIDEST_TEXT * self._zoom[0]))
        self.stage.fit_cover(round(room * _COVER_SHARE))
        stage_height = _height(self.stage, text_width)
        for_words = max(stage_height, px(_USUAL_WORDS * self._zoom[0])) + _GAP
        pitch = self.captions.least_pitch()
        card_width = geometry.card_size(width, room, pitch)
        at_the_top = geometry.card_row(width, FIELD_RIM, card_width, pitch)
        for_cards = 0 if self.told.end else self.captions.place(at_the_top)
        for_picture = max(_LEAST_PICTURE, self._note_place().bottom() + _GAP)
        self.setMinimumHeight(for_picture + for_words + for_cards)

        height = max(self.height(), self.minimumHeight())
        words_top = height - for_cards - for_words
        self.picture = geometry.picture_frame(width, words_top, self.journey.bottom)
        slack = words_top - round(self.picture.bottom())
        if slack > _GAP and self.context.theme.large and self.note.held:
            slack = 0
        left = (width - text_width) // 2
        self.stage.setGeometry(left, words_top - slack * 3 // 5, text_width, stage_height)
        cards_top = height - for_cards + FIELD_RIM - (0 if self.told.end else slack // 4)
        self.cards = geometry.card_row(width, cards_top, card_width, pitch)
        self.captions.place(self.cards)
        self.setSceneRect(0, 0, width, self.height())

    def _note_place(self) -> QRect:
        """In the sky: beside the Journey where there is room, and else beneath it."""
        if not self.note.held:
            return QRect()
        px, zoom = self.context.theme.px, max(1, self._zoom[0])
        beside = self.width() - self.journey.right - 3 * _GAP
        fits = beside >= px(_NARROWEST_NOTE * zoom)
        widest = px((_FIGURE_NOTE if self.note_at else _WIDEST_NOTE) * zoom)
        width = min(widest, beside if fits else self.width() - 2 * _GAP)
        if isinstance(note := self.note.held, Note):
            width = min(width, note.width_on_one_line())
        top = _GAP if fits else self.journey.bottom + _GAP
        return QRect(self.width() - _GAP - width, top, width, _height(self.note, width))

    def _place_note(self, figure: QRectF | None) -> None:
        place = self._note_place()
        if figure:
            on_the_left = figure.center().x() < self.width() / 2
            left = round(figure.right() if on_the_left else figure.left() - place.width())
            place.moveLeft(max(_GAP, min(left, place.left())))
            place.moveTop(max(place.top(), round(self.picture.bottom()) - _GAP - place.height()))
        self.note.setGeometry(place)
        self.note.raise_()

    def _set_zoom(self, zoom: float) -> None:
        # Larger text was asked for in pixels: a small window must not take it back, nor a large
        # one multiply it until the picture has no room.
        if (scale := self.context.theme.scale) > 1:
            zoom = max(1.0, round(zoom / scale**0.5, 1))
        if (zoom, self.context.theme.scale) != self._zoom:
            self._zoom, px = (zoom, self.context.theme.scale), self.context.theme.px
            rules = [
                f'QLabel[role="{role}"] {{ font-size: {px(size * zoom)}px; }}'
                for role, size in _ZOOMED_ROLES.items()
            ]
            rules.append(f"QPushButton[role] {{ font-size: {px(16 * max(1, zoom))}px; }}")
            small = px(15 * max(1, zoom))
            rules.append(f"Slip QPushButton[role] {{ font-size: {small}px; padding: 0 3px; }}")
            self._pane.setStyleSheet("".join(rules))

    def _draw_lines(self) -> None:
        game, trail, ring = self.told, QPainterPath(), QPainterPath()
        for before, after in pairwise(self.journey.cards):
            trail.moveTo(QPointF(before.right() + 1, before.center().y()))
            trail.lineTo(QPointF(after.left() - 1, after.center().y()))
        self._trail.setPath(trail)
        in_play = len(game.challenges) - (game.phase is not Phase.SETTLED)  # Or the next to turn.
        for card in () if game.end else self.journey.cards[in_play : in_play + 1]:
            ring.addRoundedRect(card.adjusted(-3, -3, 3, 3), 6, 6)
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

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.arrange()

    def event(self, event: QEvent) -> bool:
        kinds = QEvent.Type
        handled = super().event(event)
        if event.type() is kinds.DevicePixelRatioChange or (
            event.type() in (kinds.LayoutRequest, kinds.Show) and self._room != self._room_needed()
        ):
            self.arrange()
        return handled

    def _room_needed(self) -> tuple[object, ...]:
        return self.size(), _height(self.stage, self.stage.width()), self._note_place()


def _height(widget: QWidget, width: int) -> int:
    widget.ensurePolished()
    return (
        widget.heightForWidth(width) if widget.hasHeightForWidth() else widget.sizeHint().height()
    )
