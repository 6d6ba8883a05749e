import os
import shutil
import time
import zipfile
from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image

from koci_sen_gui.files import safe_name, write_atomically
from koci_sen_gui.i18n import Refusal
from koci_sen_gui.storage import archive, backup, pictures, versions
from koci_sen_gui.storage.codec import encode
from koci_sen_gui.storage.shelf import Parcel, Shelf
from koci_sen_gui.story.prose import Paragraph, Style, plain
from tests.dreams import finished


def picture(size=(40, 20), kind="PNG", **saving):
    out = BytesIO()
    Image.new("RGB", size, "red").save(out, kind, **saving)
    return out.getvalue()


def illustrated():
    dream, (name, data) = finished(), pictures.prepare(picture(), "p")
    dream.prose["cat"] = (Paragraph(style=Style.PICTURE, picture=name),)
    return Parcel(dream, {name: data})


def zipped(members):
    out = BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as made:
        for name, data in members.items():
            made.writestr(name, data)
    return out


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    file = tmp_path / "dream.json"
    write_atomically(file, b"old")

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"dream\.json"):
        write_atomically(file, b"new")
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [
        ("dream.json", b"old")
    ]


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("../a/b: c?", "a b c"),
        ("CON", "CON_"),
        ("COM¹", "COM¹_"),
        ("-nul.", "nul_"),
        ("???", "Koci sen"),
        ("/a", "a"),
        ("C:\\kot", "C kot"),
        (" .. ", "Koci sen"),
        ("ż" * 300, "ż" * 60),
        ("a\nb\u202e", "a b"),
    ],
)
def test_a_title_never_becomes_an_unsafe_file_name(title, name):
    assert safe_name(title) == name


def test_a_damaged_dream_is_named_and_hides_no_other(shelf):
    good, bad = finished(1), finished(2)
    for dream in (good, bad):
        shelf.add(dream, {})
    shelf.file(bad.id).write_bytes(b"")
    first, second = shelf.entries()
    assert (bad.id in str(first.problem), second.dream) == (True, good)


def test_versions_thin_with_age_to_a_bounded_number(shelf):
    dream = finished()
    shelf.add(dream, {})
    kept, start = shelf.versions(dream.id), 1_800_000_000
    times = [start + day * 3 * 86_400 for day in range(60)] + [
        start + 180 * 86_400 + m * 60 for m in range(150)
    ]
    for now in times:
        dream.title = str(now)
        kept.keep(encode(dream), now, now)
    ages = [times[-1] - version.saved for version in kept.good()]
    assert ages[:10] == [minute * 60 for minute in range(10)]
    assert len(ages) < 45
    assert ages[-1] > 140 * 86_400


def test_what_a_restored_version_replaced_is_never_thinned_out(shelf):
    dream = finished()
    older = replace(dream, title="older")
    shelf.add(dream, {})
    shelf.revert(dream.id, older)
    for later in (1, 2, 86_400, 400 * 86_400):
        older.title, now = str(later), time.time() + later
        shelf.versions(dream.id).keep(encode(older), now, now)
    assert dream in [version.dream for version in shelf.versions(dream.id).good()]


def test_versions_are_bounded_in_size_but_the_newest_is_always_kept(shelf, monkeypatch):
    dream = finished()
    shelf.add(dream, {})
    monkeypatch.setattr(versions, "MOST_BYTES", 10)
    for now in (1, 2, 3):
        dream.title = str(now)
        shelf.versions(dream.id).keep(encode(dream), now, now)
    assert [version.dream.title for version in shelf.versions(dream.id).good()] == ["3"]


