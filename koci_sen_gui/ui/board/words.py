"""What the table says: what to do next, what a move would do, and why one was refused."""

from koci_sen_gui.i18n import Translator
from koci_sen_gui.rules import Card, Kind
from koci_sen_gui.rules.advice import Caution, better_field, caution, chance, costs_the_ending
from koci_sen_gui.rules.game import DIE_COST, TRY_AGAIN_COST, End, Game, Jokers, Phase
from koci_sen_gui.rules.judging import DIE_FACES, FIELD_SUITS, Basis, role_on, worth
from koci_sen_gui.rules.moves import Choice, IllegalMove, Lay, Move, Reason, Reveal
from koci_sen_gui.story.dream import Dream
from koci_sen_gui.story.wording import card_name, field_name, role_name


def dream_guidance(dream: Dream, tr: Translator) -> str:
    """With real cards there is typing to do in place of dragging."""
    game = dream.game
    if dream.awaits_journey:
        return tr("Lay your Journey out face up, and type its cards from the left.")
    if dream.real_cards and game.phase is Phase.SITUATION:
        return tr("Write what happens, then play your three cards and type them in.")
    if dream.real_cards and game.phase and not game.challenges:
        return tr("Write how the meeting goes, then turn the first Journey Card.")
    return guidance(game, tr)


def guidance(game: Game, tr: Translator) -> str:
    now = game.current
    if game.end:
        return tr("Write the last page, then collect your book.")
    if now is None or (now.phase is Phase.SITUATION and game.awaits_first_verdict):
        return tr("Write a sentence or two.")
    last = len(game.challenges) == game.options.length
    one_left = now.laid.count(None) == 1
    field = next((f for f in Kind if now.slot_on(f) == game.awaited_slot), Kind.HOPE)
    return {
        Phase.JOURNEY_CARD: tr("Turn your next Journey Card. Which is it?"),
        Phase.READING: tr("Look the card up in your book, on pages 26–29."),
        Phase.SITUATION: tr("Write what happens, then draw the cards."),
        Phase.DRAWN: tr("Draw three cards. Type the first, or all three as they lie."),
        Phase.FIRST_CARD: tr("Drag it to Hope or Strength."),
        Phase.FACE_DOWN: tr("Drag the last card to the empty field.")
        if one_left
        else tr("Drag the face-down cards to the empty fields."),
        Phase.TURNING: tr("Which card lies on the field of {field}?", field=_of_field(field, tr)),
        Phase.JOKER: tr("A joker! By your own rule (page 32 of the book), is the Challenge won?"),
        Phase.FAILED: tr("Pay a card to add the die, or accept the loss.")
        if now.first_try
        else tr("Try Again with two new cards, or accept the loss."),
        Phase.ROLLING: tr("Discard the top card unseen and roll your die. What does it show?"),
        Phase.SETTLED: tr("Write what comes of it, then go on to the ending.")
        if last
        else tr("Write what comes of it, then turn the next card."),
    }[now.phase]


def _of_field(field: Kind, tr: Translator) -> str:
    return {
        Kind.HOPE: tr.within("the field of", "Hope"),
        Kind.STRENGTH: tr.within("the field of", "Strength"),
        Kind.FEAR: tr.within("the field of", "Fear"),
    }[field]


def kind_name(kind: Kind, tr: Translator) -> str:
    return tr("Challenge of {field}", field=_of_field(kind, tr))


def how_to_win(game: Game, tr: Translator) -> str:
    now = game.challenges[-1]
    return {
        Kind.HOPE: tr("Hope must beat {number}", number=now.difficulty),
        Kind.STRENGTH: tr("Strength must beat Fear"),
        Kind.FEAR: tr("Hope or Strength must beat Fear"),
    }[now.kind]


def action_name(game: Game, moves: tuple[Move, ...], tr: Translator, *, odds: bool) -> str:
    move = moves[0]
    if isinstance(move, Lay):
        if move.slot:
            return (
                tr("Lay and reveal them") if len(moves) > 1 else tr("Lay it and reveal the cards")
            )
        return tr("Lay it on Hope") if move.field is Kind.HOPE else tr("Lay it on Strength")
    if move is Choice.GO_ON:
        if len(game.challenges) == game.options.length:
            return tr("On to the ending")
        return tr("Turn the next card") if game.challenges else tr("Turn the first card")
    names: dict[Move, str] = {
        Choice.DRAW: tr("Draw three cards"),
        Choice.TRY_AGAIN: tr("Try Again"),
        Choice.ROLL_DIE: tr("Roll the die"),
        Choice.ACCEPT_LOSS: tr("Accept the loss"),
    }
    tags = {
        Caution.WAKES: tr("wakes you"),
        Caution.CANNOT_WIN: tr("cannot win"),
        Caution.ENDING_OUT_OF_REACH: tr("costs the ending"),
    }
    warned = caution(game, move)
    notes = [tags[warned]] if warned else []
    if odds and warned in (None, Caution.ENDING_OUT_OF_REACH) and (share := chance(game, move)):
        notes.append(_wins(share, tr))
    return " · ".join((names[move], *notes))


def _wins(share: float, tr: Translator) -> str:
    # Only a certainty may read 0 or 100.
    percent = round(share * 100) if share in (0, 1) else min(99, max(1, round(share * 100)))
    return tr("wins {percent}%", percent=percent)


def warning(game: Game, move: Move, tr: Translator) -> str:
    if caution(game, move) is Caution.WAKES:
        return tr("This would take the Story Deck’s last card, and you would wake with a start.")
    if costs_the_ending(game, move):
        return tr("After this, too few cards would be left to reach the ending.")
    return ""


