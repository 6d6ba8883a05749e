"""A PDF's pages as pictures, for the preview and the printer."""

from PySide6.QtCore import QDir, QSize, QSizeF, Qt, QTemporaryFile
from PySide6.QtGui import QImage, QPainter

_AT_A_TIME = 1 << 20
"""Bytes. Qt copies whatever it is given to write."""


class Pages:
    def __init__(self, pdf: bytes) -> None:
        from PySide6.QtPdf import QPdfDocument

        self._document = QPdfDocument()
        # A book of photos is too large to keep twice.
        self._file = source = QTemporaryFile(self._document)
        parts = (pdf[start : start + _AT_A_TIME] for start in range(0, len(pdf), _AT_A_TIME))
        if not (source.open() and sum(map(source.write, parts)) == len(pdf) and source.flush()):
            raise OSError(None, source.errorString(), QDir.tempPath())
        self._open()

    def _open(self) -> None:
        """Again after each page, or the document would hold on to every photo that it has shown."""
        self._document.close()
        self._file.seek(0)
        self._document.load(self._file)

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
        self._open()
        return paper
