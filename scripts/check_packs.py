"""Check the packs that ship with the app, naming the file and the row of every fault.

python -m scripts.check_packs [FOLDER_OF_PACKS]
"""

import argparse
import re
import sys
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import msgspec

from koci_sen_gui.i18n import LANGUAGES
from koci_sen_gui.rules import DECK, Kind, Suit
from koci_sen_gui.tables.builtin import BUILTIN_PACKS, FIRST_PACK, PACKS_FOLDER
from koci_sen_gui.tables.names import TABLES
from koci_sen_gui.tables.pack import OPEN_TALE, PACK_FORMAT, TALE_ROW_TEXTS, TOLD_TABLES, Pack, Text
from scripts import tale_checks
from scripts.polish_slots import is_singular_nominative, slot_faults
from scripts.tale_checks import FILLERS, Rule

SUITS = {str(card): card.suit for card in DECK}
KINDS = {Suit.HEARTS: Kind.HOPE, Suit.SPADES: Kind.STRENGTH, Suit.CLUBS: Kind.FEAR}
CHARACTERS = ("ally", "enemy", "antagonist")
MAY_BE_SHARED = ("dreamer_", "cat_", "door_", "hint_", "whim")
"""Tables that a later pack may leave to the first, by the start of their names."""
PICTURED = ("cat_coat", "cat_eyes", "cat_mark", "door_what")
"""Tables that describe the same pictures in every pack, so their rows may be alike."""
FEWEST_CALLBACKS = {"with_antagonist": 7, "with_ally": 4, "with_keepsake": 4}
PLACEHOLDERS = {field: f"{{{field.removeprefix('with_')}}}" for field in FEWEST_CALLBACKS}
PLACEHOLDERS["echo"] = "{antagonist}"
WORDS = {"situation": (14, 46), "challenge": (2, 17), "won": (3, 24), "lost": (3, 24)}
WORDS |= dict.fromkeys([*FEWEST_CALLBACKS, "ending", "waking"], WORDS["situation"])
TELLING = ("situation", "won", "lost", "ending", "waking", *FEWEST_CALLBACKS)
"""What has to tell something before it asks."""
FOR_TALES = FILLERS | tale_checks.AS_WRITTEN
TWIN_LIKENESS = 0.6
WRONG_QUOTES = {"pl": "[\"'“‘«»]", "en": "[\"'„«»]"}
QUOTATION = {"pl": "„[^„”]*”", "en": "“[^“”]*”"}

_YOU_DO = r"(?:jesteś|bądź|zrób|idź|zostań|spróbuj|(?!nasz\b|wasz\b|mysz\b)\w+[aeiy]sz)"
_FILLER = r"(?: (?:się|to|tu|tam|już|jeszcze|teraz|znów|tak|zbyt|bardzo|całkiem|zupełnie))*"
_STATE = "sama?|gotów|pewien|(?:gotow|pewn|zmęczon|spóźnion|zdziwion|głodn|senn|szczęśliw)[ya]"
GENDERED = re.compile(
    "|".join(
        (
            r"\b\w+ł(?:[ea]ś|a?byś)\b",
            r"\bpowin(?:ieneś|naś)\b",
            r"\b(?:że|a|gdy|o|jak|choć)?byś\b",
            rf"\bbędziesz{_FILLER} \w+ła?\b",
            rf"\b(?:jesteś|bądź|(?:czujesz|stajesz|robisz) się){_FILLER} \w+[nłtwr][ya]\b",
            rf"\b{_YOU_DO}{_FILLER} (?:{_STATE})\b(?! na sam| środek)",
            rf"(?<!\bten )(?<!\bta )(?<!\btak[ia] )\bsama? (?:nie |to |się |sobie )*{_YOU_DO}\b",
            r"\b(?:ty sama?|(?:sobie|tobie|ci) same(?:mu|j)|(?:siebie|ciebie) same(?:go|j))\b",
            r"(?:^|(?<=[.!?] ))(?:gotow[ya]|gotów)\?",
            r"\w+(?:/-?[^\W\d]{1,4}\b|\(-?\w{1,3}\))",
            # "Woła", "wysyła" and "działa" only look like the past tense.
            r"\{\w+\} (?:nie |się )*(?!\w*(?:woła|syła|działa)\b)\w+ł[ao]?\b",
        )
    ),
    re.IGNORECASE,
)


class Finding(NamedTuple):
    file: str
    row: str
    problem: str


class Passage(NamedTuple):
    """One text of a pack, in all its languages."""

    file: str
    row: str
    role: str
    """The field of a scene or of the pack, or the name of a table."""
    text: Text
    rule: Rule | None = None
    """For the text of a tale, or one that a tale uses."""


