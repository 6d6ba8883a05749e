import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer


@pytest.fixture
def render(qapp):
    """Draw SVG text as the window does, to a Pillow image."""

    def draw(svg, width, background=None):
        renderer = QSvgRenderer(svg.encode())
        assert renderer.isValid()
        size = renderer.viewBoxF().size()
        height = round(width * size.height() / size.width())
        canvas = QImage(width, height, QImage.Format.Format_RGBA8888)
        canvas.fill(Qt.GlobalColor.transparent)
        with QPainter(canvas) as painter:
            renderer.render(painter)
        image = Image.frombytes("RGBA", (width, height), bytes(canvas.constBits()))
        if background is None:
            return image
        return Image.alpha_composite(Image.new("RGBA", image.size, background), image).convert(
            "RGB"
        )

    return draw
