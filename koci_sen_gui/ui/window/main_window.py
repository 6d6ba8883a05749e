"""The main window: menus, notices and the workspace of the open dream."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from koci_sen_gui.files import cause
from koci_sen_gui.rules.game import Phase
from koci_sen_gui.story.again import dream_to_follow
from koci_sen_gui.story.dream import Step
from koci_sen_gui.story.edits.base import Touched
from koci_sen_gui.story.edits.keeping import SetLanguage
from koci_sen_gui.story.wording import dream_title
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.document.controller import DreamController
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.controls import local_files
from koci_sen_gui.ui.widgets.layouts import column, discard, frame
from koci_sen_gui.ui.widgets.style import apply_theme
from koci_sen_gui.ui.window import actions
from koci_sen_gui.ui.window.dialogs import Dialogs
from koci_sen_gui.ui.window.handlers import handlers_for
from koci_sen_gui.ui.window.menus import Handler, Menus
from koci_sen_gui.ui.window.notice import Notice
from koci_sen_gui.ui.window.placing import put_in_place
from koci_sen_gui.ui.window.workspace import Workspace

if TYPE_CHECKING:
    from koci_sen_gui.ui.aloud.reader import Reader

SMALLEST = (1024, 640)
_MOST_NOTICES = 3
_SETTLED_MS = 300


class MainWindow(QMainWindow):
    def __init__(self, context: Context) -> None:
        apply_theme(context.theme, context.tr.language)
        super().__init__()
        self.context = context
        self.setMinimumSize(*SMALLEST)
        put_in_place(self, context.settings)
        if context.settings.maximised:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.setAcceptDrops(True)
        self.notice, self._save_warning = Notice(), Notice()
        self._column = column(self._save_warning, self.notice, spacing=0)
        self._middle = frame(self._column)
        self.setCentralWidget(self._middle)
        self._workspace: Workspace | None = None
        self.writing_view = False
        self._usual_state = self.windowState()
        self.controller = DreamController(self, context)
        self.dialogs = Dialogs(self, self.controller)
        self.menus = Menus(self, context)
        self.controller.opened.connect(self._show_dream)
        self.controller.noticed.connect(self.show_notice)
        self.controller.warned.connect(self.show_warning)
        context.preferences.theme_changed.connect(self._apply_theme)
        context.preferences.language_changed.connect(self._apply_language)
        context.preferences.changed.connect(self._refresh)
        self.controller.resume()
        self._welcome_back()
        self._settled = False
        QTimer.singleShot(_SETTLED_MS, self, self._settle)

    @property
    def document(self) -> DreamDocument:
        return self.controller.document

    @property
    def workspace(self) -> Workspace:
        assert self._workspace is not None
        return self._workspace

    @cached_property
    def reader(self) -> "Reader":
        from koci_sen_gui.ui.aloud.reader import Reader

        reader = Reader(self, self.controller)
        reader.noticed.connect(self.show_notice)
        reader.notice_outdated.connect(self.notice.withdraw)
        reader.reading_changed.connect(self._show_reading)
        return reader

    def _show_reading(self, reading: bool) -> None:
        if board := self.workspace.board:
            board.show_reading(reading)

    def _read_aloud(self) -> None:
        """By the link, which on the closing page offers the whole dream."""
        (self.reader.read_dream if self.document.dream.game.end else self.reader.read_scene)()

    def _welcome_back(self) -> None:
        if dream_to_follow([self.document.dream], self.context.seed):
            from koci_sen_gui.ui.setup.welcome_back import WelcomeBack

            self._column.insertWidget(0, WelcomeBack(self.controller))

    def _show_dream(self) -> None:
        self.document.changed.connect(self._follow_edit)
        self.document.autosave.state_changed.connect(self._show_save_state)
        self._build_workspace()

    def _build_workspace(self) -> None:
        if old := self._workspace:
            from koci_sen_gui.ui.window.tidying import tidy_after

            tidy_after(old)
        self._workspace = Workspace(self.document, self._middle)
        self._column.addWidget(self.workspace, 1)
        self.workspace.book_asked.connect(self.dialogs.book)
        self.workspace.reading_asked.connect(self._read_aloud)
        self.workspace.set_up_ended.connect(self._bind_actions)
        self.workspace.new_dream_asked.connect(self.controller.new_dream)
        self.workspace.journal.files_dropped.connect(
            self.take_files, Qt.ConnectionType.QueuedConnection
        )
        self.workspace.journal.toolbar.leave.clicked.connect(self.toggle_writing_view)
        if old:
            discard(old)
            self.workspace.show()
            self.workspace.introduce()
        self.workspace.take_focus()
        if self.writing_view:
            self.workspace.show_only_journal(True)
        self._bind_actions()
        self._refresh()
        self._show_save_state()

    def _bind_actions(self) -> None:
        own = {
            actions.QUIT: Handler(self.close),
            actions.FULL_SCREEN: Handler(self.toggle_writing_view),
            actions.SWITCH_SIDES: Handler(self.switch_sides),
            actions.READ_ALOUD: Handler(lambda: self.reader.read_scene()),
            actions.READ_THE_DREAM: Handler(lambda: self.reader.read_dream()),
            actions.KEYS: Handler(lambda: self.dialogs.keys(self.menus.actions)),
        }
        self.menus.bind(own | handlers_for(self.controller, self.dialogs, self.workspace))

    def _follow_edit(self, touched: Touched) -> None:
        if touched & Touched.TOLD:
            self._refresh()
        if Touched.GAME in touched:
            self._show_cards_in_play()

    def _refresh(self) -> None:
        title = dream_title(self.document.dream, self.context.tr).replace("[*]", "[*][*]")
        self.setWindowTitle(
            f"{title} – Koci sen" if self.document.dream.step is not Step.PACK else "Koci sen"
        )
        self.menus.refresh()

    def _show_cards_in_play(self) -> None:
        """Nobody should have to play a Challenge that they cannot see."""
        at_rest = self.document.dream.game.phase in (None, Phase.SITUATION, Phase.SETTLED)
        if self.writing_view and not at_rest:
            self.toggle_writing_view()

    def switch_sides(self) -> None:
        if self.writing_view:
            self.toggle_writing_view()
        self.workspace.switch_sides()

    def _show_save_state(self) -> None:
        tr, failure = self.context.tr, self.document.autosave.failure
        if failure is None:
            self._save_warning.hide()
        else:
            words = tr(
                "The dream cannot be saved: {why}. Your words are safe while this window is open,"
                " and saving will resume by itself.",
                why=cause(failure),
            )
            self._save_warning.show_words(
                words, tr("Save elsewhere…"), self.controller.save_as_file
            )

    def show_notice(self, words: str) -> None:
        self.notice.show_words(words, self.context.tr("Close"), self.notice.hide)

    def show_warning(self, words: str) -> None:
        """Beneath the latest news that is still shown."""
        shown = [] if self.notice.isHidden() else self.notice.words.split("\n")
        self.show_notice("\n".join([*dict.fromkeys([*shown, words])][-_MOST_NOTICES:]))

    def _apply_theme(self) -> None:
        apply_theme(self.context.theme, self.context.tr.language)

    def _apply_language(self) -> None:
        """Widgets are built for one language. What was typed is in the dream, but for a search."""
        self.document.apply(SetLanguage(self.context.tr.language), by_player=False)
        self._apply_theme()
        self.notice.hide()
        self.menus.translate()
        search = self.workspace.journal.find_bar
        self._build_workspace()
        if search and not search.isHidden():
            self.workspace.journal.open_find_bar().take_over(search)

    def toggle_writing_view(self) -> None:
        self.writing_view = not self.writing_view
        if self.writing_view:
            self._usual_state = self.windowState()
        self.setWindowState(
            Qt.WindowState.WindowFullScreen if self.writing_view else self._usual_state
        )
        self.menuBar().setHidden(self.writing_view)
        self.workspace.show_only_journal(self.writing_view)

    def bring_to_front(self, file: Path | None) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        if file:
            self._open_after_dialogs(file)

    def _open_after_dialogs(self, file: Path) -> None:
        from koci_sen_gui.tables.importing.sources import SUFFIXES

        if QApplication.activeModalWidget():  # It may be about the dream that is open now.
            QTimer.singleShot(500, self, lambda: self._open_after_dialogs(file))
        elif file.suffix.lower() in SUFFIXES:
            self.dialogs.packs(file=file)
        else:
            self.controller.open_file(file)

    def take_files(self, files: list[Path]) -> None:
        from koci_sen_gui.storage import archive
        from koci_sen_gui.tables.importing.sources import SUFFIXES

        for file in files:
            if file.suffix.lower() == archive.SUFFIX:
                self.controller.open_file(file)
            elif file.suffix.lower() in SUFFIXES:
                self.dialogs.packs(file=file)
            else:
                self.workspace.journal.insert_picture(file)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.menus.actions:  # The first picture of the dream need not wait for them.
            QTimer.singleShot(0, self, self.menus.fill)

    def _settle(self) -> None:
        self._settled = True
        self.workspace.await_reader()
        self.controller.take_conflicted_copies()

    def changeEvent(self, event: QEvent) -> None:
        """A sync program may have been at work while the player was away."""
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow() and self._settled:
            self.document.autosave.check_file()
            self.controller.take_conflicted_copies(self.document.dream.id)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if local_files(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        self.workspace.journal.files_dropped.emit(local_files(event.mimeData()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.writing_view:
            self.toggle_writing_view()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.controller.may_leave():
            self._put_away()
        else:
            event.ignore()

    def quit_at_once(self) -> None:
        """The system is stopping the app, so there is nobody to ask."""
        self.document.autosave.save_now()
        self._put_away()
        QApplication.exit(0)

    def _put_away(self) -> None:
        settings = self.context.settings
        state = self._usual_state if self.writing_view else self.windowState()
        settings.maximised = bool(state & Qt.WindowState.WindowMaximized)
        if not (settings.maximised or self.writing_view):
            settings.window = (self.width(), self.height())
            settings.place = (self.x(), self.y())
        self.document.close()
