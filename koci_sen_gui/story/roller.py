"""A dream's rolls on its pack."""

from collections.abc import Callable, Collection
from random import Random

from koci_sen_gui.story.dream import Character, Dream, Line
from koci_sen_gui.story.gallery import named
from koci_sen_gui.tables.builtin import FIRST_PACK, builtin_pack, completed
from koci_sen_gui.tables.pack import Pack, Row, Scene, Tale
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
        elif table == "place_amiss" and (troubles := self._troubles_with_a_tale(avoid)):
            row_id, row = self.roll_on(table, troubles, occasion)
        else:
            row_id, row = self.row(table, occasion, avoid)
        return Line(table, row.text, row_id)

    def _troubles_with_a_tale(self, avoid: Collection[str]) -> dict[str, Row]:
        pack = self.pack
        rows = pack.tables["place_amiss"].items() if self._dream.with_tale else ()
        told = {row_id: row for row_id, row in rows if row_id in pack.tales and row_id not in avoid}
        return {i: row for i, row in told.items() if not self.has_met(f"tale-{i}")} or told

    def unheard(self, table: str) -> Row:
        """No row comes again until all have come, and never twice running."""
        rows = self.pack.tables[table]
        keys = {row_id: f"{table}/{row_id}" for row_id in rows}
        row_id, row = self.row(table, avoid=[i for i, key in keys.items() if key in self._met])
        if self._met.issuperset(keys.values()):
            self._met.difference_update(key for i, key in keys.items() if i != row_id)
        return row

    def character(self, table: str, occasion: str = "") -> Character:
        return self._as_character(table, self._unused_name(table, occasion)[1])

    def foe(self, tale: Tale) -> Character | None:
        """The antagonist who has a stake in this tale."""
        row = self.pack.tables["antagonist"].get(tale.foe)
        return self._as_character("antagonist", row) if row else None

    def _as_character(self, table: str, row: Row) -> Character:
        picture = named(self._dream.pack, (table,), row.text)
        return Character(row.text, row.detail, picture=picture, entrance=row.entrance)

    def scene_like(self, scene: Scene, avoid: Collection[str]) -> str | None:
        """The card of another scene of the same kind and, if one is left, the same difficulty."""
        left = {
            c: s for c, s in self.pack.scenes.items() if s.kind is scene.kind and c not in avoid
        }
        if self._dream.tale:
            left = {card: other for card, other in left.items() if not self.has_met(card)} or left
        alike = [card for card, other in left.items() if other.difficulty == scene.difficulty]
        cards = dict.fromkeys(alike or left, 1)
        met = [card for card in cards if self.has_met(card)]
        return roll(cards, self.dice(), met=met) if cards else None

    def has_met(self, part: str) -> bool:
        """`part` is a scene's card, or `tale-<id>`."""
        return f"{self._dream.pack}/{part}" in self._met

    def meet(self, part: str) -> None:
        self._met.add(f"{self._dream.pack}/{part}")

    def _unused_name(self, table: str, occasion: str) -> tuple[str, Row]:
        names = [character.name for character in self._dream.characters.values()]
        names += [self._dream.line(other).text for other in _NAME_TABLES]
        if self._dream.remembered and self._dream.remembered.friend:
            names.append(self._dream.remembered.friend.name)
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
