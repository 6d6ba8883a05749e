"""The `koci-sen` command. Only opening the window imports Qt."""

import argparse
import gc
import io
import json
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from koci_sen_gui import __version__
from koci_sen_gui.files import cause
from koci_sen_gui.i18n import LANGUAGES, Message, Refusal, Translator, later, system_language
from koci_sen_gui.storage.settings import load_settings

REFUSED = 2


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    words = list(sys.argv[1:] if argv is None else argv)
    tr = Translator(system_language())
    try:
        with _argparse_speaking(tr):
            common, rest = _common_options(tr).parse_known_args(words)
        folder = (common.data_dir or _usual_data_folder()).expanduser().absolute()
        settings = load_settings(folder)
        tr = Translator(common.lang or settings.language or tr.language)
        command = rest.pop(0) if rest and rest[0] in _COMMANDS else ""
        with _argparse_speaking(tr):
            asked = _parser(command, tr).parse_args(rest, common)
        if command:
            gc.enable()
            _COMMANDS[command](asked, folder, tr)
            sys.stdout.flush()
            return 0
        from koci_sen_gui.ui.launch import run

        return run(folder, settings, tr.language, asked.seed, asked.file)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Refusal as refusal:
        _complain(refusal.message, tr)
    except OSError as error:
        name = error.filename or folder
        _complain(later("“{name}” cannot be used: {why}.", name=name, why=cause(error)), tr)
    return REFUSED


def _usual_data_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("koci-sen", appauthor=False)


def _complain(message: Message, tr: Translator) -> None:
    print(f"koci-sen: {_one_line(tr.say(message))}", file=sys.stderr)


def _one_line(text: str) -> str:
    """A title or a file name must not break the line or steer the terminal."""
    return "".join(
        " " if c < " " or "\x7f" <= c <= "\x9f" or c in "\u2028\u2029" else c for c in text
    )


def _list(asked: argparse.Namespace, data_folder: Path, tr: Translator) -> None:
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
            _complain(entry.problem.message, tr)
    if asked.json:
        print(json.dumps(rows, ensure_ascii=False, indent=2))
    elif not rows:
        print(tr("No dreams yet."))


def _export(asked: argparse.Namespace, data_folder: Path, tr: Translator) -> None:
    from koci_sen_gui.book.export import FORMATS, BookOptions, export
    from koci_sen_gui.files import write_atomically
    from koci_sen_gui.storage import archive
    from koci_sen_gui.storage.shelf import Shelf

    suffix, known = asked.out.suffix.lower(), [*(f".{name}" for name in FORMATS), archive.SUFFIX]
    if suffix not in known:
        name, endings = asked.out.name, ", ".join(known)
        raise Refusal(later("“{name}” must end in one of: {endings}.", name=name, endings=endings))
    if asked.booklet and suffix != ".pdf":
        raise Refusal(later("Only a PDF can be a booklet."))
    shelf, source = Shelf(data_folder), Path(asked.dream)
    if shelf.has(asked.dream) or not (source.suffix.lower() == archive.SUFFIX or source.is_file()):
        parcel = shelf.parcel(shelf.load(asked.dream)[0])
    else:
        parcel = archive.unpack(source, source.name)
    if suffix == archive.SUFFIX:
        write_atomically(asked.out, archive.pack(parcel))
        return
    language = asked.lang or parcel.dream.language
    options = BookOptions(language=language, paper=asked.paper, booklet=asked.booklet)
    for warning in export(parcel.dream, parcel.pictures, asked.out, options):
        _complain(warning, tr)


def _tables(asked: argparse.Namespace, _: Path, tr: Translator) -> None:
    from koci_sen_gui.tables.importing import read_file

    reading = read_file(asked.file)
    for warning in reading.warnings:
        _complain(warning, tr)
    print(json.dumps(reading.as_json(), ensure_ascii=False, indent=2))


_COMMANDS = {"list": _list, "export": _export, "tables": _tables}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(
            later("{problem} (see “{command} --help”)", problem=message, command=self.prog)
        )


def _common_options(tr: Translator) -> _Parser:
    parser = _Parser(prog="koci-sen", add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", choices=list(LANGUAGES), help=tr("the language to use"))
    parser.add_argument(
        "--data-dir", type=Path, metavar="DIR", help=tr("the folder for dreams, packs and settings")
    )
    return parser


def _parser(command: str, tr: Translator) -> _Parser:
    summaries = {
        "list": tr("list the dreams on the shelf"),
        "export": tr("save a dream as a book, or as a file to pass on"),
        "tables": tr("show what an import would take from a file"),
    }
    listed = "\n".join(f"  koci-sen {name:8}{summary}" for name, summary in summaries.items())
    parser = _Parser(
        prog=f"koci-sen {command}".strip(),
        description=summaries.get(command) or tr("Follow a cat into a dream and write it down."),
        epilog=None if command else f"{tr('commands')}:\n{listed}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        parents=[_common_options(tr)],
        allow_abbrev=False,
    )
    add = parser.add_argument
    if command == "list":
        add("--json", action="store_true", help=tr("print JSON, for other programs"))
    elif command == "export":
        add("dream", metavar="DREAM", help=tr("an id from the list, or a .kocisen file"))
        add("out", metavar="OUT", type=Path, help="*.pdf, *.epub, *.docx, *.html, *.md, *.kocisen")
        add("--paper", choices=("a5", "a4", "letter"), help=tr("the size of the paper"))
        add("--booklet", action="store_true", help=tr("two pages to a side, for folding"))
    elif command == "tables":
        add("action", choices=("read",))
        add("file", metavar="FILE", type=Path, help=tr("a list, a spreadsheet or Markdown"))
    else:
        add("file", nargs="?", metavar="FILE.kocisen", type=Path, help=tr("a dream to open"))
        add("--seed", type=int, metavar="N", help=tr("fix a new dream’s shuffle and rolls"))
        add(
            "--version",
            action="version",
            version=f"koci-sen {__version__}",
            help=tr("show the version"),
        )
    return parser


@contextmanager
def _argparse_speaking(tr: Translator) -> Iterator[None]:
    """Python ships no translation of argparse, and offers no other way to give it one."""
    phrases = {
        "usage: ": tr("usage: "),
        "options": tr("options"),
        "positional arguments": tr("arguments"),
        "show this help message and exit": tr("show this help"),
        "expected one argument": tr("a value is missing"),
        "unrecognized arguments: %s": tr("unknown arguments: {names}", names="%s"),
        "the following arguments are required: %s": tr("missing arguments: {names}", names="%s"),
        "invalid %(type)s value: %(value)r": tr("{value} is not a whole number", value="%(value)r"),
        "invalid choice: %(value)r (choose from %(choices)s)": tr(
            "{value} is not one of: {choices}", value="%(value)r", choices="%(choices)s"
        ),
    }
    original = vars(argparse)["_"]
    vars(argparse)["_"] = lambda text: phrases.get(text, text)
    try:
        yield
    finally:
        vars(argparse)["_"] = original
