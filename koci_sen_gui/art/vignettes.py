"""Round pictures for the steps of set-up, framed like the cover, on a 400 by 400 canvas."""

from koci_sen_gui.art.cat import cat
from koci_sen_gui.art.cover import (
    ALONG_THE_RIM,
    GROUND,
    SKY_DISC,
    cloud,
    framed,
    meadow,
    seated_cat,
)
from koci_sen_gui.art.looks import CatLook
from koci_sen_gui.art.motifs import cat_silhouette, fish, flower, sparkles, star
from koci_sen_gui.art.palette import (
    BARK,
    GOLD,
    INK,
    LIGHT,
    LILAC,
    NIGHT,
    PINE,
    ROSE,
    SKY,
    WHITE,
    WOOD,
)
from koci_sen_gui.art.pen import (
    at,
    bead,
    box,
    dot,
    dots,
    fade,
    flat,
    glow,
    line,
    oval,
    puff,
    shape,
)


def bedroom_svg() -> str:
    """The dreamer is only a tuft of hair, and the cat a shadow: neither has been chosen yet."""
    return framed(
        fade(SKY_DISC, "#2b2c66", "#5a4a9e"),
        flat(f"M43.2 300 H356.8{ALONG_THE_RIM} 43.2 300Z", "#2a2858"),
        _window(),
        oval(200, 338, 118, 14, NIGHT, 0.45),
        _bed(),
        sparkles(((116, 160, 6), (136, 128, 8), (124, 92, 11)), LIGHT),
    )


def _window() -> str:
    pane = "M200 196 V112 A54 54 0 0 1 308 112 V196Z"
    return (
        glow(254, 130, 92, 100, "#6f68c0")
        + fade(pane, "#1a1d4a", "#8a68c4")
        + dot(254, 128, 42, LIGHT)
        + dots(((218, 100, 1.8), (292, 176, 1.6), (276, 76, 1.6), (212, 172, 1.4)), LIGHT)
        + at(250, 159, cat_silhouette(INK, GOLD), scale=0.78)
        + line(pane, INK, 11)
        + line(pane, WOOD, 6)
        + box(188, 195, 132, 11, WOOD, 4)
    )


def _bed() -> str:
    quilt = "M136 262 C146 226 190 222 216 238 C240 228 290 234 306 266 V312 H136Z"
    patches = ((196, 268, 9), (232, 292, 7), (254, 258, 8), (284, 290, 8), (186, 298, 5))
    return (
        box(92, 282, 216, 38, BARK, 4)
        + shape("M92 284 C84 250 104 238 150 246 L156 284Z", WHITE)
        + puff(((130, 246, 17), (118, 240, 8), (128, 229, 8), (141, 232, 7)), "#8a5a44")
        + shape(quilt, "#5f86d0")
        + "".join(at(x, y, flat(star(radius), LIGHT), turn=x) for x, y, radius in patches)
        + shape("M130 264 C134 244 146 232 160 228 C152 252 154 288 158 312 H130Z", WHITE)
        + box(78, 208, 16, 130, WOOD, 5)
        + bead(86, 202, 11, GOLD)
        + box(302, 250, 16, 88, WOOD, 5)
        + bead(310, 244, 11, GOLD)
    )


def far_side_svg(look: CatLook) -> str:
    """The cat sets off into a country that could be any Place."""
    road = "M132 372 C250 338 318 310 262 286 C226 270 236 258 272 246 C250 260 254 268 286 280"
    return framed(
        fade(SKY_DISC, "#3a3488", "#f3a6a0"),
        glow(272, 236, 96, 84, LIGHT),
        dot(272, 238, 34, LIGHT),
        sparkles(((200, 44, 7), (58, 172, 6), (330, 124, 7), (222, 120, 4)), LIGHT),
        at(128, 124, _island()),
        at(286, 92, _island(), scale=0.5),
        at(222, 168, fish(ROSE), scale=0.5, turn=-12) + at(186, 190, fish(SKY), scale=0.36),
        cloud(344, 180),
        cloud(62, 210),
        flat(f"M18.5 240 Q70 214 140 246 T280 244 T383 232{ALONG_THE_RIM} 18.5 240Z", "#7460b4"),
        flat(GROUND, "#4a4296"),
        flat(f"{road} C350 306 322 338 262 375{ALONG_THE_RIM} 132 372Z", "#f6d9a8"),
        oval(150, 342, 62, 7, NIGHT, 0.3),
        at(78, 198, cat(look, "walking"), scale=0.74),
    )


def _island() -> str:
    """A hill adrift in the sky, with a lit tower."""
    return (
        flat("M-52 0 Q-38 26 -16 30 L-2 56 L14 30 Q40 24 52 0Z", "#33326f")
        + flat("M-52 0 Q0 -24 52 0 Q0 12 -52 0Z", "#79b8a8")
        + flat("M-20 -6 V-42 H4 V-6Z", LILAC)
        + flat("M-25 -42 L-8 -68 L9 -42Z", ROSE)
        + flat("M-12 -22 V-31 A4 4 0 0 1 -4 -31 V-22Z", LIGHT)
        + line("M26 -6 V-20", "#33326f", 3)
        + dots(((26, -28, 11), (18, -21, 7), (34, -21, 7)), "#4f9a8c")
    )


def meeting_svg(look: CatLook) -> str:
    """Whoever is rolled, the cat sees them first as two eyes in a bush."""
    return framed(
        fade(SKY_DISC, "#1a1d4a", "#4f8fae"),
        glow(254, 140, 104, 104, "#8fb8f0"),
        dot(254, 140, 66, "#fdf3cf"),
        sparkles(((132, 58, 8), (52, 168, 6), (206, 44, 4), (96, 112, 4)), LIGHT),
        cloud(84, 150),
        flat(f"M18.5 240 Q80 204 150 244 T383 232{ALONG_THE_RIM} 18.5 240Z", "#35588c"),
        flat(GROUND, "#2f4078"),
        at(268, 256, _bush()),
        at(150, 148, _wonder()),
        seated_cat(look),
        meadow("#6f9fcf", LIGHT),
    )


def _bush() -> str:
    leaves = ((-44, 26, 34), (44, 26, 34), (0, 26, 36), (-34, -20, 34), (36, -18, 34), (0, -46, 36))
    eye = oval(0, 0, 10, 13, LIGHT) + oval(-3.5, 2, 4.6, 7, INK) + dot(-5, -1, 1.8, WHITE)
    blossoms = (
        (-52, 18, ROSE),
        (50, -24, WHITE),
        (10, -62, ROSE),
        (34, 38, ROSE),
        (-20, 42, WHITE),
    )
    return (
        oval(0, 60, 84, 8, NIGHT, 0.4)
        + puff(leaves, PINE)
        + oval(-4, -8, 38, 25, "#14322f")
        + at(-19, -8, eye)
        + at(9, -8, eye)
        + "".join(flower(x, y, colour, 0.7) for x, y, colour in blossoms)
    )


def _wonder() -> str:
    return line("M-10 -9 C-10 -24 12 -24 11 -9 C10 -1 0 -1 0 8", GOLD, 6) + dot(0, 21, 4, GOLD)
