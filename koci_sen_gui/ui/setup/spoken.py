"""What a screen reader is told of a set-up step."""

from koci_sen_gui.i18n import Translator
from koci_sen_gui.story.chapters import Narration, step_parts
from koci_sen_gui.story.dream import Dream, Step
from koci_sen_gui.story.setup import STEPS
from koci_sen_gui.ui.widgets.announcing import Description, Spoken


def step_spoken(dream: Dream, picture: str, tr: Translator) -> Spoken:
    """The journal's sentences hold every rolled line, word for word."""
    *told, question = step_parts(dream, dream.step, tr)
    return [
        *(part.text for part in told),
        Description(tr("In the picture:"), picture),
        question.text,
    ]


def passed_over(dream: Dream, left: Step, tr: Translator) -> list[str]:
    """The steps since `left` that were rolled with no stop at them."""
    steps = STEPS[STEPS.index(left) + 1 : STEPS.index(dream.step)]
    parts = (part for step in steps for part in step_parts(dream, step, tr))
    return [part.text for part in parts if isinstance(part, Narration)]
