"""The sample's picture: winter pouring through the sky on to a cherry tree."""

from collections.abc import Iterator
from io import BytesIO
from math import cos, radians, sin
from random import Random

import typst
from PIL import Image

from koci_sen_gui.art.cat import cat
from koci_sen_gui.art.looks import CatLook
from koci_sen_gui.art.pen import at, dot, fade, flat, glow, line, oval, picture, rectangle

_PIECE = (
    "M-14 -14 H-4 C-10 -26 10 -26 4 -14 H14 V-4 C3 -10 3 10 14 4 V14 H4 C10 26 -10 26 -4 14 "
    "H-14 V4 C-3 10 -3 -10 -14 -4Z"
)
_BLOSSOM = ("#f08a9b", "#f7b6c2", "#fbd9df", "#e9779a")


def cherry_tree(look: CatLook) -> bytes:
    """A JPEG, as a player's own picture would be."""
    dice = Random(4)
    limbs = list(_limbs(300, 272, -92, 52, 6, dice))
    twigs = [(x, y) for _, x, y, depth in limbs if depth <= 3]
    svg = picture(
        480,
        300,
        fade(rectangle(0, 0, 480, 300), "#2a2d6c", "#f0b48a"),
        *(dot(dice.uniform(0, 480), dice.uniform(0, 120), 0.9, "#fff0b8") for _ in range(45)),
        flat("M0 232 Q80 196 170 226 T340 222 T480 214 V300 H0Z", "#7a68b0"),
        flat("M0 262 Q120 236 250 258 T480 250 V300 H0Z", "#3f6f6c"),
        oval(304, 274, 104, 15, "#f4f4ff"),
        glow(286, 40, 60, 50, "#dfe6ff"),
        at(286, 38, flat(_PIECE, "#ffffff"), turn=12, scale=0.9),
        line("M168 276 L250 40 M188 280 L264 44", "#e8b95a", 2.6),
        *(
            line(f"M{168 + 82 * t} {276 - 236 * t} l{20 - 6 * t} 4", "#e8b95a", 2)
            for t in (rung / 15 for rung in range(1, 15))
        ),
        *(line(path, "#4a2c35", 0.32 * depth**1.9 + 0.6) for path, _, _, depth in limbs),
        *(
            dot(dice.gauss(x, 7), dice.gauss(y, 6), dice.uniform(2, 5), dice.choice(_BLOSSOM), 0.9)
            for x, y in twigs * 7
        ),
        *(
            dot(
                dice.gauss(286 + fall / 12, 4 + fall / 4.5), 52 + fall, dice.uniform(0.7, 2), "#fff"
            )
            for fall in (220 * dice.random() ** 1.3 for _ in range(520))
        ),
        at(78, 208, cat(look, "sitting"), scale=0.42),
    )
    page = b"#set page(width: auto, height: auto, margin: 0pt)\n#image(bytes(sys.inputs.svg))"
    png = typst.compile(page, format="png", ppi=220, sys_inputs={"svg": svg})
    out = BytesIO()
    Image.open(BytesIO(png)).convert("RGB").save(out, "JPEG", quality=95)
    return out.getvalue()


def _limbs(
    x: float, y: float, angle: float, length: float, depth: int, dice: Random
) -> Iterator[tuple[str, float, float, int]]:
    """Each limb's path, where it ends, and how many forks are still to come."""
    end_x, end_y = x + length * cos(radians(angle)), y + length * sin(radians(angle))
    yield f"M{x:.1f} {y:.1f} L{end_x:.1f} {end_y:.1f}", end_x, end_y, depth
    for side in (-1, 1) if depth > 1 else ():
        turned = angle + side * dice.uniform(18, 40)
        yield from _limbs(end_x, end_y, turned, length * dice.uniform(0.68, 0.82), depth - 1, dice)
