"""What a cat wears, in the coordinates of its head. Marks of the body are drawn with each pose."""

from koci_sen_gui.art.motifs import feather, key, star
from koci_sen_gui.art.palette import BLUE, BRASS, GOLD, INK, LIGHT, RED, SKY, TEAL, WHITE
from koci_sen_gui.art.pen import at, bead, box, cord, dot, dots, line, pair, ring, shape, symmetric

_NECK = "M-28 35 Q0 52 28 35"


def head_mark(mark: str) -> str:
    match mark:
        case "star":
            return at(0, -21, shape(star(14), "#ffdf6e"))
        case "spectacles":
            frame = "M-6 -1 Q0 -6 6 -1 M38 -2 L46 -6 M-38 -2 L-46 -6"
            return "".join(
                line(frame, colour, width) + pair(ring(22, 1, 16.5, colour, width))
                for colour, width in ((INK, 5.4), (GOLD, 2.4))
            )
        case "crown":
            paper = shape(symmetric("M0 -31 L10 -14 L24 -27 L19 2 Q10 4 0 4"), "#ffdf6e")
            jewels = dots(((-11, -4, 2.6), (11, -4, 2.6)), TEAL) + dot(0, -4, 3.2, RED)
            return at(-1, -33, paper, jewels, turn=-7)
        case "feather":
            return at(-19, -29, feather("#4fc4c0"), turn=30, scale=0.8) + at(
                -21, -29, dot(0, 0, 3, BRASS)
            )
    return ""


def neck_mark(mark: str) -> str:
    """To lay over the body and under the head."""
    match mark:
        case "bell":
            bell = (
                bead(0, 55, 9.5, GOLD) + line("M-8 53 H8 M0 59 V64", INK, 1.8) + dot(0, 58, 2, INK)
            )
            return cord(_NECK, RED, 7) + bell + dot(-3, 50, 1.6, LIGHT)
        case "ribbon":
            loop = shape("M0 49 L19 66 L11 64 L8 69Z", BLUE) + shape(
                "M0 48 C36 18 42 76 0 52Z", SKY
            )
            return cord(_NECK, BLUE, 4) + pair(loop) + box(-5, 44, 10, 12, BLUE, 4)
        case "key":
            return cord("M-27 34 Q-16 46 0 48 Q16 46 27 34", RED, 1.4) + at(
                0, 50, key(), turn=-20, scale=0.8
            )
        case "scarf":
            return "".join(
                cord(wool, RED, 13) + line(wool, WHITE, 13, "6 8")
                for wool in ("M16 42 Q27 49 29 60", _NECK)
            )
    return ""
