"""Pictures in words, for those who cannot see them."""

import re

from koci_sen_gui import art
from koci_sen_gui.i18n import Translator
from koci_sen_gui.phrases import sentence
from koci_sen_gui.rules import Card
from koci_sen_gui.story import picks, wording
from koci_sen_gui.story.cast import Member, cast
from koci_sen_gui.story.dream import Dream, Step
from koci_sen_gui.story.gallery import subject_of
from koci_sen_gui.story.pictures import BEDROOM, MORNING, Pictures
from koci_sen_gui.tables.pack import Beat, Row, Scene, in_language


def described(dream: Dream, composition: art.Composition, tr: Translator) -> str:
    """What a chapter's picture or the cover shows, in a few sentences."""
    place, scene, cat, figures, _, keepsake = composition
    sentences = [title_of(place, tr)]
    if scene:
        sentences += [title_of(scene, tr), _opening(scene, tr)]
    if keepsake:
        sentences.append(tr("On the bedside table: {keepsake}", keepsake=title_of(keepsake, tr)))
    if cat:
        sentences.append(_cat_words(cat, tr))
    names = {one.key: wording.member_name(one, tr) for one in (cast(dream) if figures else ())}
    met, near, far = (
        ", ".join(names[f.key] for f in figures if f.role in roles and f.key in names)
        for roles in (("encounter",), ("ally",), ("enemy", "antagonist"))
    )
    sentences += [
        met and tr("Facing the cat: {names}", names=met),
        near and tr("Beside the cat: {names}", names=near),
        far and tr("At the far edge: {names}", names=far),
    ]
    return " ".join(map(sentence, filter(None, sentences)))


def portrait_described(pictures: Pictures, member: Member, tr: Translator) -> str:
    if member.key == Step.DREAMER:
        return tr("A crescent moon and a star")
    if member.key == Step.CAT:
        return tr("Portrait: {name}", name=wording.member_name(member, tr))
    return tr("Portrait: {name}", name=title_of(pictures.figure(member).drawing, tr))


def title_of(drawing: art.Drawing, tr: Translator) -> str:
    """A few words for one drawing, or for one of `picks.choices`, as they stand mid-sentence."""
    if isinstance(drawing, Card):
        return tr("a large card: {card}", card=wording.card_name(drawing, tr))
    if isinstance(drawing, art.Photo) or picks.is_own(drawing):
        return tr("a picture of your own")
    match subject_of(drawing):
        case Scene(title=words) | Beat(title=words) | Row(text=words):
            return in_language(words, tr.language)
    folder, _, stem = drawing.rpartition("/")
    if folder == "art/court":
        return wording.card_name(Card.parse(stem), tr)
    if folder == "art/doors":
        return tr("the Door, with light behind it")
    return {
        art.PLAIN_PLACE: tr("a meadow among hills, under the moon"),
        art.BED: tr("someone lies in bed under a starry quilt"),
        BEDROOM: tr("a bedroom at night"),
        MORNING: tr("a bedroom in the morning sun"),
        picks.STRANGER: tr("two eyes in a bush"),
    }.get(drawing, "")


def _opening(drawing: art.Drawing, tr: Translator) -> str:
    scene = subject_of(drawing) if isinstance(drawing, str) else None
    words = in_language(scene.situation, tr.language) if isinstance(scene, Scene | Beat) else ""
    first = re.split(r"(?<=[.!?])\s", words)[0]
    return "" if "{" in first else first


def _cat_words(cat: art.Cat, tr: Translator) -> str:
    if cat.pose == "asleep":
        return tr("The cat is curled up asleep.")
    return {
        "glad": tr("The cat beams with joy."),
        "frightened": tr("The cat flattens its ears in fright."),
        "sleepy": tr("The cat yawns."),
    }.get(cat.mood) or (
        tr("The cat leads the way.") if cat.pose == "walking" else tr("The cat sits and watches.")
    )
