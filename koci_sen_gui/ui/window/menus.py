"""The menu bar and the shortcuts, built from the table of actions."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu

from koci_sen_gui.i18n import LANGUAGES
from koci_sen_gui.ui.widgets.controls import button
from koci_sen_gui.ui.widgets.layouts import discard
from koci_sen_gui.ui.window.actions import Action, Group, action_table

if TYPE_CHECKING:
    from koci_sen_gui.ui.window.main_window import MainWindow


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        self._window, self._bar = window, window.menuBar()
        self.actions: list[QAction] = []
        self._menus: dict[QMenu, list[Group]] = {}
        self._conditions: list[tuple[QAction, Callable[[], bool]]] = []
        self.language = button("", self._next_language, "link")
        self.language.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.language.setText(" · ".join(LANGUAGES).upper())
        self._bar.setCornerWidget(self.language)
        QShortcut(
            QKeySequence(Qt.Key.Key_F10),
            window,
            lambda: self._bar.setActiveAction(self._bar.actions()[0]),
        )
        self.show_titles()

    def show_titles(self) -> None:
        """The menus stay empty, and their keys dead, until `fill`."""
        for action in self.actions:
            self._window.removeAction(action)
        self._bar.clear()
        for menu in self._menus:
            discard(menu)
        self.actions, self._conditions = [], []
        table = action_table(self._window)
        self._menus = {self._bar.addMenu(title): groups for title, groups in table.items()}
        self.language.setAccessibleName(self._window.context.tr("Switch the language"))

    def fill(self) -> None:
        if self.actions:
            return
        for menu, groups in self._menus.items():
            for group in groups:
                menu.addSeparator()
                menu.addActions([self._make(action, menu) for action in group])
        self._window.addActions(self.actions)  # Their keys work while the bar is hidden, too.
        self.refresh()

    def _make(self, action: Action, menu: QMenu) -> QAction:
        made = QAction(
            action.text, menu, checkable=action.checked is not None, checked=bool(action.checked)
        )
        made.setShortcuts([QKeySequence.fromString(key) for key in action.keys])
        made.setAutoRepeat(False)
        made.triggered.connect(lambda: action.act())
        if action.enabled:
            self._conditions.append((made, action.enabled))
        self.actions.append(made)
        return made

    def refresh(self) -> None:
        for action, enabled in self._conditions:
            action.setEnabled(enabled())

    def _next_language(self) -> None:
        codes = list(LANGUAGES)
        self._window.set_language(codes[codes.index(self._window.context.tr.language) - 1])
