"""SVG text as pixels. The latest pictures are kept in memory, and on disk for the next launch."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from zlib import adler32, crc32

import msgspec
from PySide6.QtCore import QByteArray, Qt, qVersion
from PySide6.QtGui import QImage, QPainter, QPixmap

from koci_sen_gui.files import write_atomically

CACHE_FILE = "art.cache"
_MOST_PICTURES = 96
_MOST_PIXELS = 2_500_000
_FORMAT = QImage.Format.Format_ARGB32_Premultiplied

_Request = tuple[str, int, int, float]
_latest: dict[_Request, QPixmap] = {}
"""The one used longest ago comes first."""
_backdrop: dict[_Request, QPixmap] = {}
"""Never more than one: each is as large as all the cards together, and seldom comes back."""
_place: dict[_Request, QPixmap] = {}
"""What the backdrop was drawn over, which the next one will be too."""
_from_disk: dict[str, memoryview] = {}


def svg_pixmap(svg: str, width: float, height: float, ratio: float) -> QPixmap:
    request = _request(svg, width, height, ratio)
    if (pixmap := _latest.pop(request, None)) is None:
        pixmap = _kept(request) or _drawn(request)
        _make_room()
    _latest[request] = pixmap
    return pixmap


def backdrop_pixmap(place: str, svg: str, width: float, height: float, ratio: float) -> QPixmap:
    """`svg` drawn over `place`."""
    whole, under, over = (_request(one, width, height, ratio) for one in (place + svg, place, svg))

    def drawn() -> QPixmap:
        return _drawn(over, _only(_place, under, lambda: _drawn(under)))

    return _only(_backdrop, whole, lambda: _kept(whole) or drawn())


def _only(kept: dict[_Request, QPixmap], request: _Request, make: Callable[[], QPixmap]) -> QPixmap:
    if request not in kept:
        kept.clear()
        kept[request] = make()
    return kept[request]


def _request(svg: str, width: float, height: float, ratio: float) -> _Request:
    return svg, max(1, round(width * ratio)), max(1, round(height * ratio)), ratio


def read_cache(data_folder: Path) -> None:
    """It only saves time, so one that cannot be read is as good as none."""
    with suppress(OSError, msgspec.DecodeError, UnicodeError):
        data = (data_folder / CACHE_FILE).read_bytes()
        _from_disk.update(msgspec.msgpack.decode(data, type=dict[str, memoryview]))


def release_cache() -> None:
    _from_disk.clear()


def forget_pictures() -> None:
    _latest.clear()
    _backdrop.clear()
    _place.clear()


def write_cache(data_folder: Path) -> None:
    kept = _latest | _backdrop
    images = {_name(r): pixmap.toImage().convertToFormat(_FORMAT) for r, pixmap in kept.items()}
    data = msgspec.msgpack.encode({name: image.constBits() for name, image in images.items()})
    with suppress(OSError):
        write_atomically(data_folder / CACHE_FILE, data)


def _name(request: _Request) -> str:
    """It follows from the drawing itself, so new art never meets an old picture."""
    svg, width, height = request[0].encode(), request[1], request[2]
    return f"{crc32(svg):x}-{adler32(svg):x} {width}x{height} Qt {qVersion()}"


def _kept(request: _Request) -> QPixmap | None:
    _, width, height, ratio = request
    pixels = _from_disk.get(_name(request), b"") if _from_disk else b""
    if len(pixels) != width * height * 4:
        return None
    return _pixmap(QImage(pixels, width, height, _FORMAT).copy(), ratio)


def _drawn(request: _Request, under: QPixmap | None = None) -> QPixmap:
    from PySide6.QtSvg import QSvgRenderer

    svg, width, height, ratio = request
    if under:
        image = under.toImage()
        image.setDevicePixelRatio(1)
    else:
        image = QImage(width, height, _FORMAT)
        image.fill(Qt.GlobalColor.transparent)
    renderer = QSvgRenderer(QByteArray(svg.encode()))
    renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    with QPainter(image) as painter:
        renderer.render(painter)
    return _pixmap(image, ratio)


def _pixmap(image: QImage, ratio: float) -> QPixmap:
    image.setDevicePixelRatio(ratio)
    return QPixmap.fromImage(image)


def _make_room() -> None:
    pixels = sum(width * height for _, width, height, _ in _latest)
    while len(_latest) >= _MOST_PICTURES or pixels > _MOST_PIXELS:
        del _latest[oldest := next(iter(_latest))]
        pixels -= oldest[1] * oldest[2]
