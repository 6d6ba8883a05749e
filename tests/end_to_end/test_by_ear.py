"""A whole dream under the real Orca, judged by what its log says that it spoke."""

import re
import sys

import pytest

from koci_sen_gui.i18n import Translator
from koci_sen_gui.story import chapters
from koci_sen_gui.story.cast import arrivals
from koci_sen_gui.story.prose import text_of
from koci_sen_gui.story.wording import card_name, member_name
from scripts.desktop import App, wait_for

SEED = 16
"""Its dream has a second try, the die, losses, wins and newcomers."""
NEXT = "ctrl+Return"


class Listener:
    def __init__(self, app, orca):
        self.app, self.orca = app, orca
        self._reached = 0

    def hear(self, pattern):
        """All that is said from now until `pattern` is."""

        def heard():
            said = self.orca.said[self._reached :]
            found = [index for index, words in enumerate(said) if re.search(pattern, words)]
            return said[: found[0] + 1] if found else None

        try:
            said = wait_for(heard, 90, 0.1)
        except TimeoutError:
            pytest.fail(f"Orca never said {pattern!r}, only {self.orca.said[self._reached :]}")
        self._reached += len(said)
        return " ".join(said)

    def press(self, key, until):
        self.app.xdo("key", key)
        return self.hear(until)


@pytest.fixture
def listener(tmp_path):
    if sys.platform != "linux":
        pytest.skip("Orca runs on Linux")
    from scripts.orca import AnotherOrca, orca

    try:
        with orca(tmp_path / "orca.log") as reader:
            app = App(
                reader.environment | {"QT_LOGGING_RULES": "qt.accessibility.*=false"},
                tmp_path / "data",
            )
            try:
                yield Listener(app.start("--seed", SEED, "--lang", "en"), reader)
            finally:
                app.kill()
    except AnotherOrca:
        pytest.skip("this user's own Orca is running, and Orca runs only once")


def set_up(listener):
    heard = [listener.hear("F5 says it all again")]
    for _ in range(6):
        listener.press(NEXT, "push button")
        heard.append(listener.hear(r"\?"))
    return [*heard, listener.press(NEXT, "Turn the first card")]


def read_and_write_in_the_journal(listener, scene):
    """The caret goes up into the game's text, and what is typed there is still the answer."""
    line = listener.press("Up", r"\w+ \w+|\w[.?]$|blank")
    assert line.split()[-1].strip(".?") in scene
    listener.app.xdo("type", "purr")
    wait_for(lambda: "purr" in text_of(listener.app.dream.prose.get("scene-1", ())))


def visit_the_cards(listener):
    listener.press("Tab", "Story Deck")
    listener.press("Tab", r"In hand: \w+ of \w+")
    listener.press("Tab", "In hand: face-down card 1")
    listener.press("ctrl+3", "The first card never goes on Fear")
    listener.press("ctrl+j", "Journal")


def save_the_book(listener):
    listener.press("ctrl+shift+p", "Title")
    for label in ("Author", "Dedication", "Make it as combo box"):
        listener.press("Tab", label)
    listener.press(NEXT, "File name")
    saved = listener.press("Return", "The book is saved as")
    listener.press("F5", "notification The book is saved as")
    return re.search("saved as “(.*?)”", saved)[1]


def test_a_whole_dream_is_heard_once_from_the_first_screen_to_the_saved_book(listener):
    heard = set_up(listener)
    heard.append(scene := listener.press(NEXT, "Ctrl.Enter: Draw three cards"))
    assert scene[scene.index("Journey Card 1") :][:150] in listener.press("F5", "In the picture")
    read_and_write_in_the_journal(listener, scene)
    heard.append(listener.press(NEXT, "In hand"))
    visit_the_cards(listener)
    while "collect your book" not in heard[-1]:
        heard.append(listener.press(NEXT, "Ctrl.Enter: |collect your book"))
    with open(save_the_book(listener), "rb") as book:  # noqa: PTH123
        assert book.read(5) == b"%PDF-"

    wait_for(lambda: listener.app.dream.game.end)
    dream, tr, everything = listener.app.dream, Translator("en"), " ".join(heard)
    played = dream.game.challenges
    assert {one.won for one in played} == {True, False} and any(one.die for one in played)
    assert text_of(dream.prose["scene-1"]) == "purr"
    told = [part for chapter in chapters.chapters(dream, tr) for part in chapter.parts]
    narrated = [" ".join(p.text.split()) for p in told if isinstance(p, chapters.Narration)]
    rolled = [line.text["en"] for lines in dream.lines.values() for line in lines]
    assert [words for words in narrated if everything.count(words) != narrated.count(words)] == []
    assert [p for p in told if isinstance(p, chapters.Prompt) and p.text not in everything] == []
    assert [words for words in rolled if words not in " ".join(heard[:7])] == []
    assert [a for a in arrivals(dream) if member_name(a.member, tr) not in everything] == []
    assert "Try Again" in everything and everything.count("In the picture") > len(played)

    scenes = re.split(r"Journey Card \d of 5: ", everything)[1:]
    results = [part for part in told if isinstance(part, chapters.Result)]
    for challenge, result, words in zip(played, results, scenes, strict=True):
        assert words.startswith(card_name(challenge.card, tr))
        assert words.count(result.text) == 1
        before_the_verdict = words[: words.index(result.text)]
        assert all(card_name(card, tr) in before_the_verdict for card in result.cards)
        while_face_down = words[: words.index("Lay and reveal them")]
        assert (
            len(set(re.findall(r"\w+ of (?:hearts|spades|clubs|diamonds)", while_face_down))) == 2
        )
    assert [words for words in listener.orca.said if "<p>" in words] == []
