"""A cat's head about the origin: 112 units wide, ear tips at -59, chin at 40."""

from koci_sen_gui.art.looks import CatLook, Coat, Pattern, coat_of, irises_of
from koci_sen_gui.art.marks import head_mark
from koci_sen_gui.art.motifs import sparkles
from koci_sen_gui.art.palette import INK, LILAC, ROSE, WHITE, WINE
from koci_sen_gui.art.pen import (
    at,
    bead,
    dot,
    dots,
    ellipse,
    flat,
    flipped,
    line,
    marked,
    oval,
    pair,
    shape,
    symmetric,
)

_SKULL = symmetric("M0 -37 C24 -37 42 -28 48 -8 Q50 1 56 7 L50 11 L54 18 L46 21 C38 35 20 40 0 40")
_EAR = "M14 -35.5 Q26 -53 42 -59 Q46 -60 47 -55 Q52 -34 45.5 -15"
_NOTCHED_EAR = "M14 -35.5 Q26 -53 42 -59 Q46 -60 47 -55 L48.5 -45 L38 -37 L49 -32 Q48 -23 45.5 -15"
_PATCH = "M7 -37 C26 -36 42 -28 48 -8 Q50 1 54 7 C40 18 18 16 11 2 C6 -10 12 -24 7 -37Z"
_EYE = "M-11 3 C-12 -14 10 -16 12 -1 C13 14 -9 15 -11 3Z"
_DROOP = {"frightened": 34, "sleepy": 16}
_FRECKLES = ((12, -26, 3), (25, -21, 3.4), (40, -7, 3), (43, 8, 2.6), (7, -16, 2.2))


def head_rim(look: CatLook, mood: str, width: float) -> str:
    """Moonlight along the head's edge, to lay beneath it."""
    right, left = (line(edge, LILAC, width) for edge in (_right_ear(look), _EAR))
    return line(_SKULL, LILAC, width) + _ears(right, left, mood)


def head(look: CatLook, mood: str = "calm", *, glance: float = 0) -> str:
    """`mood` may also be `asleep`. `glance` turns the face that many units to the right."""
    coat = coat_of(look)
    patched = coat.pattern is Pattern.PATCHES
    right = _ear(_right_ear(look), coat.accent if patched else coat.points)
    ears = _ears(right, _ear(_EAR, coat.second if patched else coat.points), mood)
    behind, in_front = (ears, "") if mood in _DROOP else ("", ears)
    return (
        behind
        + flat(_SKULL, coat.fur)
        + _markings(coat, glance)
        + line(_SKULL)
        + in_front
        + at(glance, 0, _eyes(look, mood, glance), _muzzle(coat, mood), head_mark(look.mark))
    )


def _ears(right: str, left: str, mood: str) -> str:
    if turn := _DROOP.get(mood):
        right, left = (at(28, -19, at(-30, 26, ear), turn=turn) for ear in (right, left))
    return right + flipped(left)


def _right_ear(look: CatLook) -> str:
    return _NOTCHED_EAR if look.mark == "notched-ear" else _EAR


def _ear(edge: str, fur: str) -> str:
    inside = "M24 -34 Q31 -45 41 -50 Q45 -36 42 -24 Q34 -31 24 -34Z"
    if edge == _NOTCHED_EAR:
        inside = "M24 -34 Q31 -45 41 -50 L42 -46 L32 -37 L43 -29 L42 -24 Q34 -31 24 -34Z"
    return flat(edge + "Q34 -30 14 -34Z", fur) + flat(inside, "#f3a3ab") + line(edge)


