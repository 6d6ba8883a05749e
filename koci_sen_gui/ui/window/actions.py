"""Everything that a player can ask for, and its place in the menus. `handlers` does the asking."""

import sys

from koci_sen_gui.i18n import LANGUAGES, Message, later
from koci_sen_gui.ui.widgets.announcing import REPEAT_KEY


class Action:
    def __init__(self, text: Message | str, *keys: str) -> None:
        self.text, self.keys = text, keys


NEW_DREAM = Action(later("New dream"), "Ctrl+N")
SHELF = Action(later("The shelf…"), "Ctrl+O")
VERSIONS = Action(later("Earlier versions…"))
PRINT = Action(later("Print…"), "Ctrl+P")
SAVE_PDF = Action(later("Save as PDF…"), "Ctrl+Shift+P")
SAVE_OTHER = Action(later("Save in another format…"))
OPEN_FILE = Action(later("Open a dream’s file…"), "Ctrl+Shift+O")
SAVE_FILE = Action(later("Save the dream as a file…"), "Ctrl+Shift+S")
BACK_UP = Action(later("Back up the shelf…"))
RESTORE = Action(later("Restore a backup…"))
QUIT = Action(later("Quit"), "Ctrl+Q")

NEXT = Action(later("Take the next action"), "Ctrl+Return", "Ctrl+Enter")
LAY_ON_HOPE = Action(later("Lay it on Hope"), "Ctrl+1")
LAY_ON_STRENGTH = Action(later("Lay it on Strength"), "Ctrl+2")
LAY_ON_FEAR = Action(later("Lay it on Fear"), "Ctrl+3")
TRY_AGAIN = Action(later("Try Again"), "Ctrl+4")
ROLL_DIE = Action(later("Roll the die"), "Ctrl+5")
ACCEPT_LOSS = Action(later("Accept the loss"), "Ctrl+6")
ASK_THE_CAT = Action(later("Ask the cat"), "Ctrl+K")
READ_ALOUD = Action(later("Read aloud, or stop reading"), "Ctrl+R")
READ_THE_DREAM = Action(later("Read the dream from its beginning"), "Ctrl+Shift+R")
SAY_AGAIN = Action(later("Have the screen reader say it again"), REPEAT_KEY)
SWAP_SCENE = Action(later("Another scene"))
UNDO_MOVE = Action(later("Undo the move"), "Ctrl+[")
REDO_MOVE = Action(later("Redo the move"), "Ctrl+]")
WAKE_NOW = Action(later("Wake now"))

UNDO = Action(later("Undo"), "Ctrl+Z")
REDO = Action(later("Redo"), "Ctrl+Shift+Z", "Ctrl+Y")
CUT = Action(later("Cut"), "Ctrl+X")
COPY = Action(later("Copy"), "Ctrl+C")
PASTE = Action(later("Paste"), "Ctrl+V")
PASTE_PLAIN = Action(later("Paste as plain text"), "Ctrl+Shift+V")
FIND = Action(later("Find and replace"), "Ctrl+F")
WRITE_NEXT = Action(later("Go to where I write next"), "Ctrl+J")
RETITLE_CHAPTER = Action(later("Change the chapter’s title…"), "F2")
RETITLE_DREAM = Action(later("Change the dream’s title…"), "Shift+F2")
CHANGE_SET_UP = Action(later("Change the beginning…"))
CAST = Action(later("The cast…"))
POCKET = Action(later("The pocket and the threads…"))
ADD_CHARACTER = Action(later("Add a character…"))
ADD_THING = Action(later("Add a thing…"))
PIN_THREAD = Action(later("Pin a loose thread"), "Ctrl+L")
SPELLING = Action(later("Check spelling"))
SMART_PUNCTUATION = Action(later("Typeset quotation marks and dashes"))

