"""The menu bar and the shortcuts, built from the table of actions."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow

from koci_sen_gui.i18n import LANGUAGES
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.widgets.controls import button
from koci_sen_gui.ui.window.actions import MENUS, Action


class Handler(NamedTuple):
    act: Callable[[], object]
    enabled: Callable[[], bool] = lambda: True
    checked: Callable[[], bool] | None = None


class Menus:
    """They stay empty, and their keys dead, until `fill`. An action with no handler is off."""

    def __init__(self, window: QMainWindow, context: Context) -> None:
        self._window, self._context, bar = window, context, window.menuBar()
        self._handlers: Mapping[Action, Handler] = {}
        self._made: dict[Action, QAction] = {}
        self._menus = [bar.addMenu("") for _ in MENUS]
        self.language = button(" · ".join(LANGUAGES).upper(), self._next_language, "link")
        self.language.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        bar.setCornerWidget(self.language)
        QShortcut(
            QKeySequence(Qt.Key.Key_F10), window, lambda: bar.setActiveAction(bar.actions()[0])
        )
        self.translate()

    @property
    def actions(self) -> list[QAction]:
        return list(self._made.values())

    def bind(self, handlers: Mapping[Action, Handler]) -> None:
        self._handlers = handlers
        self.refresh()

    def fill(self) -> None:
        if self._made:
            return
        listed = (action for _, groups in MENUS for group in groups for action in group)
        self._made = {action: self._make(action) for action in listed}
        self.translate()
        self.refresh()  # Before they are in a menu, which would hear of every change.
        for menu, (_, groups) in zip(self._menus, MENUS, strict=True):
            for group in groups:
                menu.addSeparator()
                menu.addActions([self._made[action] for action in group])
        self._window.addActions(self.actions)  # Their keys work while the bar is hidden, too.

    def translate(self) -> None:
        tr = self._context.tr
        for menu, (title, _) in zip(self._menus, MENUS, strict=True):
            menu.setTitle(tr.say(title))
        for action, made in self._made.items():
            made.setText(tr.say(action.text))
        self.language.setAccessibleName(tr("Switch the language"))

    def refresh(self) -> None:
        for action, made in self._made.items():
            handler = self._handlers.get(action)
            made.setEnabled(handler is not None and handler.enabled())
            if handler and handler.checked:
                made.setCheckable(True)
                made.setChecked(handler.checked())

    def _make(self, action: Action) -> QAction:
        made = QAction(self._window)
        made.setShortcuts([QKeySequence.fromString(key) for key in action.keys])
        made.setAutoRepeat(False)
        made.triggered.connect(partial(self._act, action))
        return made

    def _act(self, action: Action, _checked: bool = False) -> None:
        self._handlers[action].act()

    def _next_language(self) -> None:
        codes = list(LANGUAGES)
        self._context.set_language(codes[codes.index(self._context.tr.language) - 1])
