"""The player's cat, sitting, walking and asleep, on a 200 by 200 canvas."""

from functools import lru_cache
from typing import NamedTuple

from koci_sen_gui.art.head import Mood, head, head_rim
from koci_sen_gui.art.looks import CatLook, Coat, Pattern, coat_of, irises_of
from koci_sen_gui.art.marks import neck_mark
from koci_sen_gui.art.motifs import HEART, sparkles
from koci_sen_gui.art.palette import INK, LILAC, WHITE
from koci_sen_gui.art.pen import Point, Spot, at, cord, dots, ellipse, flat, line, picture, shape

_RIM = 7
_LEG = 15
_TAIL = 14


class _Leg(NamedTuple):
    path: str
    paw: Point
    sock: str = ""
    """The lower part of the path. Only the front legs wear socks."""


class _Pose(NamedTuple):
    body: str
    chest: str
    stripes: str
    patches: tuple[str, str]
    spots: tuple[Spot, ...]
    tail: str
    curled_tail: str
    far_legs: tuple[_Leg, ...]
    near_legs: tuple[_Leg, ...]
    creases: str
    heart: Point
    head: tuple[float, float, float, float]
    """Place, scale and turn."""
    glance: float = 0
    asleep: bool = False


_POSES = {
    "sitting": _Pose(
        body=(
            "M66 98 C58 112 55 126 55 140 C34 150 32 186 50 195 H134 C152 186 150 150 129 140"
            " C129 126 126 112 118 98Z"
        ),
        chest="M71 100 C66 124 80 142 92 156 C104 142 118 124 113 100Z",
        stripes=(
            "M59 115 L71 123 L56 124Z M55 130 L69 137 L55 139Z M125 115 L113 123 L128 124Z"
            " M129 130 L115 137 L129 139Z M43 152 L59 162 L39 162Z M38 169 L56 176 L39 179Z"
            " M141 152 L125 162 L145 162Z M146 169 L128 176 L145 179Z"
        ),
        patches=(
            "M66 98 C58 112 55 126 55 140 C44 145 38 158 38 170 C64 178 86 132 72 100Z",
            "M125 114 Q129 128 129 140 C144 147 149 168 144 182 C116 180 102 130 125 114Z",
        ),
        spots=(
            (65, 124, 3.6),
            (119, 124, 3.6),
            (63, 140, 3),
            (121, 139, 3),
            (50, 158, 4.4),
            (134, 158, 4.4),
            (47, 174, 3.4),
            (137, 174, 3.4),
            (59, 169, 3),
            (125, 169, 3),
        ),
        tail="M134 184 C172 190 182 166 173 146 C166 130 168 118 180 113",
        curled_tail=(
            "M134 184 C164 188 169 172 168 154 C168 142 187 140 187 123 C187 104 160 103 159 120"
        ),
        far_legs=(),
        near_legs=(
            _Leg("", (54, 190)),
            _Leg("", (130, 190)),
            _Leg("M79 158 L80 186", (79, 190), "M79.5 172 L80 186"),
            _Leg("M105 158 L104 186", (105, 190), "M104.5 172 L104 186"),
        ),
        creases="M55 140 Q66 146 69 158 M129 140 Q118 146 115 158",
        heart=(92, 128),
        head=(92, 68, 1, -4),
    ),
    "walking": _Pose(
        body=(
            "M62 108 C84 104 100 112 122 104 L160 108 C166 134 156 162 128 164"
            " C104 168 84 162 62 163 C26 162 26 114 62 108Z"
        ),
        chest="M126 112 C122 134 130 148 146 156 Q165 140 160 108Z",
        stripes=(
            "M50 112 Q52 126 60 134 Q58 120 60 108Z M68 107 Q68 126 75 138 Q76 120 78 107Z"
            " M86 108 Q85 126 91 138 Q94 122 96 108Z M104 108 Q102 122 107 132 Q110 120 113 107Z"
        ),
        patches=(
            "M62 108 L72 107 C82 130 60 148 36 142 C33 126 42 112 62 108Z",
            "M84 107 Q104 110 122 104 C126 144 82 150 84 107Z",
        ),
        spots=(
            (50, 126, 4.4),
            (66, 118, 3.4),
            (83, 121, 4.4),
            (101, 124, 3.4),
            (68, 135, 4),
            (48, 143, 3),
            (91, 139, 4),
            (110, 140, 3),
            (80, 151, 3),
        ),
        tail="M48 124 C18 112 16 88 27 70 C35 56 34 44 23 38",
        curled_tail="M48 124 C30 116 32 98 33 84 C34 70 54 68 54 50 C54 26 20 26 19 48",
        far_legs=(
            _Leg("M68 150 Q68 172 80 187", (84, 190)),
            _Leg("M142 146 Q164 154 170 174", (174, 177), "M164 162 Q168 167 170 174"),
        ),
        near_legs=(
            _Leg("M54 150 Q50 164 37 170 L33 186", (36, 190)),
            _Leg("M125 152 Q126 170 121 186", (124, 190), "M124 173 L121 186"),
        ),
        creases="",
        heart=(141, 134),
        head=(134, 79, 0.88, 3),
        glance=7,
    ),
    "asleep": _Pose(
        body="M44 195 C24 170 56 104 122 102 C170 100 194 134 188 166 Q184 194 156 195Z",
        chest="M48 160 Q42 180 50 195 H96 Q112 176 104 156Z",
        stripes=(
            "M118 102 Q126 116 124 132 Q133 118 129 102Z M139 103 Q144 118 139 135"
            " Q151 122 150 106Z M160 110 Q162 126 153 140 Q168 130 169 116Z M177 125"
            " Q176 138 166 148 Q181 144 183 135Z"
        ),
        patches=(
            "M104 104 Q126 99 146 105 C152 134 112 146 104 104Z",
            "M164 112 C184 126 191 146 188 166 C160 174 140 136 164 112Z",
        ),
        spots=(
            (128, 115, 4),
            (147, 118, 4.4),
            (165, 128, 3.6),
            (135, 133, 3.4),
            (154, 139, 4),
            (175, 146, 4),
            (164, 159, 3.4),
            (146, 160, 3),
        ),
        tail="M181 166 C180 192 150 189 118 188",
        curled_tail="M176 150 C184 130 168 116 167 100 C167 88 186 86 186 70 C186 50 158 50 157 67",
        far_legs=(),
        near_legs=(
            _Leg("M48 184 L32 188", (28, 190), "M42 185.5 L32 188"),
            _Leg("M104 184 L94 188", (92, 190), "M104 184 L94 188"),
        ),
        creases="M168 146 C146 136 132 154 138 172",
        heart=(124, 160),
        head=(66, 133, 0.88, -9),
        asleep=True,
    ),
}
POSES = tuple(_POSES)


