"""Dialogs that most evenings never open, so their code is loaded only when one is asked for."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from koci_sen_gui.ui.window.main_window import MainWindow


def shelf(window: "MainWindow") -> None:
    from koci_sen_gui.ui.shelf.dialog import ShelfDialog

    window.document.save_now()
    ShelfDialog(window, window.context, window.controller).run()


def versions(window: "MainWindow") -> None:
    from koci_sen_gui.ui.shelf.versions import VersionsDialog

    window.document.save_now()
    VersionsDialog(window, window.context, window.controller).run()


def back_up(window: "MainWindow") -> None:
    from koci_sen_gui.ui.shelf.backups import back_up_shelf

    back_up_shelf(window, window.context, window.controller)


def restore(window: "MainWindow") -> None:
    from koci_sen_gui.ui.shelf.backups import restore_shelf

    restore_shelf(window, window.context, window.controller)


def rules(window: "MainWindow") -> None:
    from koci_sen_gui.ui.help.rules import RulesDialog

    RulesDialog(window, window.context, window.document.dream).run()


def keys(window: "MainWindow") -> None:
    from koci_sen_gui.ui.help.keys import KeysDialog

    KeysDialog(window, window.context, window.menus.actions).run()


def about(window: "MainWindow") -> None:
    from koci_sen_gui.ui.help.about import AboutDialog

    AboutDialog(window, window.context).run()
