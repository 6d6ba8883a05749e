"""The player's own pictures on their way into a book.

Typst keeps every photo unpacked, at twenty times its file's size. So it is given tiny stand-ins,
and the photos take their places in the finished PDF.
"""

import struct
from collections.abc import Mapping
from io import BytesIO
from typing import TYPE_CHECKING, Any, NamedTuple

from PIL import Image, ImageOps

if TYPE_CHECKING:
    from pypdf import PdfWriter

_ORIENTATION = 0x0112
_PNG_SIGNATURE_BYTES = 8


class Photo(NamedTuple):
    data: bytes
    suffix: str
    width: int
    height: int


def upright(data: bytes) -> Photo | None:
    """As a JPEG or a PNG that every format shows alike. None if it is damaged."""
    try:
        picture: Image.Image = Image.open(BytesIO(data))
        size, jpeg = picture.size, picture.format == "JPEG"
        usual = (jpeg or picture.format == "PNG") and picture.mode in ("RGB", "RGBA", "L")
        if usual and picture.getexif().get(_ORIENTATION, 1) == 1:
            picture.draft(None, (1, 1))  # Finds a cut-off JPEG at a fraction of the cost.
            picture.load()
        else:
            picture, out = ImageOps.exif_transpose(picture), BytesIO()
            picture.convert("RGB" if jpeg else "RGBA").save(out, "JPEG" if jpeg else "PNG")
            data, size = out.getvalue(), picture.size
    except (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError):
        return None
    return Photo(data, "jpg" if jpeg else "png", *size)


def is_photo(file: str) -> bool:
    return not file.endswith(".svg")


def with_stand_ins(files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {file: _stand_in(file) if is_photo(file) else data for file, data in files.items()}


def _stand_in(file: str) -> bytes:
    """Typst copies a JPEG as it is, so this one can be found again by its comment."""
    out = BytesIO()
    Image.new("RGB", (1, 1)).save(out, "JPEG", comment=file)
    return out.getvalue()


def swap_in(pdf: "PdfWriter", files: Mapping[str, bytes]) -> None:
    from pypdf.generic import DictionaryObject, NameObject, NumberObject, StreamObject

    photos = {_stand_in(file): data for file, data in files.items() if is_photo(file)}
    for image in (image for page in pdf.pages if photos for image in _images_in(page)):
        if image.get("/Width") != 1 or not (data := photos.pop(StreamObject.get_data(image), None)):
            continue
        picture = Image.open(BytesIO(data))
        grey = picture.format == "JPEG" and picture.mode == "L"
        image[NameObject("/Width")], image[NameObject("/Height")] = map(NumberObject, picture.size)
        image[NameObject("/ColorSpace")] = NameObject("/DeviceGray" if grey else "/DeviceRGB")
        if picture.format == "PNG":
            data = _rows_on_white(picture)
            rows = {"/Predictor": 15, "/Colors": 3, "/Columns": picture.width}
            image[NameObject("/Filter")] = NameObject("/FlateDecode")
            image[NameObject("/DecodeParms")] = DictionaryObject(
                {NameObject(name): NumberObject(value) for name, value in rows.items()}
            )
        StreamObject.set_data(image, data)  # The bytes are encoded already.


def _images_in(page: Any) -> list[Any]:  # noqa: ANN401
    resources = page["/Resources"]
    return (
        [o.get_object() for o in resources["/XObject"].values()] if "/XObject" in resources else []
    )


def _rows_on_white(picture: Image.Image) -> bytes:
    """A PDF takes a PNG's compressed rows as they are."""
    paper, out = Image.new("RGBA", picture.size, "white"), BytesIO()
    paper.alpha_composite(picture.convert("RGBA"))
    paper.convert("RGB").save(out, "PNG", compress_level=3)
    out.seek(_PNG_SIGNATURE_BYTES)
    rows = []
    while head := out.read(8):
        length, kind = struct.unpack(">I4s", head)
        body = out.read(length + 4)[:length]
        if kind == b"IDAT":
            rows.append(body)
    return b"".join(rows)
