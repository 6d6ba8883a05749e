"""The pictures that ship with the packs: which there are, and whose words each one draws."""

from functools import cache

from koci_sen_gui.art import drawings_in
from koci_sen_gui.story.tale_plan import BeatName, beat_of
from koci_sen_gui.tables.builtin import BUILTIN_PACKS, builtin_pack
from koci_sen_gui.tables.pack import Beat, Row, Scene, Text

FIGURE_TABLES = ("encounter_who", "ally", "enemy", "antagonist")
KEEPSAKES = "dreamer_keepsake"
FOLDERS = {"place_what": "places"} | {
    table: f"figures/{table}" for table in (*FIGURE_TABLES, KEEPSAKES)
}
"""Where the pictures of a table's rows are."""


@cache
def subjects(pack_id: str) -> dict[str, Row | Scene | Beat]:
    """Everything in a shipped pack that has a picture, by the picture's name."""
    pack = builtin_pack(pack_id)
    found: dict[str, Row | Scene | Beat] = {}
    for card, scene in pack.scenes.items():
        found[f"{pack_id}/scenes/{card}"] = scene
    for tale_id, tale in pack.tales.items():
        for name in BeatName:
            if (beat := beat_of(tale, name)).situation:
                found[f"{pack_id}/tales/{tale_id}-{name}"] = beat
    for table, folder in FOLDERS.items():
        for row_id, row in pack.tables[table].items():
            found[f"{pack_id}/{folder}/{row_id}"] = row
    return found


def subject_of(name: str) -> Row | Scene | Beat | None:
    owner = name.partition("/")[0]
    return subjects(owner).get(name) if owner in BUILTIN_PACKS else None


def shipped(*folders: str, first: str = "") -> list[str]:
    """The pictures in those folders of every pack, starting with the pack `first`."""
    return [
        name
        for pack in _packs(first)
        for folder in folders
        for name in drawings_in(f"{pack}/{folder}")
    ]


def is_shipped(name: str, *folders: str) -> bool:
    """Whether `shipped` would list it."""
    folder = name.rpartition("/")[0]
    pack, _, path = folder.partition("/")
    return pack in BUILTIN_PACKS and path in folders and name in drawings_in(folder)


def row_picture(pack_id: str, table: str, row_id: str, text: Text) -> str:
    """A shipped pack's row is known by its id, and any other only by its words."""
    folder = FOLDERS[table]
    own = f"{pack_id}/{folder}/{row_id}"
    namesakes = (f"{pack}/{folder}/{row_id}" for pack in BUILTIN_PACKS)
    names = [name for name in namesakes if is_shipped(name, folder)]
    if names == [own]:  # Without reading a pack, which a shelf of covers would wait for.
        return own
    tables = FIGURE_TABLES if table in FIGURE_TABLES else (table,)
    return named(pack_id, tables, text) or (own if own in names else "")


def named(pack_id: str, tables: tuple[str, ...], text: Text) -> str:
    """The picture of the row that has these words, if any has."""
    for pack in _packs(pack_id) if text else ():
        for table in tables:
            folder = f"{pack}/{FOLDERS[table]}"
            for row_id, row in builtin_pack(pack).tables[table].items():
                if _same(text, row.text) and f"{folder}/{row_id}" in drawings_in(folder):
                    return f"{folder}/{row_id}"
    return ""


def scene_picture(pack_id: str, source: str, scene: Scene) -> str:
    """A shipped pack's scene is known by its source, and any other only by its words.

    The source of a tale's scene is `<tale>-<beat>`.
    """
    for own in (f"{pack_id}/scenes/{source}", f"{pack_id}/tales/{source}"):
        if is_shipped(own, "scenes", "tales"):
            return own
    if source and pack_id in BUILTIN_PACKS:  # Without reading a pack, as a launch would wait.
        return ""
    for pack in _packs(pack_id) if scene.situation else ():
        for name, other in subjects(pack).items():
            if not isinstance(other, Row) and _same(scene.situation, other.situation):
                return name if is_shipped(name, "scenes", "tales") else ""
    return ""


def _packs(first: str) -> list[str]:
    return sorted(BUILTIN_PACKS, key=lambda pack: pack != first)


def _same(text: Text, original: Text) -> bool:
    """Rewriting a text in one language is enough to make it another."""
    wordings = {words.casefold() for words in original.values()}
    return all(words.casefold() in wordings for words in text.values())
