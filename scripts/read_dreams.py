"""Print the prompts of simulated dreams, to be read through as a player would.

python -m scripts.read_dreams PACK LANGUAGE [--dreams 5] [--length 10]
"""

import argparse

from koci_sen_gui.i18n import LANGUAGES, Translator
from koci_sen_gui.rules.advice import suggestion
from koci_sen_gui.story.chapters import Fact, Writing, chapters
from koci_sen_gui.story.dream import Dream, Step
from koci_sen_gui.story.play import Play
from koci_sen_gui.story.setup import choose_pack, go_to, new_dream
from koci_sen_gui.tables.builtin import BUILTIN_PACKS, builtin_pack


def simulated(pack: str, language: str, seed: int, length: int = 10) -> Dream:
    """A dream played to its end by always taking the suggested action."""
    dream = new_dream(language, seed, length)
    play = Play(dream, builtin_pack, set())
    choose_pack(dream, play.roller, pack)
    go_to(dream, Step.TABLE)
    while moves := suggestion(dream.game):
        play.move(*moves)
    return dream


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack", choices=BUILTIN_PACKS)
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument("--dreams", type=int, default=5)
    parser.add_argument("--length", type=int, default=10)
    parser.add_argument("--first-seed", type=int, default=1)
    asked = parser.parse_args()
    for seed in range(asked.first_seed, asked.first_seed + asked.dreams):
        print(f"\n===== {asked.pack}, seed {seed} =====")
        dream = simulated(asked.pack, asked.language, seed, asked.length)
        for chapter in chapters(dream, Translator(asked.language)):
            print(f"\n## {chapter.title} {chapter.card or ''}")
            for part in chapter.parts:
                if not isinstance(part, Writing):
                    print(f"{part.label}: {part.text}" if isinstance(part, Fact) else part.text)


if __name__ == "__main__":
    main()
