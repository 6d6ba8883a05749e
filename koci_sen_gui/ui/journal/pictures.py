"""Putting the player's pictures into the journal."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData
from PySide6.QtGui import QImage

from koci_sen_gui.i18n import Refusal
from koci_sen_gui.storage import pictures
from koci_sen_gui.story.prose import Paragraph, Style
from koci_sen_gui.ui.journal.editor import JournalEditor
from koci_sen_gui.ui.widgets.dialogs import show_message, trouble
from koci_sen_gui.ui.widgets.file_dialogs import file_to_open
from koci_sen_gui.ui.widgets.tasks import wait_for


def pick_picture(editor: JournalEditor) -> None:
    tr = editor.context.tr
    kinds = f"{tr('Pictures')} ({' '.join(f'*{suffix}' for suffix in pictures.SUFFIXES)})"
    if path := file_to_open(
        editor, tr("Choose a picture"), kinds, editor.context.settings.folders, "picture"
    ):
        insert_file(editor, path)


def insert_file(editor: JournalEditor, path: Path) -> None:
    _insert(editor, lambda: pictures.prepare_file(path))


def insert_pasted(editor: JournalEditor, source: QMimeData) -> None:
    name = editor.context.tr("the pasted picture")
    # The picture's own bytes, where they are on offer, still say which way is up.
    offered = next((kind for kind in ("image/jpeg", "image/png") if source.hasFormat(kind)), None)
    data = bytes(source.data(offered).data()) if offered else b""
    image = QImage() if data else QImage(source.imageData())

    def prepare() -> tuple[str, bytes]:
        if image.width() * image.height() > pictures.MOST_PIXELS:
            raise pictures.too_many_pixels(name)
        return pictures.prepare(data or _as_png(image), name)

    _insert(editor, prepare)


def _as_png(image: QImage) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    image.save(buffer, "PNG", 80)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _insert(editor: JournalEditor, prepare: Callable[[], tuple[str, bytes]]) -> None:
    context, tr = editor.context, editor.context.tr
    if not editor.page.writings:
        return
    try:
        name, data = wait_for(editor, context, tr("Preparing the picture…"), lambda _: prepare())
        context.shelf.add_picture(editor.dream.id, name, data)
    except (Refusal, OSError) as error:
        show_message(editor, context, tr("The picture was not added"), trouble(error, tr))
        return
    editor.insert_prose((Paragraph(style=Style.PICTURE, picture=name), Paragraph()))
    editor.setFocus()
