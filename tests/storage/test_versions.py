import time

import pytest
from msgspec.structs import replace

from koci_sen_gui.storage import versions
from koci_sen_gui.storage.codec import encode
from koci_sen_gui.storage.saver import Saver
from koci_sen_gui.storage.versions import DAY, HOUR, MINUTE
from koci_sen_gui.story.prose import Paragraph, Style, plain, text_of
from tests.dreams import at, finished

START = 1_800_000_000
LONG = " ".join(f"słowo{number}" for number in range(900))


class Writer:
    """Sittings at one dream, by a clock that the test sets."""

    def __init__(self, shelf, monkeypatch):
        self.shelf, self.dream, self.now = shelf, at("situation"), START
        monkeypatch.setattr(time, "time", lambda: self.now)
        shelf.add(self.dream, {})
        self.folder = shelf.folder(self.dream.id) / "versions"

    def sit(self, *texts, after=0, pause=MINUTE):
        self.now += after
        file = self.shelf.file(self.dream.id)
        saver = Saver(file, file.read_bytes())
        for text in texts:
            self.now += pause
            self.dream.prose["scene-1"] = plain(text) if isinstance(text, str) else text
            saver.save(encode(self.dream), lambda: None)
            assert saver.failure() is None
        saver.close()

    versions = property(lambda self: list(self.shelf.versions(self.dream.id).good()))
    texts = property(
        lambda self: [text_of(v.dream.prose.get("scene-1", ())) for v in self.versions]
    )


@pytest.fixture
def writer(shelf, monkeypatch):
    return Writer(shelf, monkeypatch)


@pytest.mark.parametrize("pause", [1, MINUTE])
@pytest.mark.parametrize("instead", ["x", LONG.replace("słowo", "inne")], ids=["a key", "a paste"])
def test_words_typed_over_outlive_thinning(writer, instead, pause):
    writer.sit("first", LONG, instead, pause=pause)
    for days in (2, 40, 400):
        writer.sit(f"{instead} {days}", after=days * DAY)
    assert writer.texts.count(LONG) == 1
    assert "first" not in writer.texts


def test_a_deleted_picture_outlives_thinning(writer):
    picture = (Paragraph(style=Style.PICTURE, picture=f"{'0' * 24}.png"),)
    writer.sit(picture, "x")
    writer.sit("xy", after=2 * DAY)
    assert picture in [version.dream.prose.get("scene-1") for version in writer.versions]


def test_the_limit_on_number_takes_ordinary_versions_first(writer, monkeypatch):
    monkeypatch.setattr(versions, "MOST_VERSIONS", 4)
    writer.sit(LONG, *"abcdefg")
    assert writer.texts == ["g", "f", "e", LONG]


def test_a_dream_that_only_grows_is_thinned_with_age(writer):
    words = LONG.split()
    for day in range(60):
        writer.sit(" ".join(words[:day]), after=3 * DAY)
    writer.sit(*(" ".join(words[: 60 + 5 * minute]) for minute in range(150)))
    ages = [writer.now - version.saved for version in writer.versions]
    assert ages[:10] == [minute * MINUTE for minute in range(10)]
    assert len(ages) < 45
    assert ages[-1] > 140 * DAY


@pytest.mark.parametrize("ahead", [HOUR, 365 * DAY])
def test_versions_keep_their_order_and_true_times_when_the_clock_goes_back(writer, ahead):
    writer.sit("one", after=ahead)
    writer.sit("one two", "one two three", "one two three four", after=-ahead)
    assert writer.texts[:4] == ["one two three four", "one two three", "one two", "one"]
    assert writer.versions[0].saved == writer.now
    assert all(path.name.removesuffix(".json.gz").isdecimal() for path in writer.folder.iterdir())


def test_versions_go_on_when_the_clock_goes_back_during_a_sitting(writer):
    writer.sit("one", "two", "three", pause=-2 * MINUTE)
    assert writer.texts[:3] == ["three", "two", "one"]


def test_a_damaged_version_takes_no_good_one_s_place(writer):
    writer.sit("one", "one two")
    max(writer.folder.iterdir()).write_bytes(b"damaged")
    writer.shelf.versions(writer.dream.id).keep(encode(finished()), *[START + 2 * DAY] * 2)
    assert writer.texts[1] == "one"


def test_what_a_restored_version_replaced_is_never_thinned_out(shelf):
    dream = finished()
    older = replace(dream, title="older")
    shelf.add(dream, {})
    shelf.revert(dream.id, older)
    for later in (1, 2, DAY, 400 * DAY):
        older.title, now = str(later), time.time() + later
        shelf.versions(dream.id).keep(encode(older), now, now)
    assert dream in [version.dream for version in shelf.versions(dream.id).good()]


def test_versions_are_bounded_in_size_but_the_newest_is_always_kept(writer, monkeypatch):
    monkeypatch.setattr(versions, "MOST_BYTES", 10)
    writer.sit("1", "2", "3")
    assert writer.texts == ["3"]
