"""Taking in a player's picture: upright, scaled for print, and without its metadata."""

import hashlib
import warnings
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from koci_sen_gui.files import unreadable
from koci_sen_gui.i18n import Refusal, later

MOST_BYTES = 50_000_000
MOST_PIXELS = 100_000_000
LONGEST_SIDE = 2400
"""An A4 text block at 300 dots an inch, near enough."""
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".avif")

_UNREADABLE = (OSError, ValueError, SyntaxError, EOFError)


def prepare_file(path: Path) -> tuple[str, bytes]:
    try:
        _check_size(path.stat().st_size, path.name)
        data = path.read_bytes()
    except OSError as error:
        raise unreadable(path.name, error) from None
    return prepare(data, path.name)


def prepare(data: bytes, name: str) -> tuple[str, bytes]:
    """The dream's own copy of a picture, and the file name to keep it under."""
    source = opened(data, name)
    photo = source.format in ("JPEG", "MPO", "WEBP", "AVIF")
    try:
        source.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
        picture = ImageOps.exif_transpose(source)
        if picture.mode.startswith("I"):  # Converting 16-bit grey would clip it to white.
            picture = picture.convert("I").point(lambda level: level / 256)
        picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
        picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    except _UNREADABLE:
        raise _not_a_picture(name) from None
    picture.info.clear()
    suffix, out = "jpg" if photo and picture.mode == "RGB" else "png", BytesIO()
    picture.save(out, "JPEG" if suffix == "jpg" else "PNG", quality=90)
    return f"{hashlib.sha256(out.getvalue()).hexdigest()[:24]}.{suffix}", out.getvalue()


def opened(data: bytes, name: str, formats: tuple[str, ...] = FORMATS) -> Image.Image:
    """Reads the header alone, so a picture past the limits is refused before it is unpacked."""
    _check_size(len(data), name)
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            picture = Image.open(BytesIO(data), formats=formats)
    except Image.DecompressionBombError:
        raise too_many_pixels(name) from None
    except _UNREADABLE:
        raise _not_a_picture(name) from None
    if picture.width * picture.height > MOST_PIXELS:
        raise too_many_pixels(name)
    return picture


def too_many_pixels(name: str) -> Refusal:
    return Refusal(later("“{name}” is too large: the limit is 100 megapixels.", name=name))


def _check_size(size: int, name: str) -> None:
    if size > MOST_BYTES:
        raise Refusal(later("“{name}” is too large: the limit for a picture is 50 MB.", name=name))


def _not_a_picture(name: str) -> Refusal:
    return Refusal(
        later("“{name}” is damaged or is not a picture, such as a JPEG or a PNG.", name=name)
    )
