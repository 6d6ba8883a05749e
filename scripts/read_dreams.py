"""Print simulated dreams as a player reads them, with their words and longest stretch counted.

python -m scripts.read_dreams PACK LANGUAGE [--dreams 5] [--length 10] [--seed 1] [--loose]
"""

import argparse

from koci_sen_gui.i18n import LANGUAGES, Translator
from koci_sen_gui.rules.advice import suggestion
from koci_sen_gui.rules.game import LENGTHS
from koci_sen_gui.story.chapters import Note, Part, Result, Writing, chapters, scene_key
from koci_sen_gui.story.dream import Dream, Step
from koci_sen_gui.story.play import Play
from koci_sen_gui.story.setup import choose_pack, go_to, new_dream
from koci_sen_gui.story.tale import beat_at
from koci_sen_gui.story.tale_pocket import helper_choices, pocket, token_choices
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
        play.follow_set_up()
    go_to(dream, Step.JOURNEY)
    go_to(dream, Step.TABLE)
    while moves := suggestion(dream.game):
        play.move(*moves)
    return dream


def as_read(dream: Dream, tr: Translator) -> str:
    """The journal's story. What the table shows beside it is indented, in brackets."""
    gained = {scene_key(t.scene): in_language(t.name, tr.language) for t in pocket(dream)}
    lines = []
    for chapter in chapters(dream, tr):
        lines += ["", f"## {chapter.title}"]
        if chapter.key == scene_key(dream.options.length) and beat_at(dream, dream.options.length):
            lines += _choices(dream, tr.language)
        for part in chapter.parts:
            lines += _lines(part, tr)
        if chapter.key in gained:
            lines.append(_aside(f"pocket: + {gained[chapter.key]}"))
    return "\n".join(lines)


def _aside(text: str) -> str:
    return f"        [{text}]"


def _lines(part: Part, tr: Translator) -> list[str]:
    if isinstance(part, Writing):
        return [YOUR_TURN]
    if isinstance(part, Result):
        return [_aside(f"cards: {tr('won') if part.won else tr('lost')}")]
    if isinstance(part, Note):
        rest = part.text.removesuffix(part.goal).removesuffix(" · ")
        return [*filter(None, [part.goal]), _aside(rest)]
    return [part.text]


def _choices(dream: Dream, language: str) -> list[str]:
    """The simulated player takes the first of each."""
    offered = {
        "what to use": [token.name for token in token_choices(dream)],
        "who helps": [helper.name for helper in helper_choices(dream)],
    }
    return [
        _aside(
            f"the player chooses {what}: ✓ {' / '.join(in_language(n, language) for n in names)}"
        )
        for what, names in offered.items()
    ]


def word_count(text: str) -> int:
    return sum(any(map(str.isalnum, word)) for word in text.split())


def stretches(dream: Dream, tr: Translator) -> list[int]:
    """How many words there are to read before each of the player's turns, titles included."""
    counts = [0]
    for chapter in chapters(dream, tr):
        counts[-1] += word_count(chapter.title)
        for part in chapter.parts:
            if isinstance(part, Writing):
                counts.append(0)
            else:
                counts[-1] += word_count(part.text)
    return counts[:-1]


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
        size = f"{sum(counts)} words, at most {max(counts)} between two turns, the cards’ included"
        print(f"\n===== {asked.pack}, seed {seed}: {size} =====\n{text}")


if __name__ == "__main__":
    main()
