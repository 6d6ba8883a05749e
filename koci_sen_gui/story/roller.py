"""A dream's rolls on its pack."""

from collections.abc import Callable, Collection
from random import Random

from koci_sen_gui.story.dream import Character, Dream, Line
from koci_sen_gui.story.gallery import named
from koci_sen_gui.tables.builtin import FIRST_PACK, builtin_pack, completed
from koci_sen_gui.tables.pack import Pack, Row, Scene
from koci_sen_gui.tables.rolling import roll

_NAME_TABLES = ("dreamer_name", "cat_name", "encounter_who")


class Roller:
    """`met` is what this player has seen in any dream; rolls favour the rest and add to it."""

    def __init__(self, dream: Dream, find_pack: Callable[[str], Pack], met: set[str]) -> None:
        self._dream, self._find_pack, self._met = dream, find_pack, met

    @property
    def own_pack(self) -> Pack:
        """The pack as its author left it. Looked up each time, as it may be edited mid-dream."""
        return self._find_pack(self._dream.pack)

    @property
    def pack(self) -> Pack:
        return completed(self.own_pack)

    def dice(self, occasion: str = "") -> Random:
        """The same for one occasion in one dream; without an occasion, new each time."""
        if not occasion:
            self._dream.rolls += 1
        return Random(f"{self._dream.seed}:{occasion or self._dream.rolls}")

    def row(self, table: str, occasion: str = "", avoid: Collection[str] = ()) -> tuple[str, Row]:
        return self.roll_on(table, self.pack.tables[table], occasion, avoid)

    def line(self, table: str, occasion: str = "", avoid: Collection[str] = ()) -> Line:
        if table in _NAME_TABLES:
            row_id, row = self._unused_name(table, occasion)
        else:
            row_id, row = self.row(table, occasion, avoid)
        return Line(table, row.text, row_id)

    def character(self, table: str, occasion: str = "") -> Character:
        _, row = self._unused_name(table, occasion)
        return Character(row.text, row.detail, picture=named(self._dream.pack, (table,), row.text))

    def scene_like(self, scene: Scene, avoid: Collection[str]) -> str | None:
        """The card of another scene of the same kind and, if one is left, the same difficulty."""
        left = {
            c: s for c, s in self.pack.scenes.items() if s.kind is scene.kind and c not in avoid
        }
        alike = [card for card, other in left.items() if other.difficulty == scene.difficulty]
        cards = dict.fromkeys(alike or left, 1)
        met = [card for card in cards if f"{self._dream.pack}/{card}" in self._met]
        return roll(cards, self.dice(), met=met) if cards else None

    def meet_scene(self, card: str) -> None:
        self._met.add(f"{self._dream.pack}/{card}")

    def _unused_name(self, table: str, occasion: str) -> tuple[str, Row]:
        names = [character.name for character in self._dream.characters.values()]
        names += [self._dream.line(other).text for other in _NAME_TABLES]
        used = {words.casefold() for name in names for words in name.values()}
        for rows in (self.pack.tables[table], builtin_pack(FIRST_PACK).tables[table]):
            fresh = {
                row_id: row
                for row_id, row in rows.items()
                if used.isdisjoint(words.casefold() for words in row.text.values())
            }
            if fresh:
                return self.roll_on(table, fresh, occasion)
        return self.row(table, occasion)

    def roll_on(
        self, table: str, rows: dict[str, Row], occasion: str = "", avoid: Collection[str] = ()
    ) -> tuple[str, Row]:
        met = {row_id for row_id in rows if f"{table}/{row_id}" in self._met}
        weights = {row_id: row.weight for row_id, row in rows.items()}
        row_id = roll(weights, self.dice(occasion), avoid, met)
        self._met.add(f"{table}/{row_id}")
        return row_id, rows[row_id]
