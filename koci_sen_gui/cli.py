"""The `koci-sen` command line: reading it, and starting the window or one of the commands."""

import argparse
import errno
import gc
import io
import os
import re
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import NoReturn

from koci_sen_gui import __version__, commands
from koci_sen_gui.files import unusable
from koci_sen_gui.i18n import LANGUAGES, Refusal, Translator, later, system_language
from koci_sen_gui.storage.settings import load_settings

REFUSED = 2


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    words = list(sys.argv[1:] if argv is None else argv)
    tr = Translator(system_language())
    in_a_window = bool(os.environ.get("KOCI_SEN_NO_TERMINAL"))
    try:
        common, rest = _common_options(tr).parse_known_args(words)
        folder = (common.data_dir or _usual_data_folder()).expanduser().absolute()
        settings = load_settings(folder)
        tr = Translator(common.lang or settings.language or tr.language)
        command = rest.pop(0) if rest and rest[0] in _COMMANDS else ""
        asked = _parser(command, tr).parse_args(rest, common)
        if command:
            gc.enable()
            with redirect_stdout(io.StringIO()) as output:
                _COMMANDS[command](asked, folder, tr)
            _print(output.getvalue())
            return 0
        from koci_sen_gui.ui.launch import run

        return run(folder, settings, tr.language, asked.seed, asked.file)
    except Refusal as refusal:
        problem = refusal.message
    except OSError as error:
        from koci_sen_gui.ui.system_check import has_display

        problem = unusable(error.filename or folder, error)
        if not _COMMANDS.keys() & words and folder.is_dir() and not os.access(folder, os.W_OK):
            problem = later(
                "The data folder is read-only. Allow writing to it, and start again: {path}",
                path=folder,
            )
        in_a_window = has_display()  # However it was started, nobody should miss this.
    commands.complain(problem, tr)
    if in_a_window and not _COMMANDS.keys() & words:
        with suppress(ImportError):  # The problem may be that Qt cannot be loaded.
            from koci_sen_gui.ui.application import show_refusal

            show_refusal(problem, tr.language)
    return REFUSED


def _print(text: str) -> None:
    """Apart from the command, so that a fault of the output is not taken for one of a file."""
    try:
        print(text, end="", flush=True)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes it again.
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # A closed pipe; Windows says EINVAL.
            raise Refusal(unusable("stdout", error)) from None


def _usual_data_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("koci-sen", appauthor=False)


_COMMANDS = {
    "list": commands.list_dreams,
    "export": commands.export_dream,
    "tables": commands.read_tables,
}


# Python ships no translation of argparse, so its complaints are recognised and reworded.
_COMPLAINTS = {
    "expected one argument": later("a value is missing"),
    "unrecognized arguments: (?P<names>.*)": later("unknown arguments: {names}"),
    "the following arguments are required: (?P<names>.*)": later("missing arguments: {names}"),
    "invalid int value: (?P<value>.*)": later("{value} is not a whole number"),
    r"invalid choice: (?P<value>.*) \(choose from (?P<choices>.*)\)": later(
        "{value} is not one of: {choices}"
    ),
}


class _Parser(argparse.ArgumentParser):
    tr: Translator

    def format_help(self) -> str:
        return self.tr("usage: ") + super().format_help().removeprefix("usage: ")

    def error(self, message: str) -> NoReturn:
        for pattern, ours in _COMPLAINTS.items():
            if found := re.search(pattern, message):
                reworded = self.tr.say(ours._replace(values=found.groupdict()))
                message = message[: found.start()] + reworded
                break
        raise Refusal(
            later("{problem} (see “{command} --help”)", problem=message, command=self.prog)
        )


def _common_options(tr: Translator) -> _Parser:
    parser = _Parser(prog="koci-sen", add_help=False, allow_abbrev=False)
    parser.tr, add = tr, parser.add_argument_group(tr("options for every command")).add_argument
    add("--lang", choices=list(LANGUAGES), help=tr("the language to use"))
    add(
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
        add_help=False,
    )
    parser.tr = tr
    add = parser.add_argument_group(tr("arguments")).add_argument
    add("-h", "--help", action="help", help=tr("show this help"))
    if command == "list":
        add("--json", action="store_true", help=tr("print JSON, for other programs"))
    elif command == "export":
        add("dream", metavar="DREAM", help=tr("an id from the list, or a .kocisen file"))
        add("out", metavar="OUT", type=Path, help="*.pdf, *.epub, *.docx, *.html, *.md, *.kocisen")
        add("--paper", choices=("a5", "a4", "letter"), help=tr("the size of the paper"))
        add("--booklet", action="store_true", help=tr("two pages to a side, for folding"))
        add("--print-shop", action="store_true", help=tr("with bleed, and the cover as a file"))
    elif command == "tables":
        add("action", choices=("read",))
        add("file", metavar="FILE", type=Path, help=tr("a list, a spreadsheet or Markdown"))
    else:
        add(
            "file",
            nargs="?",
            metavar="FILE",
            type=Path,
            help=tr("a dream to open, or a pack to import"),
        )
        add("--seed", type=int, metavar="N", help=tr("fix a new dream’s shuffle and rolls"))
        add(
            "--version",
            action="version",
            version=f"koci-sen {__version__}",
            help=tr("show the version"),
        )
    return parser
