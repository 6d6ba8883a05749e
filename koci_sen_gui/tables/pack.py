"""What a pack holds."""

from typing import Annotated

from msgspec import Meta, Struct

from koci_sen_gui.rules import Kind

PACK_FORMAT = 1
TALE_FORMAT = 2
"""The highest that can be read. A pack is written in the lowest that holds it: `format_of`."""
OPEN_TALE = "open"
"""The tale for any trouble that has none of its own."""
DEEDS = ("aid", "blunder", "rival")
TOLD_TABLES = {
    "cat_mark": "mark",
    "cat_manner": "manner",
    "door_where": "where what",
    "place_what": "what",
    "place_mood": "mood amiss",
    "encounter_doing": "who doing wants",
}
"""The tables whose rows may have a `told`, and the lines of the same step that it holds."""
TALE_ROW_TEXTS = (
    "told",
    "travelling",
    "turn_landmark",
    "climax_landmark",
    "short_name",
    "entrance",
)
ERRAND_TEXTS = ("with_errand", "errand_won", "errand_lost")
TALE_SCENE_TEXTS = (*ERRAND_TEXTS, *DEEDS, "host", "host_lost", "token_won", "token_lost")
ANY_LANGUAGE = "und"

Text = dict[str, str]
"""The same words by language code. What a player typed stands under `ANY_LANGUAGE`."""


def in_language(text: Text, language: str) -> str:
    """One language is enough: any other stands in for a missing one."""
    return text.get(language) or text.get(ANY_LANGUAGE) or next(filter(None, text.values()), "")


def typed(words: str) -> Text:
    return {ANY_LANGUAGE: words} if words else {}


class Row(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    text: Text
    detail: Text = {}
    """A character's telling trait."""
    weight: Annotated[int, Meta(ge=1, le=1_000_000)] = 1
    told: Text = {}
    """How a tale tells this line of the set-up. `TOLD_TABLES` has its slots."""
    travelling: Text = {}
    """A Place's sentence on how one travels there."""
    turn_landmark: Text = {}
    climax_landmark: Text = {}
    short_name: Text = {}
    """What a tale calls the First Encounter."""
    entrance: Text = {}
    """How a character first comes in. It ends in `{deed}`: what the scene has them do."""


class Scene(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    kind: Kind
    difficulty: Annotated[int, Meta(ge=1, le=10)] | None = None
    title: Text = {}
    situation: Text = {}
    challenge: Text = {}
    won: Text = {}
    lost: Text = {}
    with_antagonist: Text = {}
    with_ally: Text = {}
    with_keepsake: Text = {}
    spends_keepsake: bool = False
    """Winning the scene as `with_keepsake` tells it costs the keepsake."""
    with_errand: Text = {}
    """The situation in a tale, which has sent the dreamer to find something out."""
    errand_won: Text = {}
    errand_lost: Text = {}
    aid: Text = {}
    """What an `{ally}` does here; an `{enemy}` who helps by mistake; an `{antagonist}`."""
    blunder: Text = {}
    rival: Text = {}
    host: Text = {}
    """Who gives a tale's clue."""
    host_lost: Text = {}
    """Who does after a loss, if the host is gone by then."""
    token_won: Text = {}
    token_lost: Text = {}

    def __post_init__(self) -> None:
        if (self.kind is Kind.HOPE) != (self.difficulty is not None):
            raise ValueError("a scene has a difficulty if, and only if, its kind is hope")


class Episode(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One of the pack's scenes, retold as a step of one tale. What it leaves out is the scene's."""

    card: str = ""
    title: Text = {}
    situation: Text = {}
    challenge: Text = {}
    aid: Text = {}
    blunder: Text = {}
    rival: Text = {}
    won: Text = {}
    lost: Text = {}
    token_won: Text = {}
    token_lost: Text = {}


class Clue(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What one of the pack's scenes is to the tale: why the dreamer stops, and what comes of it."""

    errand: Text = {}
    won: Text = {}
    lost: Text = {}
    question: Text = {}
    cost: Text = {}
    """A sentence for the ending, on what a loss here has taken for good."""
    needful: bool = False
    """It is told even in the shortest dream."""
    after_win: Text = {}
    """With `after_loss`, how the result of the scene before leads into an `Episode`."""
    after_loss: Text = {}
    hope: Episode = Episode()
    """The scene that suits this step best, for a card of each kind."""
    strength: Episode = Episode()
    fear: Episode = Episode()


class Beat(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One of a tale's own scenes. It has a Challenge of each kind, since any card may bring it."""

    title: Text = {}
    after_win: Text = {}
    """With `after_loss`, how the result of the scene before leads into this one."""
    after_loss: Text = {}
    situation: Text = {}
    with_antagonist: Text = {}
    after_lost_turn: Text = {}
    no_cost: Text = {}
    """What stands for `{cost}` when nothing was lost on the way."""
    hope: Text = {}
    strength: Text = {}
    fear: Text = {}
    aid: Text = {}
    blunder: Text = {}
    rival: Text = {}
    won: Text = {}
    lost: Text = {}
    cost: Text = {}
    token_won: Text = {}
    token_lost: Text = {}


class Endings(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """By the result of the turn, and then of the climax."""

    won_won: Text = {}
    won_lost: Text = {}
    lost_won: Text = {}
    lost_lost: Text = {}


class Wakings(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    before_turn: Text = {}
    after_turn: Text = {}


class Tale(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What joins a dream's scenes into one story. docs/packs.md says how to write one."""

    title: Text = {}
    goal: Text = {}
    request: Text = {}
    """What the First Encounter wants, in place of a row of `encounter_wants`."""
    call: Text = {}
    foe: str = ""
    """The row of `antagonist` whom a face card brings as an enemy or an antagonist."""
    early: tuple[Clue, ...] = ()
    late: tuple[Clue, ...] = ()
    sign: Beat = Beat()
    trail: Beat = Beat()
    turn: Beat = Beat()
    setback: Beat = Beat()
    aftermath: Clue = Clue()
    eve: Beat = Beat()
    climax: Beat = Beat()
    after_eve: Beat = Beat()
    """The texts of the climax that differ once the eve has been played."""
    ending: Endings = Endings()
    waking: Wakings = Wakings()


class Pack(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    format: int
    name: Text
    line: Text = {}
    themes: Text = {}
    sample: str = ""
    """The card of the scene that is shown to a player who is choosing a pack."""
    scenes: dict[str, Scene] = {}
    """By card code, such as `10H`."""
    tables: dict[str, dict[str, Row]] = {}
    """By table and row id. A table that `names.TABLES` lacks is the player's own, by its name."""
    tales: dict[str, Tale] = {}
    """By the id of a row of `place_amiss`, or `OPEN_TALE`."""
    author: str = ""


def format_of(pack: Pack) -> int:
    """1 unless the pack uses a field that format 1 lacks, so that older releases can read it."""
    rows = (row for table in pack.tables.values() for row in table.values())
    scene_fields = (*TALE_SCENE_TEXTS, "spends_keepsake")
    is_new = (
        pack.tales
        or pack.author
        or any(getattr(scene, field) for scene in pack.scenes.values() for field in scene_fields)
        or any(getattr(row, field) for row in rows for field in TALE_ROW_TEXTS)
    )
    return TALE_FORMAT if is_new else PACK_FORMAT
