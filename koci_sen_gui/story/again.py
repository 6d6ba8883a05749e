"""Dreaming again with the same cat, who remembers the last time."""

from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from koci_sen_gui.i18n import Translator
from koci_sen_gui.rules.judging import Role
from koci_sen_gui.story import tale_pocket
from koci_sen_gui.story.cast import cast
from koci_sen_gui.story.dream import Dream, Remembered, State
from koci_sen_gui.story.roller import Roller
from koci_sen_gui.story.setup import COMPANIONS, STEP_TABLES, borrow, choose_pack, roll_anew
from koci_sen_gui.tables.pack import in_language


def dream_to_follow(dreams: Iterable[Dream], seed: int | None) -> Dream | None:
    """The latest finished dream. With `--seed`, earlier dreams play no part."""
    finished = [dream for dream in dreams if dream.state is not State.PLAYING]
    return max(finished, key=lambda d: d.modified, default=None) if seed is None else None


def dream_again(dream: Dream, roller: Roller, earlier: Dream, pack: str = "") -> None:
    """Give a new dream the dreamer and cat of `earlier`, a token from it and a friend.

    It has the same pack too, unless another is named.
    """
    choose_pack(dream, roller, pack or earlier.pack)
    for step in COMPANIONS:
        if step in earlier.lines:
            borrow(dream, earlier, step)
    carried = tale_pocket.pocket(earlier)
    if any(token.spent and token.key == tale_pocket.KEEPSAKE for token in carried):
        line = dream.line("dreamer_keepsake")
        fresh = roller.line(line.table, line.table, avoid=(line.row,))
        line.text, line.row = fresh.text, fresh.row
    dice = Random(f"{dream.seed}:again")
    tokens = [t.name for t in carried if not t.spent and t.key != tale_pocket.KEEPSAKE]
    allies = [m.key for m in cast(earlier) if m.role == Role.ALLY and m.key in earlier.characters]
    friend = earlier.characters[dice.choice(allies)] if allies else None
    dream.remembered = Remembered(
        nights=(earlier.remembered.nights if earlier.remembered else 0) + 1,
        woke=earlier.state is State.WOKE,
        token=dice.choice(tokens) if tokens else {},
        friend=replace(friend, same_as="", old_friend=True) if friend else None,
    )


def start_afresh(dream: Dream, roller: Roller) -> None:
    """A new cat and dreamer after all, who remember nothing."""
    dream.remembered = None
    for step in COMPANIONS:
        for table in STEP_TABLES[step]:
            dream.looks.pop(table, None)
        roll_anew(dream, roller, step)


def invitation(earlier: Dream, tr: Translator) -> str:
    """To dream again after that one."""
    if cat := in_language(earlier.line("cat_name").text, tr.language):
        return tr("By your bed, {cat} is waiting again.", cat=cat)
    return tr("By your bed, the cat is waiting again.")


def together_again(dream: Dream, tr: Translator) -> str:
    dreamer, cat = (
        in_language(dream.line(table).text, tr.language) for table in ("dreamer_name", "cat_name")
    )
    if dreamer and cat:
        return tr("{dreamer} and {cat}, once more", dreamer=dreamer, cat=cat)
    return tr("Together once more")


def hello(dream: Dream, tr: Translator) -> str:
    """For the first screen, which has no room for the whole greeting."""
    if token := _brought(dream, tr):
        return tr("The cat brings a gift: {token}.", token=token)
    return greeting(dream, tr)


def _brought(dream: Dream, tr: Translator) -> str:
    token = dream.remembered.token if dream.remembered else {}
    return in_language(dream.tokens.get(tale_pocket.BROUGHT, token), tr.language)


def greeting(dream: Dream, tr: Translator) -> str:
    """Empty for a first dream."""
    if not (remembered := dream.remembered):
        return ""
    welcomes = (
        tr("The cat is on your pillow already, as though you were the one who is late."),
        tr("The cat knows you at once, and bumps its head against your hand."),
        tr("The cat has kept your place warm, and pretends that it is chance."),
    )
    words = welcomes[remembered.nights % len(welcomes)]
    if remembered.woke:
        words = tr("The cat forgives you for waking so suddenly last time. Nearly.")
    if token := _brought(dream, tr):
        words += " " + tr("Between its paws lies {token}, from your last dream.", token=token)
    return words
