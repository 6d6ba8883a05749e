"""The player's own pictures, made small enough to set into a composed one."""

import io
from base64 import b64encode
from collections.abc import Callable

from koci_sen_gui.art import Photo

Reader = Callable[[str], bytes | None]
"""The bytes of one of a dream's pictures. None or an `OSError` means that it is gone."""

_KEPT = 8
_latest: dict[tuple[str, tuple[int, int], bool], Photo] = {}


def photo(name: str, read: Reader, size: tuple[int, int], *, crop: bool) -> Photo | None:
    """Cropped to `size`, or whole within it. None for a file that is gone or damaged."""
    key = name, size, crop  # The name is the file's hash.
    if key not in _latest:
        try:
            if not (data := read(name)):
                return None
            _latest[key] = _scaled(data, size, crop)
        except (OSError, SyntaxError, ValueError):
            return None
        if len(_latest) > _KEPT:
            del _latest[next(iter(_latest))]
    return _latest[key]


def _scaled(data: bytes, size: tuple[int, int], crop: bool) -> Photo:
    from PIL import Image, ImageOps

    with Image.open(io.BytesIO(data), formats=("JPEG", "PNG")) as source:
        source.draft("RGB", size)
        mode, kind = ("RGBA", "png") if source.has_transparency_data else ("RGB", "jpeg")
        image = (ImageOps.fit if crop else ImageOps.contain)(source.convert(mode), size)
    image.save(out := io.BytesIO(), kind, quality=85)
    return Photo(f"data:image/{kind};base64,{b64encode(out.getvalue()).decode()}", *image.size)
