"""A PDF's pages as pictures, for the preview and the printer."""

from PySide6.QtCore import QBuffer, QByteArray, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter


class Pages:
    def __init__(self, pdf: bytes) -> None:
        from PySide6.QtPdf import QPdfDocument

        self._document = QPdfDocument()
        source = QBuffer(self._document)
        source.setData(QByteArray(pdf))
        source.open(QBuffer.OpenModeFlag.ReadOnly)
        self._document.load(source)

    def __len__(self) -> int:
        return self._document.pageCount()

    @property
    def size(self) -> QSizeF:
        """In points; every page of a book has the same."""
        return self._document.pagePointSize(0)

    def picture(self, number: int, size: QSize) -> QImage:
        """On white paper, whatever the theme."""
        paper = QImage(size, QImage.Format.Format_RGB32)
        paper.fill(Qt.GlobalColor.white)
        with QPainter(paper) as painter:
            painter.drawImage(0, 0, self._document.render(number, size))
        return paper
