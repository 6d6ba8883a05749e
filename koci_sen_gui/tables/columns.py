"""What the columns of a pack are called, in the editor and in an exported spreadsheet."""

from koci_sen_gui.i18n import later
from koci_sen_gui.tables.pack import ANY_LANGUAGE, Text

COLUMN_NAMES = {
    "table": later("Table"),
    "id": later("Row id"),
    "text": later("Text"),
    "detail": later("Detail"),
    "weight": later("Weight"),
    "card": later("Card"),
    "kind": later("Kind"),
    "difficulty": later("Difficulty"),
    "title": later("Title"),
    "situation": later("Situation"),
    "challenge": later("Challenge"),
    "won": later("After a win"),
    "lost": later("After a loss"),
    "with_antagonist": later("With an antagonist"),
    "with_ally": later("With an ally"),
    "with_keepsake": later("With the keepsake"),
    "spends_keepsake": later("Spends the keepsake"),
    "with_errand": later("On an errand"),
    "errand_won": later("Errand won"),
    "errand_lost": later("Errand lost"),
    "aid": later("What an ally does"),
    "blunder": later("What an enemy does"),
    "rival": later("What an antagonist does"),
    "host": later("Host"),
    "host_lost": later("Host after a loss"),
    "token_won": later("Token after a win"),
    "token_lost": later("Token after a loss"),
    "told": later("As a tale tells it"),
    "travelling": later("Travelling here"),
    "turn_landmark": later("Landmark of the turn"),
    "climax_landmark": later("Landmark of the climax"),
    "short_name": later("Name in a tale"),
    "entrance": later("At the first meeting"),
}

ABOUT_MARK = "Koci sen"
"""With "format" under it, the first cell of the sheet that holds a pack's name and description."""


def keyed(field: str, text: Text) -> dict[str, str]:
    """One cell for each language: `title` for words in any language, `title.pl` for Polish."""
    return {field if code == ANY_LANGUAGE else f"{field}.{code}": w for code, w in text.items()}


def gathered(field: str, cells: dict[str, str]) -> Text:
    """The reverse of `keyed`."""
    parts = ((key.partition("."), words) for key, words in cells.items() if words)
    return {code or ANY_LANGUAGE: words for (name, _, code), words in parts if name == field}


def text_cells(source: object, fields: tuple[str, ...]) -> dict[str, str]:
    return {key: w for field in fields for key, w in keyed(field, getattr(source, field)).items()}
