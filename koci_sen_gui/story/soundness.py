"""Is a dream that came from a file a possible one?

This checks that cards and stages add up. It does not judge the cards again, because a later
fix to the rules must not turn an old dream away.
"""

import re
from collections import Counter

from koci_sen_gui.i18n import Message, later
from koci_sen_gui.rules import Kind
from koci_sen_gui.rules.cards import DECK
from koci_sen_gui.rules.game import LENGTHS, Challenge, End, Game, Phase
from koci_sen_gui.rules.judging import DIE_FACES
from koci_sen_gui.rules.moves import DIFFICULTIES
from koci_sen_gui.story.chapters import CLOSING, after_key, scene_key
from koci_sen_gui.story.dream import Dream, Step
from koci_sen_gui.story.setup import STEP_TABLES, STEPS
from koci_sen_gui.story.tale_plan import BeatName

PICTURE_NAME = re.compile(r"[0-9a-f]{16,64}\.(jpg|png)")
_MOST_MOMENTS = 1000
_STAGES = {phase: number for number, phase in enumerate(Phase)}
_PLACES_TO_WRITE = {
    *STEPS[1:-1],
    *(key(number) for number in range(1, LENGTHS.stop) for key in (scene_key, after_key)),
    CLOSING,
}


def flaw(dream: Dream) -> Message | None:
    if not all(PICTURE_NAME.fullmatch(name) for name in dream.pictures):
        return later("it names a picture outside its folder")
    if not _PLACES_TO_WRITE.issuperset(dream.prose):
        return later("it has text in a chapter that cannot exist")
    for step, lines in dream.lines.items():
        if any(line.table not in ("", *STEP_TABLES.get(step, ())) for line in lines):
            return later("its set-up names an unknown table")
    if dream.options.length not in LENGTHS or not _deal_is_whole(dream):
        return later("its cards do not make up one deck")
    if not _history_adds_up(dream) or not _beats_are_known(dream):
        return later("its moves could not have been played")
    return None


def _beats_are_known(dream: Dream) -> bool:
    swapped = [told for moment in dream.history for told in moment.swap or ()]
    return all(told.beat in ("", *BeatName) for told in (*dream.tellings.values(), *swapped))


def _deal_is_whole(dream: Dream) -> bool:
    deal, options = dream.deal, dream.options
    if typed := dream.typed_journey:
        whole = len(set(typed)) == len(typed) == options.length and set(typed).issubset(DECK)
        return whole and dream.real_cards and options.face_up and deal is None
    if deal is None:
        return dream.real_cards or dream.step is not Step.TABLE
    return (
        Counter(deal.journey + deal.deck) == Counter(options.cards)
        and len(deal.journey) == len(deal.dice) == options.length
        and not any(card.is_joker for card in deal.journey)
        and all(value in DIE_FACES for value in deal.dice)
    )


def _history_adds_up(dream: Dream) -> bool:
    if not 0 <= dream.played <= len(dream.history) <= _MOST_MOMENTS:
        return False
    if dream.history and dream.step is not Step.TABLE:
        return False
    game = Game(dream.options)
    for moment in dream.history:
        goes_on = moment.scenes == len(game.challenges) + 1 and game.phase is Phase.SETTLED
        if game.end or not (goes_on or moment.scenes == len(game.challenges)):
            return False
        if (moment.challenge is None) != (moment.scenes == 0):
            return False
        played = (
            (*game.challenges[: moment.scenes - 1], moment.challenge) if moment.challenge else ()
        )
        game = Game(dream.options, (), played, moment.end)
        if moment.scenes > dream.options.length or not _is_possible(game, dream):
            return False
    return True


def _is_possible(game: Game, dream: Dream) -> bool:
    ran_out, now = game.end is End.DECK_RAN_OUT, game.current
    if game.deck_count < 0 or (game.deck_count == 0) != ran_out:
        return False
    finished = len(game.challenges) == game.options.length and now and now.phase is Phase.SETTLED
    if game.end is End.ENDING and not finished:
        return False
    if now and not _fits_its_phase(now, ran_out):
        return False
    # The app never stops where it can supply the card, the roll or the scene itself.
    if (dream.deal and dream.deal.supply(game)) or (
        game.phase is Phase.READING and not dream.from_book
    ):
        return False
    turned = [c.card for c in game.challenges if c.card]
    drawn = [card for challenge in game.challenges for card in challenge.drawn]
    size = game.options.deck_size
    seen = turned + [card for card in drawn[:size] if card]
    if len(set(seen)) < len(seen) or not set(seen).issubset(game.options.cards):
        return False
    if any(card in dream.typed_journey for card in drawn[:size]):
        return False
    real = (dream.typed_journey or turned, drawn[:size])
    journey, deck = (dream.deal.journey, dream.deal.deck) if dream.deal else real
    pairs = (*zip(turned, journey, strict=False), *zip(drawn, (*deck, *turned), strict=False))
    return not any(c.is_joker for c in turned) and all(a in (None, b) for a, b in pairs)


def _fits_its_phase(now: Challenge, ran_out: bool) -> bool:
    def reached(phase: Phase) -> bool:
        return _STAGES[now.phase] >= _STAGES[phase]

    laid = [field for field in now.laid if field]
    least = 5 if now.first_try else 3 if reached(Phase.DRAWN) else 0
    paid_for_die = bool(now.die) or now.phase is Phase.ROLLING
    count = len(now.drawn)
    if not (least <= count <= 6 if ran_out else count == least + paid_for_die):
        return False
    lying = (3,) if reached(Phase.TURNING) else (1, 2) if reached(Phase.FACE_DOWN) else (0,)
    if len(set(laid)) < len(laid) or len(laid) not in lying or now.die not in (0, *DIE_FACES):
        return False
    if now.first_try and not reached(Phase.TURNING):
        return False
    needs_difficulty = now.kind is Kind.HOPE and reached(Phase.SITUATION)
    return (
        (now.card is not None) == reached(Phase.READING)
        and (now.difficulty in DIFFICULTIES if needs_difficulty else now.difficulty is None)
        and (not laid or now.laid[0] in (Kind.HOPE, Kind.STRENGTH))
        and (bool(now.drawn and now.drawn[0]) == reached(Phase.FIRST_CARD))
        and (len(now.face_up) == len(Kind)) == reached(Phase.JOKER)
        and (now.verdict is not None) == reached(Phase.FAILED)
    )