BOLD = Action(later("Bold"), "Ctrl+B")
ITALIC = Action(later("Italic"), "Ctrl+I")
UNDERLINE = Action(later("Underline"), "Ctrl+U")
STRIKE = Action(later("Strike through"), "Ctrl+Shift+X")
QUOTATION = Action(later("Quotation"), "Ctrl+Shift+C")
BULLETS = Action(later("List"), "Ctrl+Shift+L")
NUMBERS = Action(later("Numbered list"), "Ctrl+Shift+N")
SCENE_BREAK = Action(later("Scene break"), "Ctrl+Shift+B")
PICTURE = Action(later("Picture…"), "Ctrl+Shift+I")
# On macOS, Command with Shift and an arrow selects text.
_MOVING = "Meta+Shift" if sys.platform == "darwin" else "Ctrl+Shift"
PICTURE_UP = Action(later("Move the picture up"), f"{_MOVING}+Up")
PICTURE_DOWN = Action(later("Move the picture down"), f"{_MOVING}+Down")
SMALLER_PICTURE = Action(later("Smaller picture"), "Ctrl+Shift+PgDown")
LARGER_PICTURE = Action(later("Larger picture"), "Ctrl+Shift+PgUp")

# macOS usually keeps F11 for itself.
_FULL_SCREEN_KEYS = ("Ctrl+Shift+F", "F11") if sys.platform == "darwin" else ("F11",)
FULL_SCREEN = Action(later("Full-screen writing"), *_FULL_SCREEN_KEYS)
STORY_ONLY = Action(later("Only the story in the journal"), "F9")
SWITCH_SIDES = Action(later("Between the table and the journal"), "F6")
ODDS = Action(later("Show the chance of winning"))
MOTION = Action(later("Animations"))
FOUR_COLOUR = Action(later("Four-colour deck"))
DARK_PAPER = Action(later("Dark paper"))
LARGER_TEXT = Action(later("Larger text"), "Ctrl++", "Ctrl+=")
SMALLER_TEXT = Action(later("Smaller text"), "Ctrl+-")
LANGUAGE = {code: Action(name) for code, name in LANGUAGES.items()}

EDIT_PACKS = Action(later("Edit packs and tables…"))
IMPORT_TABLES = Action(later("Import tables…"))

RULES = Action(later("The rules"), "F1")
KEYS = Action(later("Keyboard shortcuts"), "Shift+F1")
ABOUT = Action(later("About Koci sen"))

MENUS: list[tuple[Message, list[list[Action]]]] = [
    (
        later("Dream"),
        [
            [NEW_DREAM, SHELF, VERSIONS],
            [PRINT, SAVE_PDF, SAVE_OTHER],
            [OPEN_FILE, SAVE_FILE, BACK_UP, RESTORE],
            [QUIT],
        ],
    ),
    (
        later("Play"),
        [
            [NEXT],
            [LAY_ON_HOPE, LAY_ON_STRENGTH, LAY_ON_FEAR, TRY_AGAIN, ROLL_DIE, ACCEPT_LOSS],
            [ASK_THE_CAT, SWAP_SCENE],
            [READ_ALOUD, READ_THE_DREAM, SAY_AGAIN],
            [UNDO_MOVE, REDO_MOVE],
            [WAKE_NOW],
        ],
    ),
    (
        later("Edit"),
        [
            [UNDO, REDO],
            [CUT, COPY, PASTE, PASTE_PLAIN, FIND],
            [WRITE_NEXT, RETITLE_CHAPTER, RETITLE_DREAM, CHANGE_SET_UP],
            [CAST, POCKET, ADD_CHARACTER, ADD_THING, PIN_THREAD],
            [SPELLING, SMART_PUNCTUATION],
        ],
    ),
    (
        later("Format"),
        [
            [BOLD, ITALIC, UNDERLINE, STRIKE],
            [QUOTATION, BULLETS, NUMBERS],
            [SCENE_BREAK, PICTURE],
            [PICTURE_UP, PICTURE_DOWN, SMALLER_PICTURE, LARGER_PICTURE],
        ],
    ),
    (
        later("View"),
        [
            [FULL_SCREEN, STORY_ONLY, SWITCH_SIDES],
            [ODDS, MOTION, FOUR_COLOUR, DARK_PAPER],
            [LARGER_TEXT, SMALLER_TEXT],
            list(LANGUAGE.values()),
        ],
    ),
    (later("Tables"), [[EDIT_PACKS, IMPORT_TABLES]]),
    (later("Help"), [[RULES, KEYS, ABOUT]]),
]
