import json
import os
import shutil
import zipfile

import pytest

from koci_sen_gui.i18n import Refusal
from koci_sen_gui.storage import archive, backup
from koci_sen_gui.storage.codec import encode
from koci_sen_gui.storage.shelf import Shelf
from tests.dreams import finished
from tests.storage.parcels import illustrated


def restored(file):
    elsewhere = Shelf(file.parent / "new")
    outcome = backup.restore(elsewhere, file)
    return [elsewhere.parcel(entry.dream) for entry in elsewhere.entries()], outcome.problems


def test_a_dream_too_large_for_a_file_of_its_own_is_backed_up_whole(shelf, tmp_path, monkeypatch):
    shelf.add(*(parcel := illustrated(30)))
    monkeypatch.setattr(archive, "MOST_UNPACKED_BYTES", len(encode(parcel.dream)) + 100)
    assert backup.back_up(shelf, tmp_path / "all.zip") == (1, [])
    assert restored(tmp_path / "all.zip") == ([parcel], [])
    with pytest.raises(Refusal, match="Back up the shelf"):
        archive.pack(parcel)


def test_a_backup_that_swells_past_the_limit_is_refused(tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / "all.zip", "w", zipfile.ZIP_DEFLATED) as made:
        made.writestr("dreams/1.kocisen", bytes(5_000_000))
    monkeypatch.setattr(archive, "MOST_UNPACKED_BYTES", 1_000_000)
    dreams, (problem,) = restored(tmp_path / "all.zip")
    assert (dreams, "too large" in str(problem)) == ([], True)


@pytest.mark.parametrize("spoil", [lambda path: path.write_bytes(b""), os.unlink])
def test_a_bad_picture_is_named_and_costs_only_itself(shelf, tmp_path, spoil):
    dream, pictures = illustrated(2)
    shelf.add(dream, pictures)
    bad, _ = pictures.popitem()
    spoil(shelf.folder(dream.id) / "pictures" / bad)
    (problem,) = backup.back_up(shelf, tmp_path / "all.zip").problems
    assert bad in str(problem)
    assert restored(tmp_path / "all.zip") == ([(dream, pictures)], [])


def test_a_bad_picture_already_in_a_backup_costs_only_itself(tmp_path):
    dream, pictures = illustrated()
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as made:
        spoilt = archive.Parcel(dream, dict.fromkeys(pictures, b"?"))
        made.writestr("dreams/1.kocisen", archive.pack(spoilt))
    dreams, (problem,) = restored(tmp_path / "all.zip")
    assert (dreams, "not a picture" in str(problem)) == ([(dream, {})], True)


def test_a_dream_that_restoring_would_refuse_is_not_counted_as_backed_up(shelf, tmp_path):
    stored = json.loads(shelf.add(dream := finished(), {}))
    stored["deal"]["deck"].reverse()
    shelf.file(dream.id).write_text(json.dumps(stored))
    count, (problem,) = backup.back_up(shelf, tmp_path / "all.zip")
    assert (count, dream.id in str(problem)) == (0, True)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such names")
def test_folders_named_by_hand_restore_and_are_not_doubled(shelf, tmp_path):
    shelf.add(dream := finished(), {})
    for name in ("kopia 12:30", "kopia 12?30"):
        shutil.copytree(shelf.folder(dream.id), shelf.folder(name))
        shelf.rename(name, name)
    backup.back_up(shelf, tmp_path / "all.zip")
    assert len(restored(tmp_path / "all.zip")[0]) == 3
    assert (backup.restore(shelf, tmp_path / "all.zip"), len(shelf.entries())) == ((3, []), 3)


def test_progress_counts_every_dream(shelf, tmp_path):
    for seed in range(3):
        shelf.add(finished(seed), {})
    for work in (backup.back_up, backup.restore):
        steps = []
        work(shelf, tmp_path / "all.zip", lambda *step, steps=steps: steps.append(step))
        assert steps == [(0, 3), (1, 3), (2, 3)]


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
