"""Painting no more than the paragraph that a key has changed."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, QSignalBlocker
from PySide6.QtWidgets import QTextEdit

_OVERHANG = 4
"""How far an accent or a wavy line may reach out of its paragraph."""


@contextmanager
def within_a_paragraph(editor: QTextEdit) -> Iterator[None]:
    """For a change that stays in the caret's paragraph.

    Qt lays text out again from a checkpoint, of which it keeps one every 2,000 pixels. For the
    paragraph that holds one, it asks to paint everything above it too.
    """
    layout, block = editor.document().documentLayout(), editor.textCursor().block()
    size = layout.documentSize()  # Finishes a layout that Qt would report bit by bit.
    before = layout.blockBoundingRect(block)
    with QSignalBlocker(layout):
        yield
    box = layout.blockBoundingRect(block)
    if box.height() != before.height():
        box.setBottom(max(size.height(), layout.documentSize().height()))
        layout.documentSizeChanged.emit(layout.documentSize())
    box.translate(0, -editor.verticalScrollBar().value())
    strip = QRectF(0, box.top() - _OVERHANG, editor.width(), box.height() + 2 * _OVERHANG)
    editor.viewport().update(strip.toAlignedRect())
