"""Who is in the dream, and the loose threads. A click puts a name into the text."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from koci_sen_gui.story.cast import cast
from koci_sen_gui.story.edits.base import Touched
from koci_sen_gui.story.wording import member_name, member_title, role_name
from koci_sen_gui.tables.pack import in_language
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.document.pictures import medallion
from koci_sen_gui.ui.widgets.controls import button, tooltip
from koci_sen_gui.ui.widgets.flow import Flow
from koci_sen_gui.ui.widgets.layouts import clear, column, frame, scrolling
from koci_sen_gui.ui.widgets.pictures import icon
from koci_sen_gui.ui.widgets.svg_cache import svg_pixmap


class CastStrip(QFrame):
    def __init__(
        self,
        paper: QWidget,
        document: DreamDocument,
        insert: Callable[[str], None],
        pin: Callable[[], None],
    ) -> None:
        super().__init__(paper)
        self._document, self._insert = document, insert
        tr = document.context.tr
        self.setObjectName("margin")
        self._shown: object = None
        self._tucked_away = False
        self._chips = Flow(spacing=0)
        chips = frame(column(self._chips, None))
        chips.installEventFilter(self)
        self._area = scrolling(chips)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._pin = button(tr("Pin a loose thread"), pin, "link")
        heading = Flow(
            button(
                tr("Who is in the dream").upper(), self.open_dialog, "caption", name=tr("The cast…")
            ),
            self._pin,
            spacing=0,
            last_apart=True,
        )
        layout = column(heading, self._area, spacing=0)
        layout.setContentsMargins(14, 3, 10, 4)
        self.setLayout(layout)
        document.changed.connect(self._follow_edit)
        document.context.preferences.theme_changed.connect(self.refresh)
        document.context.preferences.story_only_changed.connect(self.refresh)
        self.refresh()

    def _follow_edit(self, touched: Touched) -> None:
        if touched & (Touched.TOLD | Touched.THREADS):
            self.refresh()

    def open_dialog(self) -> None:
        from koci_sen_gui.ui.cast.dialog import CastDialog

        CastDialog(self, self._document).run()

    def tuck_away(self, away: bool) -> None:
        self._tucked_away = away
        self.refresh()

    def refresh(self) -> None:
        dream, context = self._document.dream, self._document.context
        tr, members = context.tr, cast(dream)
        self.setHidden(not members or context.settings.story_only or self._tucked_away)
        self._pin.setHidden(context.theme.large)  # The Edit menu has it too.
        pictures = [medallion(dream, member) for member in members]
        shown = (members, pictures, list(dream.threads), context.theme)
        if shown == self._shown:
            return
        self._shown = shown
        clear(self._chips)
        size = context.theme.px(28)
        for thread in dream.threads:
            self._add_chip(
                thread, thread, icon("thread", context.theme.paper.accent), tr("loose thread"), ""
            )
        for member, svg in zip(members, pictures, strict=True):
            picture = QIcon(svg_pixmap(svg, size, size, self.devicePixelRatioF()))
            detail = in_language(member.detail, tr.language)
            self._add_chip(
                member_title(member, tr),
                member_name(member, tr),
                picture,
                role_name(member.role, tr),
                detail,
            )

    def _add_chip(self, title: str, words: str, picture: QIcon, role: str, detail: str) -> None:
        px = self._document.context.theme.px
        short = self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, px(120))
        chip = button(
            short if title.lower() == role else f"{short}\n{role}",
            partial(self._insert, words),
            "chip",
            name=f"{title}, {role}",
        )
        chip.setIcon(picture)
        chip.setIconSize(QSize(px(28), px(28)))
        chip.setToolTip(tooltip(title, detail))
        chip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._chips.addWidget(chip)
        chip.show()

    def _fit(self) -> None:
        """It never takes more than a small share of the paper; past that it scrolls."""
        paper = self.parentWidget()
        one_row = self._chips.sizeHint().height()
        rows = max(1, (paper.height() if paper else 0) * 15 // 100 // max(1, one_row))
        self._area.setFixedHeight(
            min(self._chips.heightForWidth(self.width() - 24), rows * one_row)
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._fit()
        return False