def test_a_dream_travels_whole_and_never_replaces_one_on_the_shelf(shelf):
    parcel = illustrated()
    travelled = archive.unpack(BytesIO(archive.pack(parcel)), "f")
    assert travelled == parcel
    assert archive.shelve(shelf, travelled) == archive.shelve(shelf, travelled) == parcel.dream.id
    travelled.dream.prose["door"] = plain("changed on another computer")
    other = archive.shelve(shelf, travelled)
    assert archive.shelve(shelf, travelled) == other != parcel.dream.id
    assert shelf.parcel(shelf.load(parcel.dream.id)[0]) == parcel
    assert shelf.parcel(shelf.load(other)[0]).pictures == parcel.pictures


@pytest.mark.parametrize(
    "path", ["../escape.txt", "/escape.txt", "pictures\\..\\..\\escape.txt", "C:escape.txt"]
)
def test_a_path_out_of_the_folder_is_refused(path):
    with pytest.raises(Refusal, match="leads out"):
        archive.unpack(zipped({"dream.json": encode(finished()), path: "x"}), "f")


@pytest.mark.parametrize("hostile", ["../../outside", "/outside", "", "con"])
def test_an_id_from_a_file_never_names_another_folder(shelf, hostile):
    dream = finished()
    dream.id = hostile
    shelved = archive.shelve(shelf, archive.unpack(zipped({"dream.json": encode(dream)}), "f"))
    assert list(shelf.data_folder.parent.rglob("dream.json")) == [shelf.file(shelved)]
    assert (shelved != hostile, shelf.load(shelved)[0].prose) == (True, dream.prose)


def test_a_folder_copied_by_hand_is_a_dream_of_its_own(shelf):
    shelf.add(dream := finished(seed=-(10**30)), {})
    shutil.copytree(shelf.folder(dream.id), shelf.folder("Mój sen (kopia)"))
    shelf.rename("Mój sen (kopia)", "Kopia")
    assert {e.id: e.dream.title for e in shelf.entries()} == {
        dream.id: "",
        "Mój sen (kopia)": "Kopia",
    }


def test_a_file_past_the_limit_is_refused_by_its_declared_size():
    out = BytesIO()
    with zipfile.ZipFile(out, "w") as made:
        made.writestr("dream.json", encode(finished()))
        made.writestr("pictures/big.png", "x")
        made.getinfo("pictures/big.png").file_size = 500_000_001
    with pytest.raises(Refusal, match="500 MB"):
        archive.unpack(out, "f")


def test_other_bad_files_are_refused_with_their_cause(tmp_path):
    dream, named = illustrated()
    fake = {"dream.json": encode(dream), f"pictures/{next(iter(named))}": "<svg/>"}
    for source, cause in [
        (zipped(fake), "not a picture"),
        (zipped({"other.txt": "x"}), "not a dream"),
        (BytesIO(archive.pack(illustrated())[:200]), "cut short"),
        (tmp_path / "gone.kocisen", "no such file"),
    ]:
        with pytest.raises(Refusal, match=cause):
            archive.unpack(source, "f")


def test_a_backup_restores_everything_and_doubles_nothing(shelf, tmp_path):
    parcel, broken = illustrated(), finished(3)
    shelf.add(*parcel)
    shelf.add(broken, {})
    shelf.versions(broken.id).keep(encode(broken), 1, 1)
    shelf.file(broken.id).write_bytes(b"{")
    (shelf.data_folder / "packs").mkdir()
    (shelf.data_folder / "packs" / "mine.toml").write_text("format = 1")
    saved = backup.back_up(shelf, tmp_path / "all.zip")
    assert (saved.dreams, len(saved.problems)) == (1, 1)
    elsewhere = Shelf(tmp_path / "new")
    for _ in range(2):
        restored, (problem,) = backup.restore(elsewhere, tmp_path / "all.zip")
        assert (restored, broken.id in str(problem)) == (2, True)
    assert [elsewhere.parcel(entry.dream) for entry in elsewhere.entries()] == [
        (broken, {}),
        parcel,
    ]
    assert [path.name for path in (tmp_path / "new" / "packs").iterdir()] == ["mine.toml"]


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
