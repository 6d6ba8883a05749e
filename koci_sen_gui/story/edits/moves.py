"""Edits made at the table: moves, their undo, and questions to the cat."""

from koci_sen_gui.i18n import Translator
from koci_sen_gui.rules import Card
from koci_sen_gui.rules.moves import Move
from koci_sen_gui.story import oracle
from koci_sen_gui.story.dream import Draft
from koci_sen_gui.story.edits.base import Edit, Touched
from koci_sen_gui.story.play import Play
from koci_sen_gui.tables.pack import Row, Scene


class MakeMoves(Edit[None], frozen=True):
    """One action of the player's. Raises `IllegalMove`, and then changes nothing."""

    moves: tuple[Move, ...]
    touches = Touched.GAME

    def apply(self, play: Play) -> None:
        play.move(*self.moves)


class LayOutJourney(Edit[None], frozen=True):
    """Which real cards lie face up. It can be put right until the first is played."""

    cards: tuple[Card, ...]
    touches = Touched.GAME

    def apply(self, play: Play) -> None:
        if not play.dream.played:
            play.dream.history.clear()
            play.dream.typed_journey = self.cards


class UndoMove(Edit[None], frozen=True):
    touches = Touched.GAME

    def apply(self, play: Play) -> None:
        play.undo()


class RedoMove(Edit[None], frozen=True):
    touches = Touched.GAME

    def apply(self, play: Play) -> None:
        play.redo()


class SwapScene(Edit[bool], frozen=True):
    """False when the pack has no other."""

    touches = Touched.GAME

    def apply(self, play: Play) -> bool:
        return play.swap_scene()


class DraftScene(Edit[None], frozen=True):
    card: str
    draft: Draft
    touches = Touched.UNSEEN

    def apply(self, play: Play) -> None:
        play.dream.drafts[self.card] = self.draft


class ReadFromBook(Edit[None], frozen=True):
    scene: Scene
    touches = Touched.GAME

    def apply(self, play: Play) -> None:
        play.read_from_book(self.scene)


class AskForNudge(Edit[str], frozen=True):
    language: str
    touches = Touched.UNSEEN

    def apply(self, play: Play) -> str:
        return oracle.nudge(play, Translator(self.language))


class AskYesOrNo(Edit[str], frozen=True):
    language: str
    touches = Touched.UNSEEN

    def apply(self, play: Play) -> str:
        return oracle.yes_or_no(play, Translator(self.language))


class RollOnTable(Edit[str], frozen=True):
    table: str
    rows: dict[str, Row]
    language: str
    touches = Touched.UNSEEN

    def apply(self, play: Play) -> str:
        return oracle.roll_on(play, self.table, self.rows, Translator(self.language))
