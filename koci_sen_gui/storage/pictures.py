"""Taking in a player's picture: upright, in sRGB, scaled for print, and without its metadata."""

import hashlib
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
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

_PROFILE_MODES = {"RGB ": "RGB", "GRAY": "L", "CMYK": "CMYK"}


def prepare_file(path: Path) -> tuple[str, bytes]:
    try:
        _check_size(path.stat().st_size, path.name)
        data = path.read_bytes()
    except OSError as error:
        raise unreadable(path.name, error) from None
    return prepare(data, path.name)


def prepare(data: bytes, name: str) -> tuple[str, bytes]:
    """The dream's own copy of a picture, and the file name to keep it under."""
    try:
        source = opened(data, name)
    except Refusal as refusal:
        raise _other_format(data, name) or refusal from None
    photo = source.format in ("JPEG", "MPO", "WEBP", "AVIF")
    with _decoding(name):
        source.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
        picture = ImageOps.exif_transpose(source)
        if picture.mode.startswith("I"):  # Converting 16-bit grey would clip it to white.
            picture = picture.convert("I").point(lambda level: level / 256)
        if picture.mode != "CMYK":  # Its profile needs the inks.
            picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
        picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        picture = _in_srgb(picture, source)
        picture.info.clear()
        suffix, out = "jpg" if photo and picture.mode == "RGB" else "png", BytesIO()
        picture.save(out, "JPEG" if suffix == "jpg" else "PNG", quality=90)
    return f"{hashlib.sha256(out.getvalue()).hexdigest()[:24]}.{suffix}", out.getvalue()


def _in_srgb(picture: Image.Image, source: Image.Image) -> Image.Image:
    """A profile that is damaged, or is for another kind of picture, is ignored as viewers do."""
    if embedded := source.info.get("icc_profile"):
        from PIL import ImageCms

        with suppress(OSError, ImageCms.PyCMSError):
            profile = ImageCms.ImageCmsProfile(BytesIO(embedded))
            mode = "CMYK" if source.mode == "CMYK" else Image.getmodebase(source.mode)
            if _PROFILE_MODES.get(profile.profile.xcolor_space) == ("RGB" if mode == "P" else mode):
                colours = picture.convert(_PROFILE_MODES[profile.profile.xcolor_space])
                srgb = ImageCms.createProfile("sRGB")
                converted = ImageCms.buildTransform(profile, srgb, colours.mode, "RGB").apply(
                    colours
                )
                if picture.mode == "RGBA":
                    converted.putalpha(picture.getchannel("A"))
                return converted
    return picture.convert("RGB") if picture.mode == "CMYK" else picture


def opened(data: bytes, name: str, formats: tuple[str, ...] = FORMATS) -> Image.Image:
    """Reads the header alone, so a picture past the limits is refused before it is unpacked."""
    _check_size(len(data), name)
    with _decoding(name):
        picture = Image.open(BytesIO(data), formats=formats)
    if picture.width * picture.height > MOST_PIXELS:
        raise too_many_pixels(name)
    return picture


@contextmanager
def _decoding(name: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            yield
    except Image.DecompressionBombError:
        raise too_many_pixels(name) from None
    except Exception:  # Pillow's decoders have no common error.
        raise _not_a_picture(name) from None


def _other_format(data: bytes, name: str) -> Refusal | None:
    suffix = Path(name).suffix.lower()
    if suffix in (".heic", ".heif") or (data[4:8] == b"ftyp" and b"hei" in data[8:32]):
        return Refusal(
            later(
                "“{name}” is a HEIC photo, which Koci sen cannot read. Open it in your photo "
                "viewer, save it as a JPEG, and add that.",
                name=name,
            )
        )
    if suffix in (".svg", ".svgz") or b"<svg" in data[:1000]:
        return Refusal(
            later(
                "“{name}” is an SVG drawing, which Koci sen cannot read. Export it as a PNG from "
                "a drawing program, and add that.",
                name=name,
            )
        )
    return None


def too_many_pixels(name: str) -> Refusal:
    return Refusal(later("“{name}” is too large: the limit is 100 megapixels.", name=name))


def _check_size(size: int, name: str) -> None:
    if size > MOST_BYTES:
        raise Refusal(later("“{name}” is too large: the limit for a picture is 50 MB.", name=name))


def _not_a_picture(name: str) -> Refusal:
    return Refusal(
        later("“{name}” is damaged or is not a picture, such as a JPEG or a PNG.", name=name)
    )
