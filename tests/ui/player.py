"""A player at the window: real key and mouse events, sent the way the window system sends them."""

from contextlib import contextmanager

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLabel, QLineEdit, QMenu

from koci_sen_gui.rules import Kind
from koci_sen_gui.storage.settings import load_settings
from koci_sen_gui.story.prose import text_of
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.window.main_window import MainWindow

LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def settle():
    for _ in range(6):
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()


def words_in(widget):
    shown = (*widget.findChildren(QLabel), *widget.findChildren(QAbstractButton))
    return "\n".join(one.text() for one in shown if one.isVisible() and one.text())


class Player:
    def __init__(self, context, qtbot):
        self.context, self.qtbot, self.window = context, qtbot, None

    def start(self, dream=None, size=(1366, 768)):
        if dream:
            self.context.shelf.add(dream, {})
            self.context.settings.last_dream = dream.id
        self.window = MainWindow(self.context)
        if size:
            self.window.resize(*size)
        self.window.show()
        self.come_back()
        return self

    def come_back(self):
        """There is no window manager to hand the focus back after a dialog."""
        (QApplication.activeModalWidget() or self.window).activateWindow()
        settle()

    def quit(self):
        if self.window:
            self.window.document.autosave.save_now()
            self.window.document.close()
            self.window.hide()
            self.window.deleteLater()
            self.window = None
            settle()

    def restart(self, size=(1366, 768)):
        assert self.window.close()
        self.quit()
        old = self.context
        self.context = Context(
            old.shelf, load_settings(old.shelf.data_folder), old.tr.language, old.seed
        )
        return self.start(size=size)

    dream = property(lambda self: self.window.document.dream)
    game = property(lambda self: self.dream.game)
    journal = property(lambda self: self.window.workspace.journal)
    editor = property(lambda self: self.journal.editor)
    night = property(lambda self: self.window.workspace.night)
    board = property(lambda self: self.night.board)
    guidance = property(lambda self: self.night.bar.guidance.text())

    @property
    def front(self):
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    def prose(self, key):
        self.window.document.collect()
        return self.dream.prose.get(key, ())

    def text(self, key):
        return text_of(self.prose(key))

    def saved(self):
        return self.context.shelf.load(self.dream.id)[0]

    def press(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(
                self.front.windowHandle(), combination.key(), combination.keyboardModifiers()
            )
            settle()

    def type(self, text, modifiers=NO_KEYS):
        for letter in text:
            if letter == "\n":
                self.press("Return")
            else:
                key = Qt.Key(ord(letter.upper()[0]))
                QTest.sendKeyEvent(
                    QTest.KeyAction.Click, self.front.windowHandle(), key, letter, modifiers
                )
        settle()

    def next(self, until=None):
        """Ctrl+Enter: once, or until the game is as wanted."""
        for _ in range(200):
            if until and until(self.game):
                return
            self.press("Ctrl+Return")
            if not until:
                return
        raise AssertionError("the game never got there")

    def button(self, name, within=None):
        buttons = (within or self.front).findChildren(QAbstractButton)
        (found,) = [b for b in buttons if b.isVisible() and name in (b.text(), b.accessibleName())]
        return found

    def at(self, widget):
        return widget.mapTo(widget.window(), widget.rect().center())

    def click(self, target, times=1):
        settle()
        widget = self.button(target) if isinstance(target, str) else target
        handle, point = widget.window().windowHandle(), self.at(widget)
        if isinstance(widget, QAbstractButton) and widget.isCheckable():
            point = widget.mapTo(widget.window(), QPoint(12, widget.height() // 2))
        for click in range(times):
            QTest.mousePress(handle, LEFT, NO_KEYS, point, 1)
            # Without a delay of its own, QTest puts a pause after the release.
            QTest.mouseRelease(handle, LEFT, NO_KEYS, point, 1 if click < times - 1 else -1)
            settle()

    def lift(self, slot, to):
        card_button, handle = self.board.hand_buttons[slot], self.window.windowHandle()
        start = self.at(card_button) + QPoint((0, -1, 1)[slot] * (card_button.width() // 2 - 7), 0)
        self._pointer = self.at(self.board.field_buttons[to]) if isinstance(to, Kind) else to
        QTest.mousePress(handle, LEFT, NO_KEYS, start)
        for point in ((start + self._pointer) / 2, self._pointer):
            QTest.mouseMove(handle, point)
        settle()

    def let_go(self):
        QTest.mouseRelease(self.window.windowHandle(), LEFT, NO_KEYS, self._pointer)
        settle()

    def drag(self, slot, to):
        self.lift(slot, to)
        self.let_go()

    def menu(self, text):
        """From the open pop-up menu, or else from the menu bar."""
        popup = QApplication.activePopupWidget()
        if isinstance(popup, QMenu):
            popup.setActiveAction(next(a for a in popup.actions() if a.text() == text))
            self.press("Return")
        else:
            (action,) = [a for a in self.window.menus.actions if a.text() == text]
            assert action.isEnabled()
            action.trigger()
        self.come_back()

    def drop(self, file, onto=None):
        data, onto = QMimeData(), onto or self.window
        data.setUrls([QUrl.fromLocalFile(file)])
        details = (QPointF(60, onto.height() - 60), Qt.DropAction.CopyAction, data, LEFT, NO_KEYS)
        for event in (QDragEnterEvent(*details), QDropEvent(*details)):
            QApplication.sendEvent(onto, event)
        settle()

    def paste(self, **contents):
        data = QMimeData()
        for kind, value in contents.items():
            getattr(data, f"set{kind[0].upper()}{kind[1:]}")(value)
        QApplication.clipboard().setMimeData(data)
        self.press("Ctrl+V")

    @contextmanager
    def answering(self, *answers):
        """Each dialog that opens takes the next answer: a button's name, a path, or a function.

        Yields the list of what the dialogs said.
        """
        waiting, said, failures, seen = list(answers), [], [], [QApplication.activeModalWidget()]

        def answer(dialog, how):
            try:
                self.come_back()
                said.append(words_in(dialog))
                if isinstance(dialog, QFileDialog):
                    dialog.findChild(QLineEdit).setText(str(how))
                    dialog.accept()
                elif callable(how):
                    how(dialog)
                else:
                    self.click(how)
            except BaseException as failure:
                failures.append(failure)
                dialog.reject()

        def look():
            dialog = QApplication.activeModalWidget()
            if dialog and dialog not in seen and waiting:
                seen.append(dialog)
                how = waiting.pop(0)
                QTimer.singleShot(0, lambda: answer(dialog, how))

        def give_up():
            failures.append(AssertionError(f"a dialog stayed open: {words_in(self.front)}"))
            while dialog := QApplication.activeModalWidget():
                dialog.done(0)

        timers = [QTimer(timeout=look), QTimer(timeout=give_up)]
        for timer, milliseconds in zip(timers, (5, 40_000), strict=True):
            timer.start(milliseconds)
        try:
            yield said

            def all_answered():
                assert failures or len(said) == len(answers), said

            self.qtbot.waitUntil(all_answered)
        finally:
            for timer in timers:
                timer.stop()
            if failures:
                raise failures[0]
        if self.window.isVisible():
            self.come_back()
