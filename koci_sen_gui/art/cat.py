"""The player's cat, in any pose and mood, on a 200 by 200 canvas."""

from functools import lru_cache

from koci_sen_gui.art.head import head, head_rim
from koci_sen_gui.art.looks import CatLook, Coat, Pattern, coat_of, irises_of
from koci_sen_gui.art.marks import neck_mark
from koci_sen_gui.art.motifs import HEART, sparkles
from koci_sen_gui.art.palette import GOLD, INK, LILAC, SKY, WHITE
from koci_sen_gui.art.pen import (
    at,
    cord,
    dots,
    ellipse,
    flat,
    line,
    marked,
    picture,
    shape,
)
from koci_sen_gui.art.poses import BODIES, Leg, Pose

_RIM = 7
_LEG = 15
_TAIL = 14


POSES = tuple(BODIES)
# How far each mood lowers and turns the head.
_BEARING = {"calm": (0, 0), "glad": (3, -4), "frightened": (9, 0), "sleepy": (7, 14)}
MOODS = tuple(_BEARING)


def cat_svg(look: CatLook, pose: str = "sitting", mood: str = "calm") -> str:
    return picture(200, 200, cat(look, pose, mood))


@lru_cache(maxsize=16)
def cat(look: CatLook, pose_name: str, mood: str = "calm") -> str:
    """The cat as a part of a larger picture. Asleep, it has no mood."""
    if pose_name not in BODIES:
        raise ValueError(f"no such pose: {pose_name!r}")
    pose, coat = BODIES[pose_name], coat_of(look)
    if mood not in MOODS:
        raise ValueError(f"no such mood: {mood!r}")
    x, y, scale, turn = pose.head
    if pose.asleep:
        mood = "asleep"
    else:
        y, turn = y + _BEARING[mood][0], turn + _BEARING[mood][1]
        pose = pose._replace(head=(x, y, scale, turn))
    tail_path = pose.curled_tail if look.mark == "curled-tail" else pose.tail
    tail_in_front = pose.asleep and tail_path == pose.tail
    face = head(look, mood, glance=pose.glance)
    heart = at(*pose.heart, shape(HEART, "#ee6f88"), scale=0.32) if look.mark == "heart" else ""
    return "".join(
        (
            marked("drop", _rim(look, pose, mood, tail_path)) if coat.dark else "",
            "" if tail_in_front else tail(tail_path, coat),
            *(_leg(leg, look) for leg in pose.far_legs),
            _body(pose, coat),
            *(_leg(leg, look) for leg in pose.near_legs),
            tail(tail_path, coat) if tail_in_front else "",
            heart,
            at(x, y, neck_mark(look.mark), face, scale=scale, turn=turn),
            _snore(look) if pose.asleep else at(x, y, _feeling(look, mood), scale=scale),
        )
    )


def tail(path: str, coat: Coat) -> str:
    plain = cord(path, coat.points, _TAIL)
    match coat.pattern:
        case Pattern.STRIPES | Pattern.SPOTS:
            return plain + line(path, coat.accent, _TAIL, "6 10")
        case Pattern.PATCHES:
            return plain + line(path, coat.accent, _TAIL, "26 22")
    return plain


def _rim(look: CatLook, pose: Pose, mood: str, tail_path: str) -> str:
    x, y, scale, turn = pose.head
    legs = pose.far_legs + pose.near_legs
    return (
        line(pose.body + "".join(_paw(leg) for leg in legs), LILAC, _RIM)
        + line(tail_path + "".join(leg.path for leg in legs), LILAC, _LEG + _RIM + 2)
        + at(x, y, head_rim(look, mood, _RIM / scale), scale=scale, turn=turn)
    )


def _body(pose: Pose, coat: Coat) -> str:
    markings = flat(pose.chest, coat.bib) if coat.bib else ""
    match coat.pattern:
        case Pattern.STRIPES:
            markings += flat(pose.stripes, coat.accent)
        case Pattern.PATCHES:
            markings += flat(pose.patches[0], coat.accent) + flat(pose.patches[1], coat.second)
        case Pattern.SPOTS:
            markings += dots(pose.spots, coat.accent)
        case Pattern.STARS:
            markings += sparkles(((x, y, r * r / 3) for x, y, r in pose.spots), coat.accent)
    return flat(pose.body, coat.fur) + markings + line(pose.body + pose.creases)


def _paw(leg: Leg) -> str:
    return ellipse(*leg.paw, 12, 7)


def _leg(leg: Leg, look: CatLook) -> str:
    coat = coat_of(look)
    foot = coat.points
    if leg.sock and look.mark == "socks":
        foot = "#5b4d5e" if look.coat in ("white", "calico", "cream") else WHITE
    # The outline's square ends leave the top of the leg open, so that it grows out of the body.
    limb = (
        line(leg.path, INK, _LEG + 5, "200 1") + line(leg.path, coat.fur, _LEG) if leg.path else ""
    )
    sock = line(leg.sock, foot, _LEG) if leg.sock else ""
    toes = at(*leg.paw, line("M-3 2 V6 M4 2 V6", INK, 1.6))
    return limb + sock + shape(_paw(leg), foot) + toes


def _feeling(look: CatLook, mood: str) -> str:
    """What hangs in the air about the head."""
    match mood:
        case "glad":
            heart = line(HEART, INK, 16) + flat(HEART, "#ee6f88")
            return (
                at(-70, -34, heart, scale=0.3, turn=-18)
                + at(60, -50, heart, scale=0.22, turn=16)
                + sparkles(((-74, -2, 8), (64, -20, 7)), GOLD)
            )
        case "frightened":
            drop = shape("M0 -13 C11 2 9 10 0 10 C-9 10 -11 2 0 -13Z", SKY)
            start = "M-18 -50 L-23 -64 M0 -53 V-68 M18 -50 L23 -64"
            return (
                cord(start, WHITE, 2.6)
                + at(-68, 0, drop, turn=24)
                + at(62, -50, drop, turn=-140, scale=0.8)
            )
        case "sleepy":
            return at(-193, -84, _snore(look), scale=0.95)
    return ""


def _snore(look: CatLook) -> str:
    """Closed eyes lend their colours to the snore."""
    left, right = irises_of(look)
    letter = "M-7 -8 H7 L-7 8 H7"
    return at(112, 74, cord(letter, left, 4), scale=0.8, turn=-10) + at(
        136, 46, cord(letter, right, 4), scale=1.15, turn=10
    )
