"""Painting no more than the lines that a key has changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSignalBlocker
from PySide6.QtGui import QTextBlock
from PySide6.QtWidgets import QTextEdit

_OVERHANG = 4
"""How far an accent or a wavy line may reach out of its line."""


class _Line(NamedTuple):
    start: int
    top: float


def _line_at(block: QTextBlock, position: int) -> _Line:
    line = block.layout().lineForTextPosition(position - block.position())
    return _Line(line.textStart(), line.y()) if line.isValid() else _Line(0, 0)


@contextmanager
def within_a_paragraph(editor: QTextEdit) -> Iterator[None]:
    """For a change that stays in the caret's paragraph.

    Qt lays text out again from a checkpoint, of which it keeps one every 2,000 pixels. For the
    paragraph that holds one, it asks to paint everything above it too.
    """
    layout, caret = editor.document().documentLayout(), editor.textCursor()
    block = caret.block()
    size = layout.documentSize()  # Finishes a layout that Qt would report bit by bit.
    before = layout.blockBoundingRect(block)
    line = _line_at(block, caret.selectionStart())
    with QSignalBlocker(layout):
        yield
    box = layout.blockBoundingRect(block)
    if box.height() != before.height():
        box.setBottom(max(size.height(), layout.documentSize().height()))
        layout.documentSizeChanged.emit(layout.documentSize())
    if line == _line_at(block, editor.textCursor().position()):
        box.setTop(box.top() + line.top)  # It begins as it did, so those above it are unchanged.
    box.translate(0, -editor.verticalScrollBar().value())
    strip = QRectF(0, box.top() - _OVERHANG, editor.width(), box.height() + 2 * _OVERHANG)
    editor.viewport().update(strip.toAlignedRect())
