import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QMenu, QPushButton

from koci_sen_gui.storage.packs import Packs
from koci_sen_gui.ui.pack_editor.dialog import PackEditor


class Player:
    """Works the editor with the mouse and the keyboard, and reads what is on the disk."""

    def __init__(self, qtbot, context, window):
        self.qtbot, self.context, self.window = qtbot, context, window
        self.editor = None

    def open(self):
        self.editor = PackEditor(self.window, self.context)
        self.editor.show()
        self.focus_on(self.editor)
        return self.editor

    def focus_on(self, dialog):
        dialog.activateWindow()
        self.qtbot.waitUntil(dialog.isActiveWindow)

    def saved(self):
        packs = Packs(self.context.shelf.data_folder)
        (pack_id,) = packs.own()
        return packs.find(pack_id)

    def texts(self, table):
        return [row.text for row in self.saved().tables.get(table, {}).values()]

    def press(self, text, within=None):
        buttons = (within or self.editor).findChildren(QPushButton)
        (found,) = [b for b in buttons if b.text() == text and b.isVisible()]
        self.qtbot.mouseClick(found, Qt.MouseButton.LeftButton)

    def pick(self, text, option):
        self.press(text)
        (menu,) = [menu for menu in self.editor.findChildren(QMenu) if menu.isVisible()]
        action = next(action for action in menu.actions() if action.text() == option)
        place = menu.actionGeometry(action).center()
        self.qtbot.mouseClick(menu, Qt.MouseButton.LeftButton, pos=place)
        self.focus_on(self.editor)

    def choose(self, box, words):
        self.qtbot.keyClick(box, Qt.Key.Key_Home)
        for _ in range(box.findText(words)):
            self.qtbot.keyClick(box, Qt.Key.Key_Down)
        assert box.currentText() == words

    def click(self, view, row, column=0):
        index = view.model().index(row, column)
        view.scrollTo(index)
        place = view.visualRect(index).intersected(view.viewport().rect()).center()
        self.qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=place)

    def turn_to(self, words):
        contents = self.editor.contents
        (item,) = contents.findItems(words, Qt.MatchFlag.MatchStartsWith)
        self.click(contents, contents.row(item))

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.qtbot.keyClick(QApplication.focusWidget(), key, modifier)

    def type(self, text):
        for letter in text:
            self.key({"\n": Qt.Key.Key_Return, "\t": Qt.Key.Key_Tab}.get(letter, letter))

    def in_next_dialog(self, act):
        """`act` is called with the modal dialog that the next gesture opens, once it is up."""

        def run():
            dialog = QApplication.activeModalWidget()
            try:
                self.focus_on(dialog)
                act(dialog)
            finally:
                if dialog.isVisible():
                    dialog.reject()

        QTimer.singleShot(0, run)


@pytest.fixture
def player(qtbot, context, window):
    made = Player(qtbot, context, window)
    yield made
    if made.editor:
        made.editor.hide()
