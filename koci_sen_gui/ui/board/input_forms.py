"""For a player with a real die or the book: telling the app what they see."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QButtonGroup, QFrame, QSpinBox

from koci_sen_gui import art
from koci_sen_gui.i18n import Refusal
from koci_sen_gui.rules import Kind
from koci_sen_gui.rules.judging import DIE_FACES
from koci_sen_gui.rules.moves import DIFFICULTIES, DieShows
from koci_sen_gui.story.dream import BOOK_PACK, Draft
from koci_sen_gui.story.edits.moves import DraftScene, ReadFromBook
from koci_sen_gui.story.wording import field_name
from koci_sen_gui.tables.editing import USUAL_DIFFICULTY
from koci_sen_gui.tables.pack import Scene, typed
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.controls import Button, button, label, line_edit
from koci_sen_gui.ui.widgets.dialogs import trouble
from koci_sen_gui.ui.widgets.flow import CENTRE, Flow
from koci_sen_gui.ui.widgets.growing_field import GrowingField
from koci_sen_gui.ui.widgets.layouts import column
from koci_sen_gui.ui.widgets.svg_cache import svg_pixmap


class InputForm(QFrame):
    """`submit` is the next action while the game waits for it, or once it is filled in."""

    def __init__(self, document: DreamDocument, complain: Callable[[str], None]) -> None:
        super().__init__()
        self._document, self._context, self._complain = document, document.context, complain
        self.action_name = self._context.tr("Confirm")

    @property
    def is_awaited(self) -> bool:
        return True

    @property
    def is_filled_in(self) -> bool:
        return False

    def refresh(self) -> None:
        """After a move."""

    def submit(self) -> None:
        raise NotImplementedError

    def _tile(self, svg: str, size: QSize, name: str, pressed: Callable[[], object]) -> Button:
        tile = button("", pressed, "tool", name=name)
        tile.setIcon(QIcon(svg_pixmap(svg, size.width(), size.height(), self.devicePixelRatioF())))
        tile.setIconSize(size)
        tile.setStyleSheet(f"padding: 0; min-height: {size.height()}px")
        return tile


class DieForm(InputForm):
    def __init__(self, document: DreamDocument, complain: Callable[[str], None]) -> None:
        super().__init__(document, complain)
        tr = self._context.tr
        self.field = line_edit("", "1–6")
        self.field.setAccessibleName(tr("The die"))
        self.field.setFixedWidth(self._context.theme.px(56))
        self.field.returnPressed.connect(self.submit)
        faces = (
            self._tile(art.die_svg(v), QSize(36, 36), str(v), partial(document.move, DieShows(v)))
            for v in DIE_FACES
        )
        self.setLayout(Flow(self.field, *faces, align=CENTRE, spacing=4))
        self.setFocusProxy(self.field)

    def submit(self) -> None:
        if (words := self.field.text().strip()) in map(str, DIE_FACES):
            self._document.move(DieShows(int(words)))
        else:
            self._complain(self._context.tr("Type a number from 1 to 6, or click the die’s face."))


class SceneForm(InputForm):
    """Asked once for each card: the answer is remembered in the player's private pack."""

    def __init__(self, document: DreamDocument, complain: Callable[[str], None]) -> None:
        super().__init__(document, complain)
        tr = self._context.tr
        self.action_name = tr("Play this scene")
        self._card = str(document.dream.game.challenges[-1].card)
        draft = document.dream.drafts.get(self._card, Draft())
        self.kinds = QButtonGroup(self)
        for index, kind in enumerate(Kind):
            choice = button(field_name(kind, tr), self._keep_draft)
            choice.setCheckable(True)
            choice.setChecked(kind is draft.kind)
            self.kinds.addButton(choice, index)
        self.difficulty = QSpinBox(
            minimum=DIFFICULTIES[0],
            maximum=DIFFICULTIES[-1],
            value=draft.difficulty or USUAL_DIFFICULTY,
        )
        self.difficulty.valueChanged.connect(self._keep_draft)
        self.difficulty.setPrefix(tr("difficulty {number}", number=""))
        self.difficulty.setAccessibleName(self.difficulty.prefix())
        self.difficulty.setEnabled(draft.kind is Kind.HOPE)
        self.title = line_edit(
            draft.title, tr("A title, if you like"), lambda _: self._keep_draft()
        )
        self.situation = GrowingField(draft.situation, tr("The Situation, if you like"))
        self.situation.edited.connect(self._keep_draft)
        self.situation.setPlaceholderText(self.situation.accessibleName())
        asked = label(tr("Its Challenge:"), wrap=False)
        kinds = Flow(asked, *self.kinds.buttons(), self.difficulty, align=CENTRE, spacing=6)
        self.setLayout(column(kinds, self.title, self.situation, spacing=4))
        self.setFocusProxy(self.kinds.button(0))

    @property
    def _draft(self) -> Draft:
        kind = list(Kind)[self.kinds.checkedId()] if self.kinds.checkedButton() else None
        difficulty = self.difficulty.value() if kind is Kind.HOPE else None
        return Draft(kind, difficulty, self.title.text(), self.situation.text())

    def _keep_draft(self) -> None:
        self.difficulty.setEnabled(self._draft.kind is Kind.HOPE)
        self._document.apply(DraftScene(self._card, self._draft))

    def submit(self) -> None:
        tr, packs, draft = self._context.tr, self._context.packs, self._draft
        if draft.kind is None:
            self._complain(tr("Choose the kind of Challenge that the book gives."))
            return
        title, situation = typed(draft.title.strip()), typed(draft.situation.strip())
        scene = Scene(draft.kind, draft.difficulty, title, situation)
        card, book = self._card, packs.find(BOOK_PACK)
        self._document.apply(ReadFromBook(scene))
        name = book.name or typed(tr("My book"))
        try:
            packs.save(BOOK_PACK, replace(book, name=name, scenes=book.scenes | {card: scene}))
        except (Refusal, OSError) as error:
            self._complain(trouble(error, tr))
