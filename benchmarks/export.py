"""How long a PDF takes beside typst alone, and how time and memory grow with the words.

    python -m benchmarks.export

Every figure is the median of interleaved runs, each in a fresh process, because typst remembers
what it has typeset. Time is CPU time, taken after the imports. Memory needs Linux or macOS.
"""

import json
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from pypdf import PdfReader

from koci_sen_gui.book import pdf  # noqa: F401  (imported before the clock starts, as typst is)
from koci_sen_gui.book.compose import compose
from koci_sen_gui.book.export import BookOptions, export
from koci_sen_gui.book.typeset import book_job
from koci_sen_gui.storage.codec import decode, encode
from koci_sen_gui.story.dream import Dream
from koci_sen_gui.story.prose import plain, text_of

WORDS = 7_700
"""About 40 pages of A5."""
RUNS = 7
MOST_OVERHEAD, MOST_GROWTH = 1.5, 12
_OPTIONS = BookOptions("pl", "a5")
_WORDS_IN_A_PARAGRAPH = 60


def _lengthened(dream: Dream, words: int) -> Dream:
    """No two paragraphs are alike, or typst would typeset only one of them."""
    dice, longer = Random(1), decode(encode(dream), "sample")
    vocabulary = " ".join(map(text_of, dream.prose.values())).split()
    keys = list(dream.prose)
    for number in range((words - dream.words) // _WORDS_IN_A_PARAGRAPH):
        paragraph = " ".join(dice.choices(vocabulary, k=_WORDS_IN_A_PARAGRAPH))
        longer.prose[keys[number % len(keys)]] += plain(paragraph)
    return longer


def _measure(what: str, folder: Path, size: str) -> dict[str, float]:
    import resource

    dream = decode((folder / f"{size}.json").read_bytes(), size)
    pictures = {name: (folder / name).read_bytes() for name in dream.pictures}
    out = folder / "book.pdf"
    if what == "typst":
        with book_job(compose(dream, pictures, _OPTIONS)[0], _OPTIONS) as job:
            start = time.process_time()
            out.write_bytes(job.pdf())
    else:
        start = time.process_time()
        export(dream, pictures, out, _OPTIONS)
    seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return {
        "seconds": seconds,
        "megabytes": peak / (1e6 if sys.platform == "darwin" else 1e3),
        "pages": len(PdfReader(out).pages),
        "words": dream.words,
    }


def _medians(folder: Path, cases: list[tuple[str, str]]) -> list[dict[str, float]]:
    def run(what: str, size: str) -> dict[str, float]:
        command = [sys.executable, "-m", "benchmarks.export", what, str(folder), size]
        return dict(json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout))

    rounds = [[run(*case) for case in cases] for _ in range(RUNS)]
    return [
        {figure: median(one[figure] for one in runs) for figure in runs[0]}
        for runs in zip(*rounds, strict=True)
    ]


def main() -> int:
    from scripts.sample_book import sample_dream

    dream, pictures = sample_dream("pl")
    cases = [("typst", "short"), ("export", "short"), ("export", "long")]
    with TemporaryDirectory() as name:
        files = {
            "short.json": encode(_lengthened(dream, WORDS)),
            "long.json": encode(_lengthened(dream, 10 * WORDS)),
        }
        for file, data in (files | pictures).items():
            Path(name, file).write_bytes(data)
        alone, short, long = results = _medians(Path(name), cases)
    for (what, _), figures in zip(cases, results, strict=True):
        line = "{words:6.0f} words {pages:4.0f} pages {seconds:6.2f} s {megabytes:5.0f} MB at most"
        print(f"{what:7}{line.format_map(figures)}")
    ratios = [
        ("export against typst alone", short["seconds"] / alone["seconds"], MOST_OVERHEAD),
        ("ten times the words, time", long["seconds"] / short["seconds"], MOST_GROWTH),
        ("ten times the words, memory", long["megabytes"] / short["megabytes"], MOST_GROWTH),
    ]
    for label, ratio, limit in ratios:
        print(f"{label:28}{ratio:5.2f} (limit {limit})")
    return int(any(ratio > limit for _, ratio, limit in ratios))


if __name__ == "__main__":
    if len(sys.argv) > 1:
        print(json.dumps(_measure(sys.argv[1], Path(sys.argv[2]), sys.argv[3])))
    else:
        sys.exit(main())
