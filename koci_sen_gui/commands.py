"""What `list`, `export` and `tables read` do. Each loads only what it needs, and none loads Qt."""

import json
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from koci_sen_gui.files import write_atomically
from koci_sen_gui.i18n import Message, Translator


def complain(message: Message, tr: Translator) -> None:
    with suppress(OSError):  # Whoever closed the pipe does not want to hear.
        print(f"koci-sen: {_one_line(tr.say(message))}", file=sys.stderr)


def _one_line(text: str) -> str:
    """A title or a file name must not break the line or steer the terminal."""
    return "".join(
        " " if c < " " or "\x7f" <= c <= "\x9f" or c in "\u2028\u2029" else c for c in text
    )


def list_dreams(asked: Namespace, data_folder: Path, tr: Translator) -> None:
    from koci_sen_gui.storage.shelf import Shelf
    from koci_sen_gui.story import wording

    rows = []
    for entry in Shelf(data_folder).entries():
        if dream := entry.dream:
            title = wording.dream_title(dream, tr if asked.lang else Translator(dream.language))
            rows.append(
                {"id": dream.id, "title": title, "state": dream.state, "words": dream.words}
            )
            if not asked.json:
                words = tr.plural("{n} word", "{n} words", dream.words)
                state = wording.state_name(dream.state, tr)
                print(f"{dream.id}  {_one_line(title)}  ({state}, {words})")
        elif entry.problem:
            complain(entry.problem.message, tr)
    if asked.json:
        print(json.dumps(rows, ensure_ascii=False, indent=2))
    elif not rows:
        print(tr("No dreams yet."))


def export_dream(asked: Namespace, data_folder: Path, tr: Translator) -> None:
    from dataclasses import replace

    from koci_sen_gui.book.export import FORMATS, BookOptions, check_format, export
    from koci_sen_gui.storage import archive
    from koci_sen_gui.storage.shelf import Shelf

    kind, whole = asked.out.suffix.lower().removeprefix("."), archive.SUFFIX.removeprefix(".")
    options = BookOptions(tr.language, asked.paper, asked.booklet, asked.print_shop)
    check_format(kind, asked.out.name, (*FORMATS, whole), options)
    shelf, source = Shelf(data_folder), Path(asked.dream)
    if shelf.has(asked.dream) or not (source.suffix.lower() == archive.SUFFIX or source.is_file()):
        parcel = shelf.parcel(shelf.load(asked.dream)[0])
    else:
        parcel = archive.unpack(source, source.name)
    if kind == whole:
        write_atomically(asked.out, archive.pack(parcel))
        return
    options = replace(options, language=asked.lang or parcel.dream.language)
    for warning in export(parcel.dream, parcel.pictures, asked.out, options):
        complain(warning, tr)


def read_tables(asked: Namespace, _: Path, tr: Translator) -> None:
    from koci_sen_gui.tables.importing import read_file

    reading = read_file(asked.file)
    for warning in reading.warnings:
        complain(warning, tr)
    print(json.dumps(reading.as_json(), ensure_ascii=False, indent=2))
