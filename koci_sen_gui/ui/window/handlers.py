"""What each action does."""

from functools import partial
from typing import TYPE_CHECKING

from koci_sen_gui.rules import Kind
from koci_sen_gui.rules.moves import Choice, objection
from koci_sen_gui.story.prose import Style
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.document.controller import DreamController
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.journal.pane import JournalPane
from koci_sen_gui.ui.window import actions
from koci_sen_gui.ui.window.dialogs import Dialogs
from koci_sen_gui.ui.window.menus import Handler
from koci_sen_gui.ui.window.workspace import Workspace

if TYPE_CHECKING:
    from koci_sen_gui.ui.board.pane import BoardPane

Handlers = dict[actions.Action, Handler]
TEXT_STEP = 25


def handlers_for(controller: DreamController, dialogs: Dialogs, workspace: Workspace) -> Handlers:
    at_the_board = _board(workspace.board, controller.document) if workspace.board else {}
    return (
        _dreams(controller, dialogs)
        | _workspace(workspace)
        | _journal(workspace.journal)
        | _preferences(controller.context)
        | at_the_board
    )


def _dreams(controller: DreamController, dialogs: Dialogs) -> Handlers:
    return {
        actions.NEW_DREAM: Handler(controller.new_dream),
        actions.SHELF: Handler(dialogs.shelf),
        actions.VERSIONS: Handler(dialogs.versions),
        actions.PRINT: Handler(partial(dialogs.book, "print")),
        actions.SAVE_PDF: Handler(partial(dialogs.book, "pdf")),
        actions.SAVE_OTHER: Handler(partial(dialogs.book, "other")),
        actions.OPEN_FILE: Handler(controller.pick_file),
        actions.SAVE_FILE: Handler(controller.save_as_file),
        actions.BACK_UP: Handler(dialogs.back_up),
        actions.RESTORE: Handler(dialogs.restore),
        actions.EDIT_PACKS: Handler(dialogs.packs),
        actions.IMPORT_TABLES: Handler(partial(dialogs.packs, importing=True)),
        actions.RULES: Handler(dialogs.rules),
        actions.ABOUT: Handler(dialogs.about),
    }


def _workspace(workspace: Workspace) -> Handlers:
    return {
        actions.NEXT: Handler(workspace.night.take_next_action),
        actions.SAY_AGAIN: Handler(workspace.say_again),
        actions.UNDO: Handler(workspace.undo),
        actions.REDO: Handler(workspace.redo),
        actions.CUT: Handler(lambda: workspace.text_at_hand().cut()),
        actions.COPY: Handler(lambda: workspace.text_at_hand().copy()),
        actions.PASTE: Handler(lambda: workspace.text_at_hand().paste()),
        actions.PASTE_PLAIN: Handler(workspace.paste_plain),
    }


def _board(pane: "BoardPane", document: DreamDocument) -> Handlers:
    def choice(move: Choice) -> Handler:
        return Handler(
            partial(document.move, move), lambda: not objection(document.dream.game, move)
        )

    return {
        actions.LAY_ON_HOPE: Handler(partial(pane.board.lay_on, Kind.HOPE)),
        actions.LAY_ON_STRENGTH: Handler(partial(pane.board.lay_on, Kind.STRENGTH)),
        actions.LAY_ON_FEAR: Handler(partial(pane.board.lay_on, Kind.FEAR)),
        actions.TRY_AGAIN: choice(Choice.TRY_AGAIN),
        actions.ROLL_DIE: choice(Choice.ROLL_DIE),
        actions.ACCEPT_LOSS: choice(Choice.ACCEPT_LOSS),
        actions.WAKE_NOW: choice(Choice.WAKE_NOW),
        actions.ASK_THE_CAT: Handler(pane.ask_the_cat),
        actions.SWAP_SCENE: Handler(pane.swap_scene, lambda: document.can_swap_scene),
        actions.UNDO_MOVE: Handler(pane.undo, lambda: document.can_undo_move),
        actions.REDO_MOVE: Handler(document.redo_move, lambda: document.can_redo_move),
    }


def _journal(journal: JournalPane) -> Handlers:
    editor = journal.editor
    return {
        actions.FIND: Handler(journal.open_find_bar),
        actions.WRITE_NEXT: Handler(editor.write_next),
        actions.RETITLE_CHAPTER: Handler(journal.retitle),
        actions.RETITLE_DREAM: Handler(journal.retitle_dream),
        actions.CHANGE_SET_UP: Handler(journal.change_set_up),
        actions.CAST: Handler(journal.cast.open_dialog),
        actions.POCKET: Handler(journal.cast.open_pocket),
        actions.ADD_CHARACTER: Handler(journal.cast.add_character),
        actions.ADD_THING: Handler(journal.cast.add_thing),
        actions.PIN_THREAD: Handler(journal.pin_thread),
        actions.BOLD: Handler(partial(editor.toggle_emphasis, "bold")),
        actions.ITALIC: Handler(partial(editor.toggle_emphasis, "italic")),
        actions.UNDERLINE: Handler(partial(editor.toggle_emphasis, "underline")),
        actions.STRIKE: Handler(partial(editor.toggle_emphasis, "strike")),
        actions.QUOTATION: Handler(partial(editor.toggle_style, Style.QUOTE)),
        actions.BULLETS: Handler(partial(editor.toggle_style, Style.BULLET)),
        actions.NUMBERS: Handler(partial(editor.toggle_style, Style.NUMBER)),
        actions.SCENE_BREAK: Handler(editor.insert_break),
        actions.PICTURE: Handler(journal.pick_picture),
        actions.PICTURE_UP: Handler(partial(journal.pictures.move, up=True)),
        actions.PICTURE_DOWN: Handler(partial(journal.pictures.move, up=False)),
        actions.SMALLER_PICTURE: Handler(partial(journal.pictures.resize, larger=False)),
        actions.LARGER_PICTURE: Handler(partial(journal.pictures.resize, larger=True)),
    }


def _preferences(context: Context) -> Handlers:
    settings, preferences = context.settings, context.preferences

    def switch(name: str) -> Handler:
        is_on = partial(getattr, settings, name)
        return Handler(lambda: preferences.set(name, not is_on()), checked=is_on)

    def resize_text(step: int) -> None:
        preferences.set("text_percent", min(200, max(100, settings.text_percent + step)))

    def language(code: str) -> Handler:
        return Handler(
            partial(context.set_language, code), checked=lambda: context.tr.language == code
        )

    return {
        actions.SPELLING: switch("spelling"),
        actions.SMART_PUNCTUATION: switch("smart_punctuation"),
        actions.STORY_ONLY: switch("story_only"),
        actions.ODDS: switch("odds"),
        actions.MOTION: switch("motion"),
        actions.FOUR_COLOUR: switch("four_colour"),
        actions.DARK_PAPER: switch("dark_paper"),
        actions.LARGER_TEXT: Handler(
            partial(resize_text, TEXT_STEP), lambda: settings.text_percent < 200
        ),
        actions.SMALLER_TEXT: Handler(
            partial(resize_text, -TEXT_STEP), lambda: settings.text_percent > 100
        ),
        **{action: language(code) for code, action in actions.LANGUAGE.items()},
    }
