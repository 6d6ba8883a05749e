"""A dream as bytes, and back."""

import json

import msgspec

from koci_sen_gui.i18n import Message, Refusal, later
from koci_sen_gui.rules import Card
from koci_sen_gui.storage.migrations import DREAM_STEPS, migrated
from koci_sen_gui.story.dream import DREAM_FORMAT, Dream
from koci_sen_gui.story.soundness import flaw


class Damaged(Refusal):
    def __init__(self, name: str, why: Message | str) -> None:
        super().__init__(later("“{name}” is damaged: {why}.", name=name, why=why))


class FromNewerRelease(Refusal):
    def __init__(self, name: str) -> None:
        super().__init__(
            later(
                "“{name}” was saved by a newer release of Koci sen and is left untouched. "
                "Update the app to open it.",
                name=name,
            )
        )


class _Header(msgspec.Struct):
    format: int


def encode(dream: Dream) -> bytes:
    try:
        return msgspec.json.encode(dream, enc_hook=str)
    except UnicodeEncodeError:
        # Half of a surrogate pair must not cost the player the rest of the text.
        plain = msgspec.to_builtins(dream, enc_hook=str)
        return json.dumps(plain, ensure_ascii=False).encode(errors="replace")


def decode(data: bytes, name: str, *, thorough: bool = True) -> Dream:
    """`name` is for messages. Without `thorough` the dream is only fit to be listed."""
    if not data.strip(b"\0 \n"):
        raise Damaged(name, later("the file is empty"))
    try:
        number = msgspec.json.decode(data, type=_Header).format
        if number > DREAM_FORMAT:
            raise FromNewerRelease(name)
        if number < DREAM_FORMAT:
            data = msgspec.json.encode(migrated(msgspec.json.decode(data), DREAM_STEPS))
        dream = msgspec.json.decode(data, type=Dream, dec_hook=_card)
    except msgspec.ValidationError as error:
        where = str(error).partition(" - at ")[2].strip("`") or "$"
        raise Damaged(
            name, later("it has a wrong or missing value at {where}", where=where)
        ) from None
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Damaged(name, later("the file is cut short or is not a dream")) from None
    if (thorough or not 0 <= dream.played <= len(dream.history)) and (why := flaw(dream)):
        raise Damaged(name, why)
    return dream


def _card(_: type, code: object) -> Card:
    return Card.parse(str(code))
