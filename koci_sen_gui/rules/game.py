"""The state of a game, as far as the player can know it."""

from dataclasses import dataclass
from enum import StrEnum

from koci_sen_gui.rules.cards import DECK, JOKERS, Card
from koci_sen_gui.rules.judging import Kind, Verdict

LENGTHS = range(5, 16)
CHALLENGE_COST = 3
TRY_AGAIN_COST = 2
DIE_COST = 1


class Jokers(StrEnum):
    NONE = "none"
    HOUSE_RULE = "house_rule"
    OWN_RULE = "own_rule"


class Phase(StrEnum):
    """What a Challenge waits for."""

    JOURNEY_CARD = "journey_card"
    READING = "reading"
    SITUATION = "situation"
    DRAWN = "drawn"
    FIRST_CARD = "first_card"
    FACE_DOWN = "face_down"
    TURNING = "turning"
    JOKER = "joker"
    FAILED = "failed"
    ROLLING = "rolling"
    SETTLED = "settled"


class End(StrEnum):
    ENDING = "ending"
    DECK_RAN_OUT = "deck_ran_out"
    CHOSE_TO_WAKE = "chose_to_wake"


@dataclass(frozen=True, slots=True)
class Options:
    """What the player chose for the Journey."""

    length: int = 5
    face_up: bool = False
    jokers: Jokers = Jokers.NONE
    helpers_prevail: bool = False
    long_night: bool = False

    @property
    def cards(self) -> tuple[Card, ...]:
        return DECK if self.jokers is Jokers.NONE else DECK + JOKERS

    @property
    def deck_size(self) -> int:
        return len(self.cards) - self.length


@dataclass(frozen=True, slots=True)
class Challenge:
    """One Journey Card and all that was played for it."""

    phase: Phase = Phase.JOURNEY_CARD
    card: Card | None = None
    kind: Kind = Kind.HOPE
    difficulty: int | None = None
    drawn: tuple[Card | None, ...] = ()
    """Every Story Card taken, in order; None for one that the player has not seen."""
    laid: tuple[Kind | None, Kind | None, Kind | None] = (None, None, None)
    """Where the first three lie. After Try Again the next two lie on Hope and Strength."""
    first_try: Verdict | None = None
    """The lost verdict before Try Again."""
    die: int = 0
    verdict: Verdict | None = None

    def slot_on(self, field: Kind) -> int | None:
        """Which of the drawn cards lies on `field`."""
        if self.first_try and field is not Kind.FEAR:
            return 3 if field is Kind.HOPE else 4
        return self.laid.index(field) if field in self.laid else None

    def card_on(self, field: Kind) -> Card | None:
        slot = self.slot_on(field)
        return None if slot is None else self.drawn[slot]

    @property
    def face_up(self) -> dict[Kind, Card]:
        return {field: card for field in Kind if (card := self.card_on(field))}

    @property
    def won(self) -> bool | None:
        """None until the Challenge is settled."""
        return self.verdict.won if self.verdict and self.phase is Phase.SETTLED else None


@dataclass(frozen=True, slots=True)
class Game:
    """The Journey so far. A move gives a new one."""

    options: Options
    shown: tuple[Card, ...] = ()
    """The Journey, when it was dealt face up."""
    challenges: tuple[Challenge, ...] = ()
    end: End | None = None

    @property
    def current(self) -> Challenge | None:
        return self.challenges[-1] if self.challenges else None

    @property
    def phase(self) -> Phase | None:
        """None once the dream is over. Before the first scene there is nothing to settle."""
        if self.end:
            return None
        return self.current.phase if self.current else Phase.SETTLED

    @property
    def awaits_first_verdict(self) -> bool:
        """Until then the window says only what a newcomer needs."""
        return not (self.end or any(c.verdict or c.first_try for c in self.challenges[:1]))

    @property
    def taken(self) -> int:
        return sum(len(challenge.drawn) for challenge in self.challenges)

    @property
    def deck_count(self) -> int:
        settled = sum(challenge.phase is Phase.SETTLED for challenge in self.challenges)
        return self.options.deck_size + (settled if self.options.long_night else 0) - self.taken

    @property
    def journey(self) -> tuple[Card | None, ...]:
        """The row as the player sees it; None for a card that lies face down."""
        turned = tuple(challenge.card for challenge in self.challenges)
        return self.shown or turned + (None,) * (self.options.length - len(turned))

    @property
    def unseen(self) -> tuple[Card, ...]:
        seen = {*self.journey, *(card for c in self.challenges for card in c.drawn)}
        return tuple(card for card in self.options.cards if card not in seen)

    def known_at(self, position: int) -> Card | None:
        """In the long night the player knows which Journey Cards went under the deck."""
        index = position - self.options.deck_size
        return self.challenges[index].card if 0 <= index < len(self.challenges) else None

    def position_of(self, slot: int) -> int:
        """Where in the Story Deck one of the current Challenge's cards was."""
        return self.taken - len(self.challenges[-1].drawn) + slot

    @property
    def awaited_slot(self) -> int | None:
        """The drawn card that is to be turned up next."""
        if not self.current or self.phase not in (Phase.DRAWN, Phase.TURNING):
            return None
        if self.phase is Phase.DRAWN:
            return 0
        return next(self.current.slot_on(f) for f in Kind if not self.current.card_on(f))

    @property
    def needed(self) -> int:
        """The fewest cards that the Story Deck must hold now to reach the ending."""
        undrawn = self.options.length - sum(bool(c.drawn) for c in self.challenges)
        needed = CHALLENGE_COST * undrawn + 1  # Taking the last card wakes the dreamer.
        if self.options.long_night and undrawn:
            under_way = bool(self.current and self.current.drawn and self.current.won is None)
            needed -= undrawn - 1 + under_way
        return needed

    @property
    def spare(self) -> int:
        """Negative when the ending is out of reach."""
        return self.deck_count - self.needed
