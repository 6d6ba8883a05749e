"""The one table of what a player can ask for. It feeds the menus, the keys and the list of keys."""

import sys
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from koci_sen_gui.i18n import LANGUAGES
from koci_sen_gui.rules import Kind
from koci_sen_gui.rules.moves import Choice, objection
from koci_sen_gui.story.prose import Style
from koci_sen_gui.ui.window import on_demand

if TYPE_CHECKING:
    from koci_sen_gui.ui.window.main_window import MainWindow

TEXT_STEP = 25
# macOS usually keeps F11 for itself.
_FULL_SCREEN_KEYS = ("Ctrl+Shift+F", "F11") if sys.platform == "darwin" else ("F11",)


class Action(NamedTuple):
    text: str
    act: Callable[[], object]
    keys: tuple[str, ...] = ()
    checked: bool | None = None
    enabled: Callable[[], bool] | None = None


Group = list[Action]


def action_table(window: "MainWindow") -> dict[str, list[Group]]:
    tr = window.context.tr
    return {
        tr("Dream"): _dream(window),
        tr("Play"): _play(window),
        tr("Edit"): _edit(window),
        tr("Format"): _format(window),
        tr("View"): _view(window),
        tr("Tables"): [
            [
                Action(tr("Edit packs and tables…"), window.open_tables),
                Action(tr("Import tables…"), partial(window.open_tables, importing=True)),
            ]
        ],
        tr("Help"): [
            [
                Action(tr("The rules"), partial(on_demand.rules, window), ("F1",)),
                Action(tr("Keyboard shortcuts"), partial(on_demand.keys, window), ("Shift+F1",)),
                Action(tr("About Koci sen"), partial(on_demand.about, window)),
            ]
        ],
    }


def _dream(window: "MainWindow") -> list[Group]:
    tr, controller = window.context.tr, window.controller
    return [
        [
            Action(tr("New dream"), controller.new_dream, ("Ctrl+N",)),
            Action(tr("The shelf…"), partial(on_demand.shelf, window), ("Ctrl+O",)),
            Action(tr("Earlier versions…"), partial(on_demand.versions, window)),
        ],
        [
            Action(tr("Print…"), partial(window.open_book, "print"), ("Ctrl+P",)),
            Action(tr("Save as PDF…"), partial(window.open_book, "pdf"), ("Ctrl+Shift+P",)),
            Action(tr("Save in another format…"), partial(window.open_book, "other")),
        ],
        [
            Action(tr("Open a dream’s file…"), controller.pick_file, ("Ctrl+Shift+O",)),
            Action(tr("Save the dream as a file…"), controller.save_as_file, ("Ctrl+Shift+S",)),
            Action(tr("Back up the shelf…"), partial(on_demand.back_up, window)),
            Action(tr("Restore a backup…"), partial(on_demand.restore, window)),
        ],
        [Action(tr("Quit"), window.close, ("Ctrl+Q",))],
    ]


def _play(window: "MainWindow") -> list[Group]:
    tr = window.context.tr

    def at_board() -> bool:
        return window.workspace.board is not None

    def on_board(method: str) -> None:
        getattr(window.workspace.board, method)()

    def choice(text: str, move: Choice, *keys: str) -> Action:
        return Action(
            text,
            lambda: window.document.move(move),
            keys,
            enabled=lambda: at_board() and not objection(window.document.dream.game, move),
        )

    def lay(text: str, field: Kind, key: str) -> Action:
        return Action(text, lambda: window.workspace.lay_on(field), (key,), enabled=at_board)

    return [
        [
            Action(
                tr("Take the next action"),
                lambda: window.workspace.night.take_next_action(),
                ("Ctrl+Return", "Ctrl+Enter"),
            )
        ],
        [
            lay(tr("Lay it on Hope"), Kind.HOPE, "Ctrl+1"),
            lay(tr("Lay it on Strength"), Kind.STRENGTH, "Ctrl+2"),
            lay(tr("Lay it on Fear"), Kind.FEAR, "Ctrl+3"),
            choice(tr("Try Again"), Choice.TRY_AGAIN, "Ctrl+4"),
            choice(tr("Roll the die"), Choice.ROLL_DIE, "Ctrl+5"),
            choice(tr("Accept the loss"), Choice.ACCEPT_LOSS, "Ctrl+6"),
        ],
        [
            Action(
                tr("Ask the cat"), partial(on_board, "ask_the_cat"), ("Ctrl+K",), enabled=at_board
            ),
            Action(
                tr("Another scene"),
                partial(on_board, "swap_scene"),
                enabled=lambda: window.document.play.can_swap,
            ),
        ],
        [
            Action(
                tr("Undo the move"),
                partial(on_board, "undo"),
                ("Ctrl+[",),
                enabled=lambda: window.document.play.can_undo,
            ),
            Action(
                tr("Redo the move"),
                lambda: window.document.redo(),
                ("Ctrl+]",),
                enabled=lambda: window.document.play.can_redo,
            ),
        ],
        [choice(tr("Wake now"), Choice.WAKE_NOW)],
    ]