def refusal_words(refusal: IllegalMove, game: Game, tr: Translator) -> str:
    card = card_name(refusal.move.card, tr) if isinstance(refusal.move, Reveal) else ""
    return {
        Reason.DREAM_IS_OVER: tr("This dream is over."),
        Reason.NOT_NOW: f"{tr('Not now.')} {guidance(game, tr)}",
        Reason.FIRST_CARD_GOES_FIRST: tr("The face-up card goes first."),
        Reason.FIRST_CARD_NEVER_ON_FEAR: tr(
            "The first card never goes on Fear. Choose Hope or Strength."
        ),
        Reason.FIELD_IS_TAKEN: tr("A card lies there already. Choose an empty field."),
        Reason.ALREADY_TRIED_AGAIN: tr("You may Try Again only once in a Challenge."),
        Reason.TRY_AGAIN_COMES_FIRST: tr("The die comes only after Try Again."),
        Reason.CARD_IS_OUT: tr("That card is out already: {card}.", card=card),
        Reason.NO_JOKER_HERE: tr("A joker cannot turn up here."),
        Reason.ANOTHER_CARD_LIES_THERE: tr("Another card lies there."),
        Reason.OUT_OF_RANGE: tr("That number is not possible here."),
    }[refusal.reason]


def deck_title(game: Game, tr: Translator) -> str:
    if game.awaits_first_verdict and not deck_note(game, tr):
        return tr("Story Deck")
    return f"{tr('Story Deck')} · {game.deck_count}"


def deck_note(game: Game, tr: Translator) -> str:
    """Only when two more losses could put the ending out of reach."""
    if game.spare >= 2 * (TRY_AGAIN_COST + DIE_COST):
        return ""
    if game.spare < 0:
        return tr("{number} short of the ending", number=-game.spare)
    return tr("{number} to spare", number=game.spare)


def rule_that_bites(game: Game, tr: Translator) -> str:
    now = game.challenges[-1]
    red_adds = tr("A red card on Strength adds Hope.")
    if not (verdict := now.verdict):
        first = now.drawn[0] if now.drawn and now.laid[0] is not Kind.HOPE else None
        adds = now.kind is Kind.STRENGTH and first and first.is_red and not first.is_face
        return red_adds if adds and not now.first_try else ""
    if verdict.basis is not Basis.VALUES:
        return ""
    rules = [red_adds] if verdict.adds_hope else []
    if verdict.shortfall == 1:
        rules.append(tr("A tie loses."))
    if not verdict.won and now.kind is Kind.FEAR:
        rules.append(tr("Against Fear there is no second try."))
    if now.first_try and now.phase in (Phase.FAILED, Phase.ROLLING):
        rules.append(_die_must_show(verdict.shortfall, tr))
    return " ".join(rules)


def _die_must_show(least: int, tr: Translator) -> str:
    if least not in DIE_FACES:
        return tr("Even a 6 on the die would not be enough.")
    if least == DIE_FACES[0]:
        return tr("Any roll of the die will do.")
    if least == DIE_FACES[-1]:
        return tr("The die must show a 6.")
    return tr("The die must show {number} or more.", number=least)


def field_note(game: Game, field: Kind, tr: Translator, *, odds: bool) -> str:
    now = game.current
    if now and now.phase is Phase.FIRST_CARD and (first := now.drawn[0]):
        if field is Kind.FEAR:
            return ""
        share, lines = chance(game, Lay(0, field)), [_worth(game, first, field, tr)]
        if odds and share is not None:
            lines[0] += f" · {_wins(share, tr)}"
        if lines[0] and better_field(game) is field:
            lines.append(f"» {tr('better odds')} «")
        return "\n".join(lines)
    card = now.card_on(field) if now else None
    return _worth(game, card, field, tr) if card else ""


def _worth(game: Game, card: Card, field: Kind, tr: Translator) -> str:
    if card.is_joker and game.options.jokers is Jokers.OWN_RULE:
        return ""
    if card.is_face:
        return role_name(role_on(card, field), tr)
    now = game.challenges[-1]
    adds = now.verdict.adds_hope if now.verdict else now.kind is Kind.STRENGTH and card.is_red
    if adds and field is Kind.STRENGTH:
        return tr("{number} + Hope", number=worth(card, field))
    choosing = now.phase is Phase.FIRST_CARD
    if choosing and not card.is_joker and card.suit is not FIELD_SUITS[field]:
        return tr("other suit: {number}", number=worth(card, field))
    return tr("worth {number}", number=worth(card, field))


def field_spoken(game: Game, field: Kind, tr: Translator, *, odds: bool) -> str:
    now = game.current
    if now is None or now.slot_on(field) is None:
        holds = tr("empty")
    else:
        holds = card_name(card, tr) if (card := now.card_on(field)) else tr("a face-down card")
    note = field_note(game, field, tr, odds=odds).replace("» ", "").replace(" «", "")
    if field is Kind.FEAR and game.phase is Phase.FIRST_CARD:
        note = tr("not for this card")  # The eye has its broken outline.
    return ", ".join((f"{field_name(field, tr)}: {holds}", *note.splitlines()))


def hand_spoken(game: Game, slot: int, tr: Translator) -> str:
    if card := game.challenges[-1].drawn[slot]:
        return tr("In hand: {card}", card=card_name(card, tr))
    return tr("In hand: face-down card {number}", number=slot or 1)


def end_words(end: End, tr: Translator) -> str:
    return {
        End.ENDING: tr("The Journey is over, and the dream has one thing left to tell."),
        End.DECK_RAN_OUT: tr("The last card leaves the Story Deck, and you wake with a start."),
        End.CHOSE_TO_WAKE: tr("You open your eyes before the dream is done."),
    }[end]
