"""How much a pack or an import may hold."""

from pathlib import Path

from koci_sen_gui.i18n import Refusal, later

MOST_BYTES = 5 * 2**20
MOST_UNPACKED_BYTES = 50 * 2**20
MOST_ROWS = 10_000
MOST_WEIGHT = 1_000_000
LONGEST_TEXT = 10_000


def too_many_rows(name: str) -> Refusal:
    return Refusal(later("“{name}” has more than 10,000 rows, which is the limit.", name=name))


def check_size(size: int, name: str) -> None:
    if size > MOST_BYTES:
        raise Refusal(later("“{name}” is larger than 5 MB, which is the limit.", name=name))


def read_limited(path: Path) -> bytes:
    """Never reads more than the limit, whatever the file claims about its size."""
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    check_size(len(data), path.name)
    return data


def check_length(words: str, row: int) -> None:
    if len(words) > LONGEST_TEXT:
        raise Refusal(
            later("Row {row} has more than 10,000 characters, which is the limit.", row=row)
        )