def check(packs_folder: Path) -> list[Finding]:
    findings: list[Finding] = []
    passages: list[Passage] = []
    for pack_id in BUILTIN_PACKS:
        parts: dict[str, Pack] = {}
        for path in sorted((packs_folder / pack_id).glob("*.toml")):
            file = f"{pack_id}/{path.name}"
            try:
                parts[file] = _read_part(path)
            except ValueError as error:
                findings.append(Finding(file, "the whole file", f"cannot be read: {error}"))
        findings += [*_scene_faults(pack_id, parts), *_table_faults(pack_id, parts)]
        findings += _tale_faults(parts)
        findings += _unfinished(pack_id, parts)
        passages += [passage for file, part in parts.items() for passage in _passages(file, part)]
    for passage in passages:
        findings += [Finding(passage.file, passage.row, fault) for fault in _text_faults(passage)]
    return [*findings, *_twins(passages)]


def _read_part(path: Path) -> Pack:
    content = tomllib.loads(path.read_text(encoding="utf-8"))
    header = {} if path.name == "pack.toml" else {"format": PACK_FORMAT, "name": {}}
    return msgspec.convert(header | content, Pack)


def _scene_faults(pack_id: str, parts: dict[str, Pack]) -> Iterator[Finding]:
    seen: set[str] = set()
    callbacks: Counter[str] = Counter()
    for file, part in parts.items():
        if part.name and part.sample not in SUITS:
            yield Finding(file, "sample", "not a card")
        for card, scene in part.scenes.items():
            suit = SUITS.get(card)
            if suit is None or card in seen:
                yield Finding(file, f"scenes.{card}", "not a card, or its second scene")
            elif KINDS.get(suit, scene.kind) is not scene.kind:
                yield Finding(file, f"scenes.{card}", f"the kind of this suit is {KINDS[suit]}")
            seen.add(card)
            callbacks.update(field for field in FEWEST_CALLBACKS if getattr(scene, field))
    for card, suit in SUITS.items():
        if suit and card not in seen:
            yield Finding(f"{pack_id}/{suit.name.lower()}.toml", f"scenes.{card}", "missing card")
    for field, fewest in FEWEST_CALLBACKS.items():
        if callbacks[field] < fewest:
            problem = f"too few callbacks: {callbacks[field]}, expected at least {fewest}"
            yield Finding(f"{pack_id}/pack.toml", field, problem)


def _table_faults(pack_id: str, parts: dict[str, Pack]) -> Iterator[Finding]:
    seen: set[str] = set()
    for file, part in parts.items():
        for table, rows in part.tables.items():
            if table not in TABLES or table in seen:
                yield Finding(file, f"tables.{table}", "unknown table, or one split between files")
            elif len(rows) != TABLES[table].size:
                problem = f"{len(rows)} rows, expected {TABLES[table].size}"
                yield Finding(file, f"tables.{table}", problem)
            seen.add(table)
    for table in TABLES:
        if table not in seen and (pack_id == FIRST_PACK or not table.startswith(MAY_BE_SHARED)):
            yield Finding(f"{pack_id}/pack.toml", f"tables.{table}", "missing table")


def _tale_faults(parts: dict[str, Pack]) -> Iterator[Finding]:
    troubles = {row for part in parts.values() for row in part.tables.get("place_amiss", {})}
    for file, part in parts.items():
        for tale_id, tale in part.tales.items():
            row = f"tales.{tale_id}"
            if tale_id not in (OPEN_TALE, *troubles):
                yield Finding(file, row, "not a row of place_amiss")
            if not file.endswith(f"/tale-{tale_id}.toml"):
                yield Finding(file, row, f"belongs in tale-{tale_id}.toml")
            for half, problem in tale_checks.clue_faults(tale):
                yield Finding(file, f"{row}.{half}", problem)


def _unfinished(pack_id: str, parts: dict[str, Pack]) -> Iterator[Finding]:
    """Tales that are not whole, and text that asks without telling."""
    whole = Pack(PACK_FORMAT, {}, scenes={}, tables={}, tales={})
    for file, part in parts.items():
        whole.scenes.update(part.scenes)
        whole.tables.update(part.tables)
        whole.tales.update(part.tales)
        for passage in _passages(file, part):
            for language, words in passage.text.items() if passage.role in TELLING else ():
                for fault in tale_checks.telling_faults(words):
                    yield Finding(file, passage.row, f"{language}: {fault}")
    yield from (Finding(pack_id, row, problem) for row, problem in tale_checks.lacks(whole))