def _edit(window: "MainWindow") -> list[Group]:
    tr = window.context.tr
    return [
        [
            Action(tr("Undo"), lambda: window.workspace.undo(), ("Ctrl+Z",)),
            Action(tr("Redo"), lambda: window.workspace.redo(), ("Ctrl+Shift+Z", "Ctrl+Y")),
        ],
        [
            Action(tr("Cut"), lambda: window.workspace.clipboard("cut"), ("Ctrl+X",)),
            Action(tr("Copy"), lambda: window.workspace.clipboard("copy"), ("Ctrl+C",)),
            Action(tr("Paste"), lambda: window.workspace.clipboard("paste"), ("Ctrl+V",)),
            Action(
                tr("Find and replace"),
                lambda: window.workspace.journal.open_find_bar(),
                ("Ctrl+F",),
            ),
        ],
        [
            Action(
                tr("Go to where I write next"),
                lambda: window.workspace.journal.editor.write_next(),
                ("Ctrl+J",),
            ),
            Action(
                tr("Change the chapter’s title…"),
                lambda: window.workspace.journal.retitle(),
                ("F2",),
            ),
            Action(
                tr("Change the dream’s title…"),
                lambda: window.workspace.journal.retitle_dream(),
                ("Shift+F2",),
            ),
            Action(tr("The cast…"), lambda: window.workspace.journal.cast.open_dialog()),
            Action(
                tr("Pin a loose thread"), lambda: window.workspace.journal.pin_thread(), ("Ctrl+L",)
            ),
        ],
        [
            _switch(window, tr("Check spelling"), "spelling"),
            _switch(window, tr("Typeset quotation marks and dashes"), "smart_punctuation"),
        ],
    ]


def _format(window: "MainWindow") -> list[Group]:
    tr = window.context.tr

    def emphasis(text: str, name: str, key: str) -> Action:
        return Action(text, lambda: window.workspace.journal.editor.toggle_emphasis(name), (key,))

    def style(text: str, which: Style, key: str) -> Action:
        return Action(text, lambda: window.workspace.journal.editor.toggle_style(which), (key,))

    return [
        [
            emphasis(tr("Bold"), "bold", "Ctrl+B"),
            emphasis(tr("Italic"), "italic", "Ctrl+I"),
            emphasis(tr("Underline"), "underline", "Ctrl+U"),
            emphasis(tr("Strike through"), "strike", "Ctrl+Shift+X"),
        ],
        [
            style(tr("Quotation"), Style.QUOTE, "Ctrl+Shift+C"),
            style(tr("List"), Style.BULLET, "Ctrl+Shift+L"),
            style(tr("Numbered list"), Style.NUMBER, "Ctrl+Shift+N"),
        ],
        [
            Action(
                tr("Scene break"),
                lambda: window.workspace.journal.editor.insert_break(),
                ("Ctrl+Shift+B",),
            ),
            Action(
                tr("Picture…"), lambda: window.workspace.journal.pick_picture(), ("Ctrl+Shift+I",)
            ),
        ],
    ]


def _view(window: "MainWindow") -> list[Group]:
    tr, settings = window.context.tr, window.context.settings

    def resize_text(step: int) -> None:
        settings.text_percent = min(200, max(100, settings.text_percent + step))
        window.rebuild()

    return [
        [
            Action(tr("Full-screen writing"), window.toggle_writing_view, _FULL_SCREEN_KEYS),
            _switch(window, tr("Only the story in the journal"), "story_only", "F9"),
            Action(
                tr("Between the table and the journal"),
                window.switch_sides,
                ("F6",),
            ),
        ],
        [
            _switch(window, tr("Show the chance of winning"), "odds"),
            _switch(window, tr("Animations"), "motion"),
            _switch(window, tr("Four-colour deck"), "four_colour"),
            _switch(window, tr("Dark paper"), "dark_paper"),
        ],
        [
            Action(
                tr("Larger text"),
                partial(resize_text, TEXT_STEP),
                ("Ctrl++", "Ctrl+="),
                enabled=lambda: settings.text_percent < 200,
            ),
            Action(
                tr("Smaller text"),
                partial(resize_text, -TEXT_STEP),
                ("Ctrl+-",),
                enabled=lambda: settings.text_percent > 100,
            ),
        ],
        [
            Action(name, partial(window.set_language, code), checked=code == tr.language)
            for code, name in LANGUAGES.items()
        ],
    ]


def _switch(window: "MainWindow", text: str, setting: str, *keys: str) -> Action:
    settings = window.context.settings

    def flip() -> None:
        setattr(settings, setting, not getattr(settings, setting))
        window.rebuild()

    return Action(text, flip, keys, checked=getattr(settings, setting))