def _markings(coat: Coat, glance: float) -> str:
    blaze = symmetric("M0 -12 C4 4 8 11 18 14 C32 18 32 29 24 35.5 Q13 40 0 40")
    markings = at(glance * 0.6, 0, flat(blaze, coat.bib)) if coat.bib else ""
    match coat.pattern:
        case Pattern.STRIPES:
            brow = flat("M-4 -37 Q-4 -22 0 -15 Q4 -22 4 -37Z", coat.accent) + pair(
                flat("M9 -36 Q8 -26 11 -19 Q16 -26 17 -35Z", coat.accent)
            )
            cheek = flat("M47 -9 L37 -3 L50 -1Z M53 4 L38 7 L50 11Z", coat.accent)
            markings += at(glance / 2, 0, brow) + pair(cheek)
        case Pattern.PATCHES:
            small = "M-14 -36 C-30 -34 -43 -26 -48 -8 C-40 -16 -14 -12 -14 -36Z"
            markings += flat(_PATCH, coat.accent) + flat(small, coat.second)
        case Pattern.POINTS:
            mask = symmetric("M0 -20 C12 -20 14 -14 26 -13 C42 -8 40 14 27 23 C20 34 10 36 0 36")
            markings += at(glance, 0, flat(mask, "#a17e69"), oval(0, 17, 18, 16, coat.accent))
        case Pattern.SPOTS:
            markings += pair(dots(_FRECKLES, coat.accent)) + dot(0, -28, 3, coat.accent)
        case Pattern.STARS:
            markings += sparkles(
                ((-22, -22, 6), (17, -25, 4.5), (41, -6, 4), (-42, 2, 4)), coat.accent
            )
    return markings


def _eyes(look: CatLook, mood: str, glance: float) -> str:
    lash = WHITE if coat_of(look).dark else INK
    if mood == "glad":
        return pair(at(22, 0, line("M-11 5 Q0 -13 11 5", lash, 4.2)))
    if mood == "asleep":
        return pair(at(22, 2, line("M-10 0 Q0 11 11 -1", lash, 3.4)))
    return "".join(
        at(22 * side, 1, _open_eye(iris, mood, side, glance, lash))
        for side, iris in zip((-1, 1), irises_of(look), strict=True)
    )


def _open_eye(iris: str, mood: str, side: int, glance: float, lash: str) -> str:
    gaze = glance / 4 - side * 0.6
    if mood == "frightened":
        eye = bead(0, -1, 14, WHITE) + line("M-9 -25 Q0 -19 11 -19", lash, 3.4)
        pupil = marked("drop", dot(3, -1, 6.4, iris)) + dot(3, -1, 3.6, INK)
    elif mood == "sleepy":
        eye = shape("M-11 2 L12 4 C9 13 -9 13 -11 2Z", iris)
        pupil = flat("M-5 3 h10 c0 9 -10 9 -10 0Z", INK)
        pupil += line(f"M{-13 * side} 1 L{14 * side} 4", lash, 4)
    else:
        eye = shape(_EYE, iris)
        pupil = (
            oval(gaze, 0.5, 5.2, 8.2, INK)
            + dot(gaze - 3, -4, 3, WHITE)
            + dot(gaze + 3, 4, 1.3, WHITE)
        )
    return (eye if side > 0 else flipped(eye)) + pupil


def _muzzle(coat: Coat, mood: str) -> str:
    pale_lips = (coat.dark and not coat.bib) or coat.pattern is Pattern.POINTS
    lips = "#e9dff0" if pale_lips else INK
    mouth = pair(line("M0 17 V20 C1 27 9 27 11 22", lips, 2.2))
    match mood:
        case "glad":
            laugh = shape("M-11 23 C-10 42 10 42 11 23 Q4 27 0 21 Q-4 27 -11 23Z", WINE)
            mouth = laugh + oval(0, 32.5, 5, 3.4, ROSE) + mouth
        case "frightened":
            mouth = shape("M-11 33 C-11 19 11 19 11 33 Q0 29 -11 33Z", WINE)
        case "sleepy":
            mouth = shape(ellipse(0, 30, 8, 10), WINE) + oval(0, 35, 4.6, 3.6, ROSE)
    return (
        pair(oval(33, 18, 7, 4.2, ROSE, 0.5))
        + mouth
        + flat(symmetric("M0 11 Q7 11 6 14 Q3 19 0 19.5"), "#e8748a")
        + pair(
            line("M37 18 Q51 13 65 14 M36 24 Q50 23 62 28", LILAC if coat.dark else "#756b8f", 1.5)
        )
    )