def _passages(file: str, part: Pack) -> Iterator[Passage]:
    if file.endswith("/pack.toml"):
        for field in ("name", "line", "themes"):
            yield Passage(file, field, field, getattr(part, field))
    for card, scene in part.scenes.items():
        for field, text in msgspec.structs.asdict(scene).items():
            if isinstance(text, dict) and (text or field not in FEWEST_CALLBACKS | FOR_TALES):
                yield Passage(file, f"scenes.{card}.{field}", field, text, FOR_TALES.get(field))
    for tale_id, tale in part.tales.items():
        for path, rule, text in tale_checks.tale_texts(tale):
            field = path.rpartition(".")[2]
            role = field if field in FILLERS else "tale"
            yield Passage(file, f"tales.{tale_id}.{path}", role, text, rule)
    for table, rows in part.tables.items():
        for row_id, row in rows.items():
            yield Passage(file, f"tables.{table}.{row_id}.text", table, row.text)
            if row.detail or table in CHARACTERS:
                yield Passage(file, f"tables.{table}.{row_id}.detail", "detail", row.detail)
            for field in TALE_ROW_TEXTS:
                if text := getattr(row, field):
                    rule = FOR_TALES[field]
                    if field == "told":
                        rule = rule._replace(needs=TOLD_TABLES.get(table, ""))
                    yield Passage(file, f"tables.{table}.{row_id}.{field}", field, text, rule)


def _text_faults(passage: Passage) -> Iterator[str]:
    for language in LANGUAGES:
        if words := passage.text.get(language, "").strip():
            yield from (f"{language}: {f}" for f in _wording_faults(words, language, passage))
        else:
            yield f"{language}: missing language"


def _wording_faults(words: str, language: str, passage: Passage) -> Iterator[str]:
    if passage.rule:
        yield from tale_checks.rule_faults(words, passage.rule)
    else:
        yield from _shape_faults(words, passage.role)
    if re.search(f"{WRONG_QUOTES[language]}|[„“”]", re.sub(QUOTATION[language], _inside, words)):
        yield "wrong or unpaired quotation marks"
    if language == "pl":
        yield from (f"gendered form „{form}”" for form in GENDERED.findall(words))
        if "{" in words and passage.role != "told":  # Its slots hold whole phrases, not names.
            yield from slot_faults(words, needs_verb=bool(passage.rule))
        if passage.role in FILLERS and not is_singular_nominative(words):
            yield "not a singular nominative"


def _shape_faults(words: str, role: str) -> Iterator[str]:
    expected = PLACEHOLDERS.get(role)
    if expected and expected not in words:
        yield f"missing placeholder {expected}"
    for found in re.findall(r"\{[^{}]*\}|[{}]", words):
        if found != expected:
            fault = "misplaced" if found in PLACEHOLDERS.values() else "unknown"
            yield f"{fault} placeholder {found}"
    if role in WORDS:
        count, (fewest, most) = len(words.split()), WORDS[role]
        if not fewest <= count <= most:
            yield f"{count} words, expected {fewest} to {most}"


def _inside(quotation: re.Match[str]) -> str:
    return quotation[0][1:-1]


def _twins(passages: list[Passage]) -> Iterator[Finding]:
    """Rows of one table, titles or situations that share most of their words, in any packs."""
    groups: dict[tuple[str, str], list[tuple[Passage, set[str]]]] = defaultdict(list)
    for passage in passages:
        if passage.role in ("title", "situation", "detail", *TABLES.keys() - PICTURED):
            role = "character" if passage.role in CHARACTERS else passage.role
            for language, words in passage.text.items():
                if stems := _stems(words):
                    groups[role, language].append((passage, stems))
    for (_, language), group in groups.items():
        for (first, ours), (second, theirs) in combinations(group, 2):
            shared = len(ours & theirs)
            likeness = 2 * shared / (len(ours) + len(theirs))
            same = first.text[language].casefold() == second.text[language].casefold()
            # Two shared words may be chance.
            if same or (shared > 2 and likeness >= TWIN_LIKENESS):
                problem = f"{language}: near-twin of {first.file}: {first.row}"
                yield Finding(second.file, second.row, problem)


def _stems(words: str) -> set[str]:
    """Without short words and endings, so that Polish cases do not hide a twin."""
    found = re.findall(r"\w+", re.sub(r"\{\w+\}", "", words.lower()))
    return {word[:6] for word in found if len(word) > 3 or len(found) < 5}


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=PACKS_FOLDER)
    folder = parser.parse_args(arguments).folder
    if not folder.is_dir():
        parser.error(f"{folder} is not a folder")
    findings = check(folder)
    for finding in findings:
        print(": ".join(finding))
    print(f"Packs checked: {len(BUILTIN_PACKS)}. Findings: {len(findings)}.")
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
