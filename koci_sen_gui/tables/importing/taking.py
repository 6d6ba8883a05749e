"""Putting what was read into a pack."""

from koci_sen_gui.i18n import LANGUAGES, Translator
from koci_sen_gui.tables.card_names import squeezed
from koci_sen_gui.tables.columns import gathered
from koci_sen_gui.tables.editing import ROW_TEXTS, new_row_id, table_named, with_rows, with_scenes
from koci_sen_gui.tables.importing.reading import Found, FoundRow, Reading
from koci_sen_gui.tables.names import TABLES, table_title
from koci_sen_gui.tables.pack import TALE_ROW_TEXTS, Pack, Row, typed


def suggested_table(found: Found, reading: Reading) -> str:
    """The game's table that the name points to, or else the name. A whole pack is never guessed."""
    if reading.about:
        return table_named(found.name)
    speakers, name = [Translator(language) for language in LANGUAGES], squeezed(found.name)
    fitting = {
        key
        for key, table in TABLES.items()
        for tr in speakers
        if name in map(squeezed, (key, tr.say(table.label), table_title(key, tr)))
    }
    return fitting.pop() if len(fitting) == 1 else table_named(found.name)


def row_of(entry: FoundRow) -> Row:
    """Further columns join the detail, so that they are rolled with their row."""
    further = [
        words if key.startswith("column ") else f"{key}: {words}"
        for key, words in entry.cells.items()
        if words and key.partition(".")[0] not in (*ROW_TEXTS, "id")
    ]
    detail = {
        language: "; ".join([words, *further])
        for language, words in gathered("detail", entry.cells).items()
    }
    text, detail = gathered("text", entry.cells), detail or typed("; ".join(further))
    return Row(text, detail, entry.weight, **{f: gathered(f, entry.cells) for f in TALE_ROW_TEXTS})


def taken(pack: Pack, found: Found, table: str, *, replacing: bool = False) -> Pack:
    """Rows join those of `table`, unless `replacing`. A scene always replaces its card's."""
    if found.scenes:
        return with_scenes(pack, {card: entry.scene for card, entry in found.scenes.items()})
    rows = {} if replacing else dict(pack.tables.get(table, {}))
    for entry in found.entries:
        row_id = entry.cells.get("id", "")
        rows[row_id if row_id and row_id not in rows else new_row_id()] = row_of(entry)
    return with_rows(pack, table, rows)
