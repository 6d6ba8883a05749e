"""Which picture goes with each chapter of a dream, with its cover and with each of its cast."""

from koci_sen_gui import art
from koci_sen_gui.art import Cat, Composition, Drawing, Figure, Light
from koci_sen_gui.rules import Kind
from koci_sen_gui.rules.game import Challenge, End
from koci_sen_gui.rules.judging import Role
from koci_sen_gui.story import gallery, picks
from koci_sen_gui.story.cast import Member, cast
from koci_sen_gui.story.chapters import CLOSING, after_key, scene_key
from koci_sen_gui.story.dream import Dream, Step
from koci_sen_gui.story.looks import cat_look, look
from koci_sen_gui.story.photos import Reader, photo
from koci_sen_gui.story.picks import Slot

BEDROOM, MORNING = "art/places/bedroom", "art/places/morning"
_LAST_HOUR = 0.82
"""Of the last scene: the sky has begun to pale, and dawn is kept for the ending."""


class Pictures:
    """A view of a dream as it stands. Without `read`, the player's own pictures are passed over."""

    def __init__(self, dream: Dream, read: Reader | None = None) -> None:
        self.dream, self._read = dream, read

    def chapter(self, key: str) -> Composition:
        """For a `Step`, `scene-<n>` as it opens, `scene-<n>.after` with newcomers, or `closing`.

        A chapter that the game has not reached shows the cat in its Place.
        """
        if found := self.scene_at(key):
            return self._scene(*found, after=key == after_key(found[0]))
        if key == CLOSING and (end := self.dream.game.end):
            return self._ending() if end is End.ENDING else self._waking()
        dusk = Light(self.dream.pack)
        match key:
            case Step.PACK:
                return Composition(BEDROOM, art.BED)
            case Step.DREAMER:
                return Composition(BEDROOM, art.BED, keepsake=self._row_picture(gallery.KEEPSAKES))
            case Step.JOURNEY:
                return Composition(art.PLAIN_PLACE, art.BED, light=dusk)
            case Step.CAT:
                return self.chapter(Step.DREAMER)._replace(cat=self._cat())
            case Step.DOOR:
                return Composition(art.PLAIN_PLACE, self._door(), self._cat("walking"), light=dusk)
            case Step.PLACE:
                return Composition(self._place(), None, self._cat("walking"), light=dusk)
        is_met = key in (Step.ENCOUNTER, Step.TABLE)
        met = self._figures(Step.ENCOUNTER, before_scene=1) if is_met else ()
        return Composition(self._place(), None, self._cat(), met, dusk)

    def scene_at(self, key: str) -> tuple[int, Challenge] | None:
        """The scene that a chapter's key names, if its card has been turned."""
        for number, challenge in enumerate(self.dream.game.challenges, 1):
            if challenge.card and key in (scene_key(number), after_key(number)):
                return number, challenge
        return None

    def cat_after(self, challenge: Challenge) -> Cat:
        return self._cat(mood=_mood(challenge, after=True))

    def cover(self) -> Composition:
        """For `art.book_cover_svg`."""
        size, light = (art.COVER_WIDTH * 2, art.COVER_HEIGHT * 2), Light(self.dream.pack)
        chosen = self._picked(picks.COVER, size, crop=True)
        if isinstance(chosen, art.Photo):
            return Composition(chosen, light=light)
        if isinstance(chosen, str) and not picks.fits(picks.PLACE, chosen):
            return Composition(self._place(size), chosen, self._cat(), light=light)
        return Composition(chosen or self._place(size), None, self._cat(), light=light)

    def portrait_svg(self, member: Member) -> str:
        """Round, 100 by 100. The dreamer is never shown, and has an emblem."""
        if member.key == Step.DREAMER:
            return art.dreamer_svg()
        if member.key == Step.CAT:
            return art.portrait_svg(self._cat().look)
        return art.figure_portrait_svg(self.figure(member))

    def figure(self, member: Member) -> Figure:
        """Of anyone but the dreamer and the cat."""
        chosen = self._picked(picks.member_slot(member.key), (480, 480))
        return Figure(member.key, chosen or self._likeness(member), str(member.role))

    def _likeness(self, member: Member) -> str:
        dream = self.dream
        if member.key == Step.ENCOUNTER:
            return self._row_picture("encounter_who") or picks.STRANGER
        kept = dream.characters[member.key].picture
        if picks.is_own(kept) or not picks.fits(picks.member_slot(member.key), kept):
            kept = ""
        kept = kept or gallery.named(dream.pack, gallery.FIGURE_TABLES, member.name)
        return kept or (f"art/court/{member.card}" if member.card else picks.STRANGER)

    def _scene(self, number: int, challenge: Challenge, *, after: bool) -> Composition:
        dream = self.dream
        told = dream.telling(number, challenge)
        scene = (
            self._picked(picks.scene_slot(dream, number), (1120, 680))
            or (told and gallery.scene_picture(dream.pack, told.source, told.scene))
            or challenge.card
        )
        figures = self._figures(*Role, before_scene=number + after)
        if isinstance(scene, str) and (drawn := art.figure_shown_in(scene)):
            figures = tuple(figure for figure in figures if figure.drawing != drawn)
        hour = _LAST_HOUR * (number - 1) / max(1, dream.options.length - 1)
        cat = self._cat(mood=_mood(challenge, after))
        return Composition(self._place(), scene, cat, figures, Light(dream.pack, round(hour, 2)))

    def _ending(self) -> Composition:
        """Everyone comes to the Door at dawn."""
        figures = tuple(
            figure._replace(role="ally") if figure.role == Step.ENCOUNTER else figure
            for figure in self._figures(Step.ENCOUNTER, *Role)
        )
        dawn = Light(self.dream.pack, 1)
        return Composition(self._place(), self._door(), self._cat(mood="glad"), figures, dawn)

    def _waking(self) -> Composition:
        """The Place is gone, and it is plain day."""
        return Composition(MORNING, art.BED, self._cat("asleep"))

    def _figures(self, *roles: str, before_scene: int | None = None) -> tuple[Figure, ...]:
        members = cast(self.dream, before_scene)
        return tuple(self.figure(member) for member in members if member.role in roles)

    def _cat(self, pose: str = "sitting", mood: str = "calm") -> Cat:
        return Cat(art.CatLook(*cat_look(self.dream)), pose, mood)

    def _door(self) -> str:
        return art.door_name(look(self.dream, "door_what"))

    def _place(self, size: tuple[int, int] = (art.WIDTH * 3 // 2, art.HEIGHT * 3 // 2)) -> Drawing:
        chosen = self._picked(picks.PLACE, size, crop=True)
        return chosen or self._row_picture("place_what") or art.PLAIN_PLACE

    def _row_picture(self, table: str) -> str:
        line = self.dream.line(table)
        return gallery.row_picture(self.dream.pack, table, line.row, line.text)

    def _picked(self, slot: Slot, size: tuple[int, int], *, crop: bool = False) -> Drawing | None:
        name = picks.picked(self.dream, slot)
        if picks.is_own(name):
            return photo(name, self._read, size, crop=crop) if self._read else None
        return name or None


def _mood(challenge: Challenge, after: bool) -> str:
    """As a scene opens, the cat's face gives nothing away."""
    if not after or challenge.won is None:
        return "frightened" if challenge.kind is Kind.FEAR else "calm"
    if challenge.won:
        return "glad"
    return "sleepy" if challenge.kind is Kind.HOPE else "frightened"
