"""What a pack holds."""

from typing import Annotated

from msgspec import Meta, Struct

from koci_sen_gui.rules import Kind

PACK_FORMAT = 1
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

    def __post_init__(self) -> None:
        if (self.kind is Kind.HOPE) != (self.difficulty is not None):
            raise ValueError("a scene has a difficulty if, and only if, its kind is hope")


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
