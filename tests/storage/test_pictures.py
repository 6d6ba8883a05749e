import struct
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageCms

from koci_sen_gui.i18n import Refusal
from koci_sen_gui.storage import pictures
from tests.storage.parcels import picture


def swapped_profile():
    """sRGB with its red and blue primaries exchanged, so the right answer is plain."""
    data = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return data.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")


def linear_grey_profile():
    header = bytearray(swapped_profile()[:128])
    curve = b"curv" + struct.pack(">IIHH", 0, 1, 256, 0)
    header[:4], header[16:20] = struct.pack(">I", 144 + len(curve)), b"GRAY"
    return bytes(header) + struct.pack(">I4sII", 1, b"kTRC", 144, len(curve)) + curve


def taken_in(image, kind, profile):
    image.save(out := BytesIO(), kind, icc_profile=profile)
    result = Image.open(BytesIO(pictures.prepare(out.getvalue(), "p")[1]))
    assert "icc_profile" not in result.info
    return result.getpixel((4, 4))


@pytest.mark.parametrize(
    ("mode", "kind"), [("RGB", "JPEG"), ("RGB", "WEBP"), ("RGB", "TIFF"), ("P", "PNG")]
)
def test_colours_are_converted_to_srgb(mode, kind):
    image = Image.new("RGB", (16, 16), (204, 102, 51)).convert(mode)
    assert taken_in(image, kind, swapped_profile()) == pytest.approx((51, 102, 204), abs=4)


def test_transparency_and_greys_survive_the_conversion():
    clear = Image.new("RGBA", (16, 16), (204, 102, 51, 77))
    assert taken_in(clear, "PNG", swapped_profile()) == pytest.approx((51, 102, 204, 77), abs=1)
    grey = Image.new("LA", (16, 16), (128, 77))
    assert taken_in(grey, "PNG", linear_grey_profile()) == pytest.approx((188, 188, 188, 77), abs=2)


@pytest.mark.parametrize("profile", [b"nonsense", linear_grey_profile()], ids=["damaged", "unfit"])
def test_a_profile_that_cannot_be_used_is_ignored(profile):
    assert taken_in(Image.new("RGB", (16, 16), (204, 102, 51)), "PNG", profile) == (204, 102, 51)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("kind", pictures.FORMATS)
def test_any_damage_gives_a_picture_or_a_refusal_that_names_the_file(kind):
    exif = Image.Exif()
    exif[0x0112], exif[0x011A], exif[0x013B] = 6, 72.0, "someone"
    whole, dice, refused = picture(kind=kind, exif=exif), Random(1), []
    for _ in range(150):
        data = bytearray(whole)
        for _ in range(3):
            data[dice.randrange(min(len(data), 400))] = dice.randrange(16)
        try:
            pictures.prepare(bytes(data), "kot")
        except Refusal as refusal:
            refused.append(str(refusal))
    assert refused
    assert all("“kot”" in words for words in refused)


@pytest.mark.parametrize(
    ("name", "data", "named"),
    [
        ("IMG_1.HEIC", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        ("renamed.jpg", b"\0\0\0\x18ftypmif1\0\0\0\0mif1heic", "HEIC"),
        ("kot.svgz", b"\x1f\x8b", "SVG"),
        ("renamed.png", b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>', "SVG"),
    ],
)
def test_heic_and_svg_are_refused_by_name_with_advice(name, data, named):
    with pytest.raises(Refusal, match=f"is an? {named} .* as a (JPEG|PNG)"):
        pictures.prepare(data, name)


def test_a_jpeg_that_kept_its_heic_name_is_taken():
    assert pictures.prepare(picture(kind="JPEG"), "IMG_1.HEIC")[0].endswith(".jpg")


def test_a_picture_is_turned_upright_scaled_and_stripped():
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "a private name"
    _, data = pictures.prepare(picture((4000, 3000), "JPEG", exif=exif, comment=b"private"), "p")
    assert (Image.open(BytesIO(data)).size, b"private" in data) == ((1800, 2400), False)


def test_pictures_past_the_limits_are_refused(tmp_path):
    huge = BytesIO()
    Image.new("1", (10_001, 10_000)).save(huge, "PNG")
    with pytest.raises(Refusal, match="100 megapixels"):
        pictures.prepare(huge.getvalue(), "p")
    with (tmp_path / "heavy.png").open("wb") as heavy:
        heavy.truncate(50_000_001)
    with pytest.raises(Refusal, match="50 MB"):
        pictures.prepare_file(tmp_path / "heavy.png")
    with pytest.raises(Refusal, match="damaged"):
        pictures.prepare(picture((400, 400), "JPEG")[:700], "p")
