"""Undo for prose. It is kept apart from any editor, so moves on the table cannot disturb it."""

from koci_sen_gui.story.prose import Prose

PAUSE_SECONDS = 1.5
LONGEST_STEP_SECONDS = 6.0

Edit = dict[str, tuple[Prose, Prose]]
"""By place to write: before and after."""


class TypingHistory:
    def __init__(self, prose: dict[str, Prose]) -> None:
        self._prose = prose
        self._done: list[Edit] = []
        self._undone: list[Edit] = []
        self._step: tuple[float, float] | None = None
        """When the open step began and when it last grew."""

    def write(self, changed: dict[str, Prose], now: float) -> None:
        """Typing without a pause, in one place, is one step."""
        edit = {key: (self._prose.get(key, ()), new) for key, new in changed.items()}
        edit = {key: pair for key, pair in edit.items() if pair[0] != pair[1]}
        if not edit:
            return
        began = now
        if (
            self._step
            and self._done[-1].keys() == edit.keys()
            and now - self._step[1] < PAUSE_SECONDS
            and now - self._step[0] < LONGEST_STEP_SECONDS
        ):
            began, earlier = self._step[0], self._done.pop()
            edit = {key: (earlier[key][0], new) for key, (_, new) in edit.items()}
        self._done.append(edit)
        self._undone.clear()
        self._step = (began, now)
        self._prose.update(changed)

    def close_step(self) -> None:
        self._step = None

    def undo(self) -> Edit:
        """What changed; empty when there was nothing to undo."""
        return self._reverse(self._done, self._undone)

    def redo(self) -> Edit:
        return self._reverse(self._undone, self._done)

    def _reverse(self, source: list[Edit], target: list[Edit]) -> Edit:
        self.close_step()
        if not source:
            return {}
        target.append({key: (after, before) for key, (before, after) in source.pop().items()})
        self._prose.update({key: after for key, (_, after) in target[-1].items()})
        return target[-1]
