"""A language's compiled catalogue.

A wheel or a bundle holds only `<language>.mo`, which its build takes from here. A checkout holds
a folder of `.po` files, which Babel compiles when they are first needed and after any change.
"""

import os
import zlib
from contextlib import suppress
from io import BytesIO
from pathlib import Path


def compiled(translations: Path, language: str) -> bytes:
    folder = translations / language
    if not folder.is_dir():
        return folder.with_suffix(".mo").read_bytes()
    source = b"\n".join(path.read_bytes() for path in sorted(folder.glob("*.po")))
    kept = folder / "__pycache__" / f"{zlib.crc32(source):08x}.mo"
    with suppress(OSError):
        return kept.read_bytes()
    data = _compile(source)
    with suppress(OSError):  # A read-only checkout compiles at every start.
        _keep(kept, data)
    return data


def compile_all(translations: Path, target: Path) -> list[Path]:
    """The files that a wheel or a bundle holds, written into `target`."""
    target.mkdir(parents=True, exist_ok=True)
    files = [target / f"{path.name}.mo" for path in translations.iterdir() if path.is_dir()]
    for file in files:
        file.write_bytes(compiled(translations, file.stem))
    return files


def _compile(source: bytes) -> bytes:
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    out = BytesIO()
    write_mo(out, read_po(BytesIO(source), abort_invalid=True))
    return out.getvalue()


def _keep(path: Path, data: bytes) -> None:
    """Another process may be reading, so the file appears whole or not at all."""
    path.parent.mkdir(exist_ok=True)
    for outdated in set(path.parent.glob("*.mo")) - {path}:
        outdated.unlink(missing_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    draft.write_bytes(data)
    draft.replace(path)
