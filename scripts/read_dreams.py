"""Print simulated dreams as a player reads them, with their words and longest stretch counted.

python -m scripts.read_dreams PACK LANGUAGE [--dreams 5] [--length 10] [--seed 1] [--loose]
"""

import argparse

from koci_sen_gui.i18n import LANGUAGES, Translator
from koci_sen_gui.rules.advice import suggestion
from koci_sen_gui.rules.game import LENGTHS
from koci_sen_gui.story.chapters import Result, Writing, chapters
from koci_sen_gui.story.dream import Dream, Step
from koci_sen_gui.story.play import Play
from koci_sen_gui.story.setup import choose_pack, go_to, new_dream
from koci_sen_gui.story.tale_pocket import pocket
from koci_sen_gui.tables.builtin import BUILTIN_PACKS, builtin_pack
from koci_sen_gui.tables.pack import OPEN_TALE, in_language

YOUR_TURN = "[…]"
"""Where the player writes."""


def simulated(
    pack: str, language: str, seed: int, length: int = 10, *, loose: bool = False, tale: str = ""
) -> Dream:
    """A dream played to its end by always taking the suggested action."""
    dream = new_dream(language, seed, length)
    dream.with_tale = not loose
    play = Play(dream, builtin_pack, set())
    choose_pack(dream, play.roller, pack)
    if tale:
        troubles, line = play.roller.pack.tables["place_amiss"], dream.line("place_amiss")
        untold = [row for row in troubles if row not in play.roller.pack.tales]
        line.row = untold[seed % len(untold)] if tale == OPEN_TALE else tale
        line.text = troubles[line.row].text
    go_to(dream, Step.JOURNEY)
    go_to(dream, Step.TABLE)
    while moves := suggestion(dream.game):
        play.move(*moves)
    return dream


def as_read(dream: Dream, tr: Translator) -> str:
    """The journal, and each token as it drops into the pocket."""
    gained = {f"scene-{t.scene}": in_language(t.name, tr.language) for t in pocket(dream)}
    lines = []
    for chapter in chapters(dream, tr):
        lines += ["", f"## {chapter.title}"]
        for part in chapter.parts:
            if isinstance(part, Writing):
                lines.append(YOUR_TURN)
            else:
                lines.append(f"({part.text})" if isinstance(part, Result) else part.text)
        if chapter.key in gained:
            lines.append(f"(+ {gained[chapter.key]})")
    return "\n".join(lines)


def stretches(dream: Dream, tr: Translator) -> list[int]:
    """How many words there are to read before each of the player's turns, titles included."""
    counts = [0]
    for chapter in chapters(dream, tr):
        counts[-1] += _count(chapter.title)
        for part in chapter.parts:
            if isinstance(part, Writing):
                counts.append(0)
            else:
                counts[-1] += _count(part.text)
    return counts[:-1]


def _count(text: str) -> int:
    return sum(any(map(str.isalnum, word)) for word in text.split())


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack", choices=BUILTIN_PACKS)
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument("--dreams", "--count", type=int, default=5)
    parser.add_argument("--length", type=int, choices=LENGTHS, default=10)
    parser.add_argument("--seed", type=int, default=1, help="of the first dream")
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--loose", action="store_true", help="loose scenes, without a tale")
    how.add_argument("--tale", default="", help="its id; otherwise it is rolled")
    asked = parser.parse_args(arguments)
    if asked.tale and asked.tale not in builtin_pack(asked.pack).tales:
        parser.error(f"{asked.pack} has no tale {asked.tale}")
    for seed in range(asked.seed, asked.seed + asked.dreams):
        dream = simulated(
            asked.pack, asked.language, seed, asked.length, loose=asked.loose, tale=asked.tale
        )
        tr = Translator(asked.language)
        counts, text = stretches(dream, tr), as_read(dream, tr)
        size = f"{sum(counts)} words, at most {max(counts)} between two turns"
        print(f"\n===== {asked.pack}, seed {seed}: {size} =====\n{text}")


if __name__ == "__main__":
    main()
