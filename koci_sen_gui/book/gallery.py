"""Every picture of one book: the drawings and the player's own."""

from collections.abc import Mapping
from hashlib import sha256
from io import BytesIO

from koci_sen_gui import art
from koci_sen_gui.art.palette import BRASS, INK, PAPER
from koci_sen_gui.art.suits import WASHES
from koci_sen_gui.book.model import Image
from koci_sen_gui.book.options import BookOptions
from koci_sen_gui.i18n import Translator
from koci_sen_gui.rules import Card
from koci_sen_gui.story import wording
from koci_sen_gui.story.cast import Member
from koci_sen_gui.story.dream import Dream, Step
from koci_sen_gui.story.looks import cat_look, look

_ORIENTATION = 0x0112


class Gallery:
    def __init__(self, dream: Dream, pictures: Mapping[str, bytes], options: BookOptions) -> None:
        self.files: dict[str, bytes] = {}
        self._pictures, self._options = pictures, options
        self.tr = Translator(options.language)
        self._cat, self._door = art.CatLook(*cat_look(dream)), look(dream, "door_what")
        self._opened: dict[str, tuple[str, int, int] | None] = {}

    def cover(self) -> Image:
        svg = art.cover_svg(self._cat, self._door, ink_saving=self._options.ink_saving)
        return self._drawing(svg, self.tr("The cat at its Door"))

    def cat(self, pose: str) -> Image:
        return self._drawing(art.cat_svg(self._cat, pose), self.tr("The cat"))

    def door(self) -> Image:
        return self._drawing(art.door_svg(self._door), self.tr("The Door"))

    def ornament(self) -> Image:
        return self._drawing(art.ornament_svg(INK if self._options.ink_saving else BRASS), "* * *")

    def die(self, value: int) -> Image:
        return self._drawing(art.die_svg(value), self.tr("die {number}", number=value))

    def card(self, card: Card | None) -> Image:
        """None is a card's back."""
        if card is None:
            back = art.outlined_back_svg() if self._options.ink_saving else art.back_svg()
            return self._drawing(back, self.tr("A card lying face down"))
        corner = wording.corner(card, self.tr)
        svg = art.card_svg(card, corner, four_colour=self._options.four_colour)
        if self._options.ink_saving:
            for tint in (PAPER, *WASHES.values()):
                svg = svg.replace(tint, "#ffffff")
        return self._drawing(svg, wording.card_name(card, self.tr))

    def member(self, member: Member) -> Image:
        if member.card:
            return self.card(member.card)
        role = wording.role_name(member.role, self.tr)
        if member.key == Step.CAT:
            return self._drawing(art.portrait_svg(self._cat), role)
        emblem = member.role if member.role in art.ROLES else "stranger"
        return self._drawing(art.emblem_svg(emblem), role)

    def picture(self, name: str, caption: str) -> tuple[Image, int] | None:
        """The player's picture and its width in pixels; None if it is missing or damaged."""
        if name not in self._opened:
            self._opened[name] = self._open(self._pictures.get(name, b""))
        if not (opened := self._opened[name]):
            return None
        file, width, height = opened
        return Image(file, caption or self.tr("A picture"), width / height), width

    def _open(self, data: bytes) -> tuple[str, int, int] | None:
        from PIL import Image as Raster
        from PIL import ImageOps

        try:
            picture: Raster.Image = Raster.open(BytesIO(data))
            size, jpeg = picture.size, picture.format == "JPEG"
            usual = (jpeg or picture.format == "PNG") and picture.mode in ("RGB", "RGBA", "L")
            if usual and picture.getexif().get(_ORIENTATION, 1) == 1:
                picture.draft(None, (1, 1))  # Finds a cut-off JPEG at a fraction of the cost.
                picture.load()
            else:
                picture, out = ImageOps.exif_transpose(picture), BytesIO()
                picture.convert("RGB" if jpeg else "RGBA").save(out, "JPEG" if jpeg else "PNG")
                data, size = out.getvalue(), picture.size
        except (OSError, ValueError, SyntaxError, EOFError, Raster.DecompressionBombError):
            return None
        return self._keep(data, "jpg" if jpeg else "png"), *size

    def _drawing(self, svg: str, alt: str) -> Image:
        *_, width, height = svg.split('viewBox="', 1)[1].split('"', 1)[0].split()
        return Image(self._keep(svg.encode(), "svg"), alt, float(width) / float(height))

    def _keep(self, data: bytes, suffix: str) -> str:
        name = f"{sha256(data).hexdigest()[:12]}.{suffix}"
        self.files[name] = data
        return name
