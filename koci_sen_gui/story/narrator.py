"""The game's own sentences about people and things, filled in as a pack's are."""

from koci_sen_gui.i18n import Translator
from koci_sen_gui.phrases import filled


class Narrator(Translator):
    """A name that opens a sentence gets its capital. A phrase with no full stop opens none."""

    def _fill(self, text: str, values: dict[str, object]) -> str:
        if not text.endswith((".", "{deed}")):
            return super()._fill(text, values)
        return filled(text, {slot: str(value) for slot, value in values.items()})
