from io import BytesIO

from PIL import Image
from pypdf import PdfReader
from PySide6.QtGui import QColor, QImage

from koci_sen_gui.cli import main
from koci_sen_gui.story.prose import Style
from tests.dreams import at


def height_of(colour, player):
    """How many rows down the middle of the journal have that colour."""
    shown = player.editor.viewport().grab().toImage()
    column = (shown.pixelColor(shown.width() // 2, y) for y in range(shown.height()))
    return sum(
        abs(c.red() - colour.red())
        + abs(c.green() - colour.green())
        + abs(c.blue() - colour.blue())
        < 20
        for c in column
    )


def test_a_sideways_photo_outlives_its_original_upright_on_screen_and_in_print(player, tmp_path):
    photo, exif = tmp_path / "zdjęcie.jpg", Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (800, 200), "#00c000").save(photo, exif=exif)
    player.start(at("situation"))
    with player.answering(photo):
        player.click("Picture…")
    player.type("Dalej")
    player.press("Up")
    player.type("Podpis")
    photo.unlink()
    picture, after = player.restart().prose("scene-1")
    assert (picture.style, picture.text, after.style) == (Style.PICTURE, "Podpis", Style.BODY)
    assert height_of(QColor("#00c000"), player) > 270
    assert (
        main(
            [
                "export",
                player.dream.id,
                str(tmp_path / "out.pdf"),
                "--data-dir",
                str(player.context.shelf.data_folder),
            ]
        )
        == 0
    )
    printed = [
        Image.open(BytesIO(image.data)).size
        for page in PdfReader(tmp_path / "out.pdf").pages
        for image in page.images
    ]
    assert (200, 800) in printed


def test_pasted_and_dropped_pictures_and_taking_one_out(player, tmp_path):
    image = QImage(60, 40, QImage.Format.Format_RGB32)
    image.fill(QColor("blue"))
    player.start(at("situation")).paste(imageData=image)
    assert height_of(QColor("blue"), player) in (39, 40, 41)
    Image.new("RGB", (30, 30), "red").save(tmp_path / "red.png")
    player.drop(tmp_path / "red.png", player.editor.viewport())
    player.qtbot.waitUntil(lambda: len(player.window.document.parcel().pictures) == 2)
    player.press("Up", "Backspace")
    assert len(player.window.document.parcel().pictures) == 1
    player.press("Ctrl+Z")
    assert len(player.window.document.parcel().pictures) == 2


def test_a_picture_copied_to_another_dream_goes_with_its_file(player):
    image = QImage(60, 40, QImage.Format.Format_RGB32)
    image.fill(QColor("blue"))
    player.start(at("situation")).paste(imageData=image)
    player.type("after")
    pictures = player.window.document.parcel().pictures
    player.press("Shift+Up", "Shift+Home", "Ctrl+C", "Ctrl+N", "Ctrl+Return", "Ctrl+J", "Ctrl+V")
    assert player.window.document.parcel().pictures == pictures != {}


def test_a_file_that_is_no_picture_is_refused_by_name(player, tmp_path):
    (tmp_path / "note.png").write_text("hello")
    player.start(at("situation"))
    with player.answering("Close") as said:
        player.drop(tmp_path / "note.png")
    assert ("“note.png” is damaged or is not a picture" in said[0], player.prose("scene-1")) == (
        True,
        (),
    )
