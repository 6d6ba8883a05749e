"""Dialogs that most evenings never open, so their code is loaded only when one is asked for."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from koci_sen_gui.ui.window import Window


def shelf(window: "Window") -> None:
    from koci_sen_gui.ui.shelf.dialog import ShelfDialog

    window.session.save_now()
    ShelfDialog(window, window.context, window.keeper).run()


def versions(window: "Window") -> None:
    from koci_sen_gui.ui.shelf.versions import VersionsDialog

    window.session.save_now()
    VersionsDialog(window, window.context, window.keeper).run()


def back_up(window: "Window") -> None:
    from koci_sen_gui.ui.shelf.backups import back_up_shelf

    back_up_shelf(window, window.context, window.keeper)


def restore(window: "Window") -> None:
    from koci_sen_gui.ui.shelf.backups import restore_shelf

    restore_shelf(window, window.context, window.keeper)


def rules(window: "Window") -> None:
    from koci_sen_gui.ui.help.rules import RulesDialog

    RulesDialog(window, window.context, window.session.dream).run()


def keys(window: "Window") -> None:
    from koci_sen_gui.ui.help.keys import KeysDialog

    KeysDialog(window, window.context, window.menus.actions).run()


def about(window: "Window") -> None:
    from koci_sen_gui.ui.help.about import AboutDialog

    AboutDialog(window, window.context).run()
