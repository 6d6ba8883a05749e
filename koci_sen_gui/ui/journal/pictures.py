"""Putting the player's pictures into the journal."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote_to_bytes

from msgspec.structs import replace
from PySide6.QtCore import QBuffer, QByteArray, QMimeData
from PySide6.QtGui import QImage

from koci_sen_gui.i18n import Refusal
from koci_sen_gui.storage import pictures
from koci_sen_gui.story.prose import Paragraph, Prose, Style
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


def insert_with_pictures(editor: JournalEditor, prose: Prose) -> None:
    """Pasted prose. A picture that is refused costs none of the words around it."""
    context, tr = editor.context, editor.context.tr
    if not editor.page.writings:
        return
    shelf, dream_id, name = context.shelf, editor.dream.id, tr("the pasted picture")
    troubles: list[Refusal | OSError] = []

    def kept(paragraph: Paragraph) -> Paragraph | None:
        if paragraph.picture.startswith("data:"):
            try:
                file, data = pictures.prepare(_embedded(paragraph.picture), name)
                shelf.add_picture(dream_id, file, data)
            except (Refusal, OSError) as error:
                troubles.append(error)
                return None
            return replace(paragraph, picture=file)
        if paragraph.picture:
            with suppress(OSError):  # The journal then shows that the picture is missing.
                shelf.share_picture(dream_id, paragraph.picture)
        return paragraph

    waiting = tr("Preparing the picture…")
    editor.insert_prose(
        wait_for(editor, context, waiting, lambda _: tuple(filter(None, map(kept, prose))))
    )
    if troubles:
        show_message(editor, context, tr("The picture was not added"), trouble(troubles[0], tr))
    editor.setFocus()


def _embedded(address: str) -> bytes:
    kind, _, content = address.partition(",")
    data = unquote_to_bytes(content)
    return bytes(QByteArray.fromBase64(data).data()) if kind.endswith(";base64") else data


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
