"""Edits to what a dream starts from, and to its closing line."""

from typing import NamedTuple

from koci_sen_gui.rules.game import Options
from koci_sen_gui.story import again, setup
from koci_sen_gui.story.dream import Dream, Line, Step
from koci_sen_gui.story.edits.base import Edit, Touched
from koci_sen_gui.story.play import Play
from koci_sen_gui.tables.pack import Text


class SetUpLine(NamedTuple):
    step: Step
    number: int

    def of(self, dream: Dream) -> Line:
        return dream.lines[self.step][self.number]


class ClosingLine(NamedTuple):
    table: str

    def of(self, dream: Dream) -> Line:
        return dream.closings.get(self.table) or Line(self.table)


LineAddress = SetUpLine | ClosingLine


class ChoosePack(Edit[None], frozen=True):
    pack: str
    touches = Touched.LINES

    def apply(self, play: Play) -> None:
        setup.choose_pack(play.dream, play.roller, self.pack)


class DreamAgain(Edit[None], frozen=True):
    earlier: Dream
    pack: str
    touches = Touched.LINES

    def apply(self, play: Play) -> None:
        again.dream_again(play.dream, play.roller, self.earlier, self.pack)


class StartAfresh(Edit[None], frozen=True):
    touches = Touched.LINES | Touched.STEP

    def apply(self, play: Play) -> None:
        again.start_afresh(play.dream, play.roller)


class ChooseTale(Edit[None], frozen=True):
    with_tale: bool
    touches = Touched.LINES

    def apply(self, play: Play) -> None:
        setup.choose_tale(play.dream, play.roller, self.with_tale)


class UseRealCards(Edit[None], frozen=True):
    real: bool
    touches = Touched.LINES

    def apply(self, play: Play) -> None:
        play.dream.real_cards = self.real


class SetOptions(Edit[None], frozen=True):
    options: Options
    touches = Touched.LINES

    def apply(self, play: Play) -> None:
        play.dream.options = self.options


class GoToStep(Edit[None], frozen=True):
    step: Step
    touches = Touched.STEP

    def apply(self, play: Play) -> None:
        setup.go_to(play.dream, self.step)


class Surprise(Edit[None], frozen=True):
    touches = Touched.STEP

    def apply(self, play: Play) -> None:
        setup.surprise(play.dream)


class WriteLine(Edit[None], frozen=True):
    """A picked row brings its own picture; under typed words a chosen one stays."""

    address: LineAddress
    text: Text
    row: str = ""
    touches = Touched.LINES

    def apply(self, play: Play) -> None:
        line = self.address.of(play.dream)
        line.text, line.row = self.text, self.row
        if isinstance(self.address, ClosingLine):
            play.dream.closings[self.address.table] = line
        if self.row:
            play.dream.looks.pop(line.table, None)
        play.follow_set_up()


class RollLine(Edit[None], frozen=True):
    address: LineAddress
    touches = Touched.LINES

    def apply(self, play: Play) -> None:
        line = self.address.of(play.dream)
        rolled = play.roller.line(line.table, avoid=(line.row,))
        WriteLine(self.address, rolled.text, rolled.row).apply(play)


class HeadLine(Edit[None], frozen=True):
    address: SetUpLine
    heading: str
    touches = Touched.LINES

    def apply(self, play: Play) -> None:
        self.address.of(play.dream).heading = self.heading


class AddLine(Edit[None], frozen=True):
    step: Step
    touches = Touched.LINES

    def apply(self, play: Play) -> None:
        play.dream.lines.setdefault(self.step, []).append(Line())


class AddRolledLine(Edit[None], frozen=True):
    step: Step
    table: str
    touches = Touched.LINES

    def apply(self, play: Play) -> None:
        setup.add_rolled_line(play.dream, play.roller, self.step, self.table)


class RemoveLine(Edit[None], frozen=True):
    address: SetUpLine
    touches = Touched.LINES

    def apply(self, play: Play) -> None:
        del play.dream.lines[self.address.step][self.address.number]


class Borrow(Edit[None], frozen=True):
    """The dreamer or the cat of an earlier dream."""

    earlier: Dream
    step: Step
    touches = Touched.LINES

    def apply(self, play: Play) -> None:
        setup.borrow(play.dream, self.earlier, self.step)


class ChooseLook(Edit[None], frozen=True):
    table: str
    look: str
    touches = Touched.LINES

    def apply(self, play: Play) -> None:
        play.dream.looks[self.table] = self.look
