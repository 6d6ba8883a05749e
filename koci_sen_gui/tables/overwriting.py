"""Writing one's own scene over a shipped one, as opposed to correcting it."""

from difflib import SequenceMatcher

from msgspec.structs import replace

from koci_sen_gui.tables.builtin import BUILTIN_PACKS, builtin_pack
from koci_sen_gui.tables.editing import SCENE_TEXTS
from koci_sen_gui.tables.pack import Scene, Text

_FEW_WORDS = 6


def written_over(card: str, old: Scene, new: Scene, key: str) -> Scene:
    """`new`; without anything of a shipped scene, if its `key` has stopped being that scene's."""
    for pack_id in BUILTIN_PACKS:
        shipped = builtin_pack(pack_id).scenes[card]
        before, after = (_kept(getattr(one, key), getattr(shipped, key)) for one in (old, new))
        if before - after:
            own = {f: _own(getattr(new, f), getattr(shipped, f)) for f in SCENE_TEXTS}
            return replace(new, spends_keepsake=False, **own)
    return new


def _own(text: Text, shipped: Text) -> Text:
    kept = _kept(text, shipped)
    return {code: words for code, words in text.items() if code not in kept}


def _kept(text: Text, shipped: Text) -> set[str]:
    """The languages in which `text` is still the shipped one, perhaps corrected."""
    return {code for code in text.keys() & shipped.keys() if _alike(shipped[code], text[code])}


def _alike(original: str, words: str) -> bool:
    ours, theirs = original.casefold().split(), words.casefold().split()
    if len(ours) < _FEW_WORDS:
        return SequenceMatcher(None, original.casefold(), words.casefold()).ratio() > 0.7
    blocks = SequenceMatcher(None, ours, theirs, autojunk=False).get_matching_blocks()
    return 2 * sum(block.size for block in blocks) >= len(ours)
