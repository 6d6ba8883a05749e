"""Which picture suits the cat and the Door: the one chosen, the row's own, or a guess."""

import re

from koci_sen_gui.story.dream import Dream, Step
from koci_sen_gui.story.search import fold

# By row id: how words that suggest it begin, in English and in folded Polish. First match wins.
_CLUES = {
    "cat_coat": {
        "tuxedo": "tuxedo|black.and.white|frak|czarno.bial",
        "calico": "calico|patch|three.colo|trojkolor|trikolor|lacia",
        "tortoiseshell": "tortoise|tortie|szylkret",
        "siamese": "siam|syjam",
        "starry": "star|night|gwi|noc",
        "spotted": "spot|leopard|cetk|kropk",
        "ginger": "ginger|orange|red|marmalade|rud|pomarancz|ryz",
        "black": "black|coal|ink|soot|czar|smol|wegl",
        "white": "white|snow|bial|biel|snie",
        "blue": "blue|smok|niebies|blekit|dym",
        "cream": "cream|sand|beige|krem|piask|bezow",
        "grey-tabby": "gr[ae]y|tabby|strip|silver|szar|bur|preg|srebr",
    },
    "cat_eyes": {
        "odd": "odd|differ|mismatch|rozn|dwukolor",
        "green": "green|emerald|ziel|szmaragd",
        "amber": "amber|yellow|gold|honey|burszt|zolt|zlot|miod",
        "blue": "blue|niebies|blekit",
        "copper": "copper|orange|brown|miedz|pomarancz|braz",
        "violet": "violet|purple|lilac|fio",
    },
    "cat_mark": {
        "bell": "bell|collar|dzwon|obro",
        "ribbon": "ribbon|bow|wstaz|kokard",
        "feather": "feather|pior",
        "notched-ear": "ears?\\b|notch|uch|uszk",
        "socks": "sock|paw|skarpet|lap",
        "star": "star|gwiazd",
        "key": "key|klucz",
        "scarf": "scarf|szal",
        "curled-tail": "tail|ogon",
        "spectacles": "spectacle|glasses|okular",
        "crown": "crown|koron",
        "heart": "heart|ser[cd]",
    },
    "door_what": {
        "garden-gate": "gate|furtk|bram",
        "wardrobe": "wardrobe|cupboard|closet|szaf|kredens",
        "trapdoor": "trap|hatch|cellar|wlaz|piwnic|podlo",
        "mirror": "mirror|lustr|zwierciad",
        "curtain": "curtain|kurtyn|zaslon|kotar",
        "lift": "lift|elevator|wind[aeyz](?!w)",
        "chalk": "chalk|drawn|kred|narysow",
        "cat-flap": "flap|klap",
        "tree-hollow": "tree|hollow|oak|drzew|dziupl|deb",
        "book": "book|ksi",
        "stained-glass": "glass|window|witraz|szk|okn",
        "blue-door": "door|drzwi",
    },
}
_DEFAULTS = {"cat_coat": "ginger", "cat_eyes": "green", "cat_mark": "", "door_what": "blue-door"}


def look(dream: Dream, table: str) -> str:
    """The id of the picture for the coat, the eyes, the mark or the Door."""
    if table in dream.looks:
        return dream.looks[table]
    line = dream.line(table)
    if line.row in _CLUES[table]:
        return line.row
    lines = [line] if line.text else dream.lines.get(Step(table.partition("_")[0]), [])
    words = fold(
        " ".join(w for one in lines if one.table in ("", table) for w in one.text.values())
    )
    fitting = (row for row, clue in _CLUES[table].items() if re.search(rf"\b(?:{clue})", words))
    return next(fitting, _DEFAULTS[table])


def cat_look(dream: Dream) -> tuple[str, str, str]:
    """Coat, eyes and mark."""
    return look(dream, "cat_coat"), look(dream, "cat_eyes"), look(dream, "cat_mark")
