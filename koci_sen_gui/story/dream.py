"""Everything that is saved of a dream. docs/formats.md describes it field by field.

It holds outcomes and rolled text rather than the means to work them out again, so that no
later fix to the rules and no edited table can change what happened.
"""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct, field

from koci_sen_gui.rules import Card, Kind
from koci_sen_gui.rules.deal import Deal
from koci_sen_gui.rules.game import Challenge, End, Game, Options
from koci_sen_gui.story.prose import Prose, count_words
from koci_sen_gui.tables.pack import Row, Scene, Tale, Text

DREAM_FORMAT = 2
BOOK_PACK = "my-book"
"""The private pack that fills up while the player reads scenes from the rulebook."""

OWN_PICTURE_ENDINGS = (".jpg", ".png")

Timestamp = Annotated[float, Meta(ge=0, le=32_000_000_000)]


class Step(StrEnum):
    PACK = "pack"
    DREAMER = "dreamer"
    JOURNEY = "journey"
    CAT = "cat"
    DOOR = "door"
    PLACE = "place"
    ENCOUNTER = "encounter"
    TABLE = "table"
    """Set-up is over."""


class State(StrEnum):
    PLAYING = "playing"
    ENDED = "ended"
    WOKE = "woke"


class Line(Struct, omit_defaults=True):
    """Something rolled, picked or written: from a table, or under the player's own heading."""

    table: str = ""
    text: Text = {}
    row: str = ""
    heading: str = ""


class Character(Struct, omit_defaults=True):
    """Whom a face card brought."""

    name: Text
    detail: Text = {}
    same_as: str = ""
    """The key of someone in the cast who comes back instead."""
    picture: str = ""
    """The drawing of whoever was rolled, which stays when the name changes."""
    old_friend: bool = False
    """Someone from an earlier dream."""
    entrance: Text = {}


class Remembered(Struct, frozen=True, omit_defaults=True):
    """What the cat brings from the dream before."""

    nights: int = 1
    """How many dreams the two have had together before this one."""
    woke: bool = False
    token: Text = {}
    friend: Character | None = None


class Echo(Struct, frozen=True):
    text: Text
    antagonist: str


class Telling(Struct, omit_defaults=True):
    """A scene as this dream tells it."""

    scene: Scene
    source: str = ""
    """The card under which the pack keeps the scene: another card's, after a swap."""
    situation: Text = {}
    """The wording in use, with its placeholder."""
    recalls: str = ""
    """The key of the character whom the placeholder stands for."""
    echoes: tuple[Echo, ...] = ()
    beat: str = ""
    """Which of a tale's own scenes it is, if any. Its `source` is then `<tale>-<beat>`."""


class Draft(Struct, frozen=True, omit_defaults=True):
    """A scene from the rulebook, as far as the player has typed it in."""

    kind: Kind | None = None
    difficulty: int | None = None
    title: str = ""
    situation: str = ""


class Moment(Struct, frozen=True, omit_defaults=True):
    """The game after one action of the player's. Earlier Challenges no longer change."""

    scenes: int
    challenge: Challenge | None = None
    end: End | None = None
    swap: tuple[Telling, Telling] | None = None
    """When the action was "Another scene": the scene before it, and after."""


class Dream(Struct, kw_only=True):
    format: int = DREAM_FORMAT
    id: str
    created: Timestamp
    modified: Timestamp
    language: str
    seed: int
    title: str = ""
    author: str = ""
    dedication: str = ""

    pack: str
    real_cards: bool = False
    options: Options = field(default_factory=Options)
    step: Step = Step.PACK
    lines: dict[Step, list[Line]] = {}
    looks: dict[str, str] = {}
    rolls: int = 0

    deal: Deal | None = None
    typed_journey: tuple[Card, ...] = ()
    """A face-up Journey of real cards."""
    history: list[Moment] = []
    played: int = 0
    """How much of `history` stands; the rest can be redone."""
    tellings: dict[str, Telling] = {}
    drafts: dict[str, Draft] = {}
    characters: dict[str, Character] = {}
    whims: dict[str, Text] = {}
    closings: dict[str, Line] = {}

    with_tale: bool = False
    """The player's choice; without it, or in a pack that has no tales, the scenes are loose."""
    tale_id: str = ""
    tale: Tale | None = None
    tale_rows: dict[str, Row] = {}
    """The rows of the Place and the First Encounter, for what they lend to the tale."""
    tokens: dict[str, Text] = {}
    """Tokens that the player has typed over, and things added."""
    chosen_token: str = ""
    chosen_helper: str = ""
    remembered: Remembered | None = None

    prose: dict[str, Prose] = {}
    titles: dict[str, str] = {}
    notes: dict[str, str] = {}
    threads: list[str] = []
    settled_threads: list[str] = []
    caret: tuple[str, int] = ("", 0)

    @property
    def game(self) -> Game:
        moments = self.history[: self.played]
        latest = {moment.scenes: moment.challenge for moment in moments if moment.challenge}
        row = self.deal.journey if self.deal else self.typed_journey
        shown = row if self.options.face_up else ()
        return Game(self.options, shown, tuple(latest.values()), self._end)

    @property
    def awaits_journey(self) -> bool:
        """Real cards lie face up, and the player has yet to say which."""
        return self.options.face_up and not (self.deal or self.typed_journey or self.played)

    @property
    def _end(self) -> End | None:
        return self.history[self.played - 1].end if self.played else None

    @property
    def state(self) -> State:
        if self._end is None:
            return State.PLAYING
        return State.ENDED if self._end is End.ENDING else State.WOKE

    @property
    def from_book(self) -> bool:
        return self.pack == BOOK_PACK

    @property
    def words(self) -> int:
        return sum(map(count_words, self.prose.values()))

    @property
    def pictures(self) -> set[str]:
        """The player's own: those in the prose, and those chosen in place of a drawing."""
        chosen = {name for name in self.looks.values() if name.endswith(OWN_PICTURE_ENDINGS)}
        return chosen | {p.picture for prose in self.prose.values() for p in prose if p.picture}

    def line(self, table: str) -> Line:
        """An empty line where the dream has none from that table."""
        for lines in self.lines.values():
            for line in lines:
                if line.table == table:
                    return line
        return Line(table)

    def telling(self, scene: int, challenge: Challenge) -> Telling | None:
        return self.tellings.get(key_of(scene, challenge.card))


def key_of(scene: int, *details: object) -> str:
    """What was rolled is kept by scene number and card, so it comes back after an undo."""
    return ".".join(map(str, (scene, *details)))
