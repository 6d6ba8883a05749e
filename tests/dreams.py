"""Dreams for tests, played through the same moves as in the window."""

from dataclasses import replace
from random import Random

from koci_sen_gui.rules import Card
from koci_sen_gui.rules.advice import suggestion
from koci_sen_gui.rules.game import Options
from koci_sen_gui.rules.moves import Choice, legal_moves
from koci_sen_gui.story.chapters import writing_key
from koci_sen_gui.story.dream import Step
from koci_sen_gui.story.play import Play
from koci_sen_gui.story.prose import plain
from koci_sen_gui.story.setup import choose_pack, go_to, new_dream
from koci_sen_gui.tables.builtin import builtin_pack


def begun(
    seed=1,
    language="en",
    pack="wonder",
    find_pack=builtin_pack,
    real_cards=False,
    tale=False,
    **options,
):
    """A `Play` whose set-up is over."""
    dream = new_dream(language, seed)
    dream.options, dream.real_cards = Options(**options), real_cards
    dream.with_tale = tale
    play = Play(dream, find_pack, set())
    choose_pack(dream, play.roller, pack)
    go_to(dream, Step.TABLE)
    return play


def stacked(play, journey="", deck=""):
    """Put the named cards first in the Journey and on top of the Story Deck."""
    deal = play.dream.deal
    first, top = ([Card.parse(code) for code in codes.split()] for codes in (journey, deck))
    rest = [card for card in deal.journey + deal.deck if card not in first + top]
    missing = len(deal.journey) - len(first)
    play.dream.deal = replace(deal, journey=(*first, *rest[:missing]), deck=(*top, *rest[missing:]))
    return play


def advance(play, until=lambda game: False, write=None):
    """Take the suggested action until `until` or the end. `write` gives the text for a key."""
    while True:
        key = writing_key(play.dream)
        if write and key not in play.dream.prose:
            play.dream.prose[key] = plain(write(key))
        if play.dream.game.end or until(play.dream.game):
            return play
        play.move(*suggestion(play.dream.game))


def random_walk(play, seed):
    """Yields after each of a game's random legal moves."""
    dice = Random(seed)
    while not play.dream.game.end:
        moves = [m for m in legal_moves(play.dream.game) if m is not Choice.WAKE_NOW]
        play.move(Choice.WAKE_NOW if dice.random() < 0.002 else dice.choice(moves))
        yield play.dream


def finished(seed=1, language="en", **options):
    play = begun(seed, language, **options)
    return advance(play, write=lambda key: f"Zażółć gęślą jaźń in {key}.").dream


def in_phase(phase, scene=None):
    return lambda game: game.phase == phase and scene in (None, len(game.challenges))


def at(phase, journey="6S", deck="7H 2D 5C", **more):
    """A dream played up to a phase of its first scene."""
    return advance(stacked(begun(**more), journey, deck), in_phase(phase, 1)).dream
