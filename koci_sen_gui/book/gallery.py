"""Every picture of one dream's book: the drawings and the player's own."""

from collections.abc import Mapping
from hashlib import sha256

from koci_sen_gui import art
from koci_sen_gui.art.drawings import size_of
from koci_sen_gui.art.light import night_colour
from koci_sen_gui.art.outlines import outlined_svg
from koci_sen_gui.art.palette import BRASS
from koci_sen_gui.book import vignettes
from koci_sen_gui.book.model import Image
from koci_sen_gui.book.options import BookOptions
from koci_sen_gui.book.photos import Photo, upright
from koci_sen_gui.book.text import Cleaner
from koci_sen_gui.i18n import Translator
from koci_sen_gui.rules import Card
from koci_sen_gui.rules.game import Challenge
from koci_sen_gui.story import wording
from koci_sen_gui.story.cast import Member, arrivals_in
from koci_sen_gui.story.descriptions import described, portrait_described
from koci_sen_gui.story.dream import Dream, Step
from koci_sen_gui.story.looks import cat_look, look
from koci_sen_gui.story.pictures import Pictures

_STAGE, _LANDMARK = (170, 1030), (0, 800)
"""Where the cat stands with a scene in a composed picture, and where with its Place alone."""
_AIR = 24
_Company = tuple[art.Cat, list[art.Drawing]]


class Gallery:
    def __init__(
        self,
        dream: Dream,
        pictures: Mapping[str, bytes],
        options: BookOptions,
        clean: Cleaner,
        files: dict[str, bytes],
    ) -> None:
        """Whatever is asked for is put into `files`."""
        self._dream, self._own, self._options = dream, pictures, options
        self._clean, self._files = clean, files
        self.tr = Translator(options.language)
        # A photo has no outline, so the drawing that it replaced comes back.
        self._pictures = Pictures(dream) if options.outlined else Pictures(dream, pictures.get)
        self._look = art.CatLook(*cat_look(dream))
        self._door = art.door_name(look(dream, "door_what"))
        self._opened: dict[str, Photo | None] = {}

    @property
    def night(self) -> str:
        return night_colour(art.Light(self._dream.pack))

    def cover(self, *, at_the_door: bool = False) -> Image:
        composition = self._pictures.cover()
        if at_the_door and composition.cat:
            composition = composition._replace(scene=self._door)
        alt = described(self._dream, composition, self.tr)
        return self._drawing(art.book_cover_svg(composition), alt)

    def chapter(self, key: str) -> Image:
        return self._composed(self._pictures.chapter(key))

    def threshold(self) -> Image:
        """The Door, standing in the dream's own Place."""
        return self._composed(self._pictures.chapter(Step.PLACE)._replace(scene=self._door))

    def _composed(self, composition: art.Composition) -> Image:
        left, right = _STAGE if composition.scene or composition.figures else _LANDMARK
        for _, _, rect in art.foreground(composition):
            left = max(0, min(left, round(rect.x) - _AIR))
            right = min(art.WIDTH, max(right, round(rect.x + rect.width) + _AIR))
        alt = described(self._dream, composition, self.tr)
        image = self._drawing(art.picture_svg(composition), alt)
        return Image(image.file, image.alt, image.ratio, (left / art.WIDTH, right / art.WIDTH))

    def spot(self, key: str) -> Image:
        if key == Step.DREAMER:
            return self._drawing(
                vignettes.moon(), self.tr("A crescent moon and a star"), weight=1.8
            )
        found = self._pictures.scene_at(key)
        cat, others = self._after_a_scene(*found) if found else self._after_a_step(key)
        alt = self.tr("The cat, in company") if others else self.tr("The cat")
        return self._drawing(vignettes.company(cat, others), alt, weight=1.8)

    def _after_a_scene(self, number: int, challenge: Challenge) -> _Company:
        """With whoever came in it. Otherwise the cat sits by the card, or walks on, by turns."""
        cat = self._pictures.cat_after(challenge)
        if come := [a.member for a in arrivals_in(self._dream, number)]:
            return cat, [self._pictures.figure(member).drawing for member in come]
        if number % 2 and challenge.card:
            return cat, [challenge.card]
        return cat._replace(pose="walking"), []

    def _after_a_step(self, key: str) -> _Company:
        sitting = art.Cat(self._look)
        match key:
            case Step.JOURNEY:
                return sitting, [one.card for one in self._dream.game.challenges if one.card]
            case Step.CAT:
                return sitting._replace(mood="glad"), []
            case Step.ENCOUNTER:
                return sitting, [one.drawing for one in self._pictures.chapter(key).figures]
        return art.Cat(self._look, "walking", "calm" if key == Step.DOOR else "glad"), []

    def cat(self, pose: str) -> Image:
        svg = vignettes.company(art.Cat(self._look, pose))
        return self._drawing(svg, self.tr("The cat"), weight=1.8)

    def emblem(self) -> Image:
        svg = vignettes.at_the_door(art.Cat(self._look), self._door)
        return self._drawing(svg, self.tr("The cat at its Door"), weight=2)

    def endpaper(self) -> Image:
        return self._drawing(vignettes.endpaper(), "", weight=1.2)

    def portrait(self, member: Member) -> Image:
        alt = portrait_described(self._pictures, member, self.tr)
        return self._drawing(self._pictures.portrait_svg(member), alt, weight=1)

    def ornament(self) -> Image:
        return self._kept(art.ornament_svg("#000" if self._options.outlined else BRASS), "* * *")

    def die(self, value: int) -> Image:
        return self._kept(art.die_svg(value), self.tr("die {number}", number=value))

    def card(self, card: Card | None) -> Image:
        """None is a card's back."""
        if card is None:
            back = art.outlined_back_svg() if self._options.outlined else art.back_svg()
            return self._kept(back, self.tr("A card lying face down"))
        corner = wording.corner(card, self.tr)
        svg = art.card_svg(card, corner, four_colour=self._options.four_colour)
        return self._drawing(svg, wording.card_name(card, self.tr), weight=3.2)

    def picture(self, name: str, caption: str) -> tuple[Image, int] | None:
        """The player's picture and its width in pixels; None if it is missing or damaged."""
        if name not in self._opened:
            self._opened[name] = upright(self._own.get(name, b""))
        if not (photo := self._opened[name]):
            return None
        file, alt = self._keep(photo.data, photo.suffix), caption or self.tr("A picture")
        return Image(file, alt, photo.width / photo.height), photo.width

    def _drawing(self, svg: str, alt: str, weight: float = 2.6) -> Image:
        """`weight` is that of its lines, if the book is in outline."""
        traced = outlined_svg(svg, weight=weight) if self._options.outlined else svg
        return self._kept(traced, alt)

    def _kept(self, svg: str, alt: str) -> Image:
        width, height = size_of(svg)
        return Image(self._keep(svg.encode(), "svg"), self._clean.line(alt), width / height)

    def _keep(self, data: bytes, suffix: str) -> str:
        name = f"{sha256(data).hexdigest()[:12]}.{suffix}"
        self._files[name] = data
        return name
