import pytest

from scripts.check_writes import faults, story_writers

WRITERS = story_writers()


def in_a_method(*lines):
    return "def method(self, line: Line):\n" + "".join(f"    {line}\n" for line in lines)


@pytest.mark.parametrize(
    "lines",
    [
        ["self._document.dream.title = 'x'"],
        ["self.dream.notes[key] = 'x'"],
        ["del dream.titles[key]"],
        ["self._dream.rolls += 1"],
        ["tr, threads = self.tr, self._document.dream.threads", "threads.append('x')"],
        ["self._who = document.dream.characters[key]", "setattr(self._who, 'name', {})"],
        ["for lines in dream.lines.values():", "    lines.clear()"],
        ["line.heading = 'x'"],
        ["address.of(self.dream).text = {}"],
        ["go_to(self.dream, step)"],
        ["setup.borrow(self.dream, earlier, step)"],
        ["field.edited.connect(partial(rename, self._dream, key))"],
        ["self._document._play.undo()"],
    ],
)
def test_a_write_is_found(lines):
    assert len(faults(in_a_method(*lines), WRITERS)) == 1


def test_reading_and_edits_pass():
    code = in_a_method(
        "self.dream = document.dream",
        "threads = list(self.dream.threads)",
        "threads.append(line.heading)",
        "self.title = chapters(self.dream, tr)[0].title",
        "document.apply(PinThread(threads[0]))",
    )
    assert faults(code, WRITERS) == []