@lru_cache(maxsize=16)
def cat_svg(look: CatLook, pose: str = "sitting") -> str:
    return picture(200, 200, cat(look, pose))


def cat(look: CatLook, pose_name: str) -> str:
    """The cat as a part of a larger picture."""
    if pose_name not in _POSES:
        raise ValueError(f"no such pose: {pose_name!r}")
    pose, coat = _POSES[pose_name], coat_of(look)
    x, y, scale, turn = pose.head
    tail_path = pose.curled_tail if look.mark == "curled-tail" else pose.tail
    tail_in_front = pose.asleep and tail_path == pose.tail
    face = head(look, Mood.ASLEEP if pose.asleep else Mood.BRIGHT, glance=pose.glance)
    heart = at(*pose.heart, shape(HEART, "#ee6f88"), scale=0.32) if look.mark == "heart" else ""
    return "".join(
        (
            _rim(look, pose, tail_path) if coat.dark else "",
            "" if tail_in_front else tail(tail_path, coat),
            *(_leg(leg, look) for leg in pose.far_legs),
            _body(pose, coat),
            *(_leg(leg, look) for leg in pose.near_legs),
            tail(tail_path, coat) if tail_in_front else "",
            heart,
            at(x, y, neck_mark(look.mark), face, scale=scale, turn=turn),
            _snore(look) if pose.asleep else "",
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


def _rim(look: CatLook, pose: _Pose, tail_path: str) -> str:
    x, y, scale, turn = pose.head
    legs = pose.far_legs + pose.near_legs
    return (
        line(pose.body + "".join(_paw(leg) for leg in legs), LILAC, _RIM)
        + line(tail_path + "".join(leg.path for leg in legs), LILAC, _LEG + _RIM + 2)
        + at(x, y, head_rim(look, _RIM / scale), scale=scale, turn=turn)
    )


def _body(pose: _Pose, coat: Coat) -> str:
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


def _paw(leg: _Leg) -> str:
    return ellipse(*leg.paw, 12, 7)


def _leg(leg: _Leg, look: CatLook) -> str:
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


def _snore(look: CatLook) -> str:
    """Closed eyes lend their colours to the snore."""
    left, right = irises_of(look)
    letter = "M-7 -8 H7 L-7 8 H7"
    return at(112, 74, cord(letter, left, 4), scale=0.8, turn=-10) + at(
        136, 46, cord(letter, right, 4), scale=1.15, turn=10
    )
