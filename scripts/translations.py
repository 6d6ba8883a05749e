"""Keep the catalogues in step with the source.

    python scripts/translations.py [AREA ...]   rewrite translations/<language>/<area>.po
    python scripts/translations.py --check      fail on anything stale or untranslated

An area is a package, such as `story` or `ui.board`; `app` is the top-level modules.
"""

import argparse
import ast
import sys
from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent

Key = tuple[str | None, str | tuple[str, ...]]


def used_messages(source: Path) -> dict[str, list[Key]]:
    areas: dict[str, list[Key]] = defaultdict(list)
    for path in sorted(source.rglob("*.py")):
        area = ".".join(path.relative_to(source).parts[:-1][:2]) or "app"
        areas[area] = list(dict.fromkeys((*areas[area], *messages_in(path))))
    return {area: keys for area, keys in areas.items() if keys}


def messages_in(path: Path) -> Iterator[Key]:
    # Babel's own extractor overlooks calls inside f-strings on Python 3.11.
    tree = ast.parse(path.read_bytes())
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = (getattr(call.func, "id", "") or getattr(call.func, "attr", "")).lstrip("_")
        if name not in ("tr", "later", "plural", "within"):
            continue
        literals = call.args[: 1 if name in ("tr", "later") else 2]
        texts = [str(node.value) for node in literals if isinstance(node, ast.Constant)]
        if len(texts) < len(literals):
            sys.exit(f"{path}:{call.lineno}: {name}() needs its text as a literal")
        if name == "within":
            yield texts[0], texts[1]
        else:
            yield None, tuple(texts) if name == "plural" else texts[0]


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def read(path: Path) -> dict[Key, Message]:
    if not path.exists():
        return {}
    with path.open("rb") as file:
        messages = [message for message in read_po(file) if message.id]
    return {(m.context, m.id if isinstance(m.id, str) else tuple(m.id)): m for m in messages}


def update(folder: Path, areas: dict[str, list[Key]]) -> None:
    """All is read before anything is written, so a string that has moved keeps its translation."""
    everywhere = {k: m for file in sorted(folder.glob("*.po")) for k, m in filled_in(file).items()}
    for area, keys in areas.items():
        path = folder / f"{area}.po"
        write(path, keys, everywhere | filled_in(path))


def filled_in(path: Path) -> dict[Key, Message]:
    return {key: message for key, message in read(path).items() if any(forms(message.string))}


def write(path: Path, keys: list[Key], known: dict[Key, Message]) -> None:
    catalogue = Catalog(locale=path.parent.name)
    for context, text in keys:
        message = known.get((context, text))
        catalogue.add(text, message.string if message else None, context=context).flags.clear()
    body = BytesIO()
    write_po(body, catalogue, width=0, no_location=True, omit_header=True)
    header = (
        'msgid ""\nmsgstr ""\n'
        f'"Language: {path.parent.name}\\n"\n'
        '"Content-Type: text/plain; charset=UTF-8\\n"\n'
        f'"Plural-Forms: {catalogue.plural_forms}\\n"\n\n'
    )
    path.write_bytes(header.encode() + body.getvalue().rstrip() + b"\n")


def placeholders(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def problems(folder: Path, areas: dict[str, list[Key]]) -> Iterator[str]:
    everywhere: dict[Key, list[str]] = {}
    for area in sorted({*areas, *(path.stem for path in folder.glob("*.po"))}):
        where = f"{folder.name}/{area}.po"
        messages, used = read(folder / f"{area}.po"), areas.get(area, [])
        yield from (f"{where}: no longer used: {key[1]!r}" for key in messages if key not in used)
        for key in used:
            message = messages.get(key)
            translated = forms(message.string if message else None)
            wanted = placeholders(forms(key[1])[-1]) - {"n"}
            if not all(translated) or (message and message.fuzzy):
                yield f"{where}: untranslated: {key[1]!r}"
            elif any(placeholders(text) - {"n"} != wanted for text in translated):
                yield f"{where}: placeholders differ: {key[1]!r}"
            elif everywhere.setdefault(key, translated) != translated:
                yield f"{where}: translated differently in another file: {key[1]!r}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("areas", nargs="*")
    parser.add_argument("--check", action="store_true")
    arguments = parser.parse_args()
    areas = used_messages(ROOT / "koci_sen_gui")
    found: list[str] = []
    for folder in sorted(path for path in (ROOT / "translations").iterdir() if path.is_dir()):
        if not arguments.check:
            update(folder, {area: areas.get(area, []) for area in arguments.areas or areas})
        files = tuple(f"{folder.name}/{area}.po" for area in arguments.areas) or ""
        found += [problem for problem in problems(folder, areas) if problem.startswith(files)]
    print("\n".join(found) or "Every string is translated.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
