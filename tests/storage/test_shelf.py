import os
import shutil
import zipfile
from io import BytesIO

import pytest

from koci_sen_gui.files import safe_name, write_atomically
from koci_sen_gui.i18n import Refusal
from koci_sen_gui.storage import archive
from koci_sen_gui.storage.codec import encode
from koci_sen_gui.story.prose import plain
from tests.dreams import finished
from tests.storage.parcels import illustrated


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


@pytest.mark.skipif(os.name == "nt", reason="Windows has other permissions, and rarely links")
def test_a_save_keeps_permissions_and_follows_a_link(tmp_path):
    real, link = tmp_path / "cloud" / "real.json", tmp_path / "dream.json"
    real.parent.mkdir()
    real.write_bytes(b"old")
    real.chmod(0o600)
    link.symlink_to("cloud/real.json")
    write_atomically(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o600,
    )


def test_a_dream_that_cannot_be_shelved_leaves_no_litter(shelf, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        shelf.add(*illustrated())
    assert list(shelf.dreams.iterdir()) == []
