"""Things that are Doors only in a dream. Each is drawn about x = 0 and stands on y = 290."""

from koci_sen_gui.art.dreamlight import glitter, opening, spill
from koci_sen_gui.art.motifs import CAT_HEAD, CRESCENT, sparkles, star
from koci_sen_gui.art.palette import (
    BARK,
    BLUE,
    BRASS,
    GOLD,
    GREEN,
    INK,
    LIGHT,
    LILAC,
    MINT,
    ORANGE,
    PAPER,
    PINE,
    RED,
    ROSE,
    SKY,
    STONE,
    TEAL,
    VIOLET,
    WHITE,
    WINE,
    WOOD,
)
from koci_sen_gui.art.pen import (
    around,
    at,
    bead,
    box,
    cord,
    dot,
    dots,
    ellipse,
    fade,
    flat,
    line,
    pair,
    polar,
    puff,
    shape,
    symmetric,
)


def mirror() -> str:
    glass = ellipse(0, 156, 58, 98)
    pearls = (
        (x * 0.63, y + 156, 2.4) for x, y in (polar(106, angle) for angle in range(0, 360, 12))
    )
    stand = (
        cord("M82 150 V270 M62 288 Q82 258 102 288", WOOD, 7)
        + cord("M70 156 H84", BRASS, 7)
        + bead(82, 140, 7, GOLD)
    )
    scroll = cord("M6 42 C20 20 46 28 42 42 C40 48 32 46 33 41", GOLD, 4)
    ripples = "".join(line(ellipse(0, 180, r, r * 1.25), WHITE, 2.4) for r in (16, 30, 44))
    return (
        spill(-40, 46)
        + cord("M-82 262 Q0 290 82 262", WOOD, 6)
        + pair(stand, scroll)
        + shape(ellipse(0, 156, 75, 114), GOLD)
        + dots(pearls, BRASS)
        + at(0, 30, shape(star(17), LIGHT))
        + fade(glass, "#7f9cf0", "#fff3c8")
        + ripples
        + line(glass)
        + at(12, 98, flat(CRESCENT, LIGHT), scale=0.34)
        + sparkles(((0, 180, 13), (-28, 112, 7)), WHITE)
    )


def curtain() -> str:
    drape = (
        shape("M2 60 H92 V292 Q74 298 52 292 Q54 240 70 204 C30 180 6 130 2 60Z", RED)
        + line(
            (
                "M26 80 Q36 160 74 198 M52 80 Q56 150 79 196 M76 80 L84 190 M76 214"
                " Q66 250 68 288 M84 214 V288"
            ),
            WINE,
            3.4,
        )
        + cord("M68 204 Q80 210 93 200", GOLD, 5)
        + shape("M70 208 L63 236 H77Z", GOLD)
    )
    swag = shape("M-33 44 H33 V68 Q0 102 -33 68Z", WINE) + line("M-30 67 Q0 97 30 67", GOLD, 3.4)
    return (
        spill(-54, 54)
        + opening("M-84 60 H84 V290 H-84Z")
        + glitter(0, 226)
        + pair(drape)
        + pair(at(64, 0, swag))
        + at(0, 0, swag)
        + box(-102, 36, 204, 13, GOLD, 6)
        + at(0, 38, bead(0, 0, 20, GOLD), at(0, 1, flat(CAT_HEAD, WINE), scale=0.34))
    )


def chalk() -> str:
    wall = "M-100 290 V76 H-80 V52 H-20 V30 H60 V52 H80 V100 H100 V290Z"
    mortar = "".join(
        f"M{-98 if y > 76 else -78} {y} H{98 if y > 100 else 78}"
        + "".join(f"M{x} {y} v23" for x in range(-80 + 20 * (row % 2), 80, 40))
        for row, y in enumerate(range(53, 270, 23))
    )
    door = "M-52 288 L-55 150 C-56 72 54 68 53 148 L55 288"
    doodles = (
        at(-76, 120, line(star(12), WHITE, 2))
        + at(76, 236, line(CAT_HEAD, WHITE, 6), scale=0.36)
        + at(24, 62, line(CRESCENT, WHITE, 8), scale=0.26)
    )
    return (
        flat(wall, "#8a4f5e")
        + line(mortar, "#6b3b50", 2.4)
        + line(wall)
        + spill(26, 56)
        + fade(door + "Z", "#ffc978", "#fffbe2")
        + flat("M-52 290 L-55 150 C-56 92 -4 82 14 100 Q30 116 29 156 L28 290Z", "#7a4459")
        + line(door + "M-6 91 Q31 100 29 156 L28 288", WHITE, 4.5)
        + line("M-61 280 L-62 146 C-60 68 56 60 61 142", WHITE, 1.6, "22 5 8 4")
        + line(
            (
                "M-38 140 L10 138 L12 190 L-39 192Z M-14 139 L-13 191 M-38 166 L11 164 M-38 222"
                " L10 220 L11 272 L-37 274Z"
            ),
            WHITE,
            2.6,
        )
        + line(ellipse(16, 205, 5, 5), WHITE, 3)
        + doodles
        + glitter(42, 210)
        + at(-70, 298, box(-13, -4, 26, 8, WHITE), turn=-12)
    )


def tree_hollow() -> str:
    trunk = "M-104 292 Q-64 276 -64 220 Q-60 150 -76 100 H74 Q60 150 64 220 Q66 276 106 292Z"
    crown = (
        (-74, 90, 32),
        (-46, 56, 36),
        (4, 46, 38),
        (52, 58, 36),
        (78, 92, 30),
        (30, 88, 30),
        (-24, 90, 30),
    )
    hollow = symmetric("M0 146 C30 164 48 220 40 290")
    leaves = (
        (-70, 76, 14),
        (-42, 44, 16),
        (6, 32, 17),
        (54, 48, 15),
        (80, 84, 12),
        (-10, 76, 13),
        (34, 82, 10),
    )
    toadstool = (
        box(-4, -14, 8, 16, PAPER)
        + shape("M-15 -12 C-14 -32 14 -32 15 -12Z", RED)
        + dots(((-5, -18, 2.4), (5, -21, 2)), WHITE)
    )
    return (
        shape(trunk, WOOD)
        + pair(line("M52 130 Q44 156 52 186 M55 214 Q54 260 72 282 M22 126 L26 146", BARK, 3))
        + puff(crown, PINE)
        + dots(leaves, GREEN)
        + sparkles(((-54, 92, 7), (20, 58, 7), (62, 98, 6), (-24, 34, 5)), LIGHT)
        + spill(-40, 40)
        + pair(line("M0 146 C30 164 48 220 41 286", BARK, 11))
        + opening(hollow)
        + glitter(0, 240)
        + at(-78, 294, toadstool)
        + at(76, 296, toadstool, scale=0.75)
    )


def book() -> str:
    cover = "M-72 48 L34 68 V306 L-72 290Z"
    return (
        box(-76, 40, 164, 250, WINE, 6)
        + shape("M-70 48 L80 46 V284 H-70Z", PAPER)
        + line("M74 50 V282", STONE, 1.6)
        + spill(34, 70)
        + opening("M-70 48 Q0 40 68 56 V290 H-70Z")
        + glitter(50, 180)
        + shape("M46 52 V112 L53 104 L60 114 V54Z", TEAL)
        + shape(cover, RED)
        + line("M-58 66 L22 81 V288 L-58 276Z", GOLD, 3)
        + shape("M-72 48 Q-84 42 -94 50 V286 Q-84 294 -72 290Z", WINE)
        + line("M-91 78 H-75 M-91 90 H-75 M-91 246 H-75 M-91 258 H-75", GOLD, 4)
        + at(-18, 150, shape(CRESCENT, GOLD), scale=0.54)
        + sparkles(((-2, 138, 9), (-42, 98, 6), (6, 266, 6)), LIGHT)
        + line("M-42 206 L4 213 M-34 222 L-4 226", GOLD, 4)
        + bead(24, 190, 6, GOLD)
    )


def stained_glass() -> str:
    petals = "".join(
        at(0, 0, shape("M0 0 C-24 -24 -10 -40 0 -44 C10 -40 24 -24 0 0Z", colour), turn=45 * i)
        for i, colour in enumerate((ROSE, SKY, ORANGE, MINT) * 2)
    )
    panes = "".join(
        at(
            0,
            y,
            shape("M0 0 H48 V40 H0Z", ground),
            shape("M24 0 L48 20 L24 40 L0 20Z", gem),
            dot(24, 20, 5, LIGHT),
        )
        for y, ground, gem in ((170, BLUE, ROSE), (210, TEAL, GOLD), (250, VIOLET, MINT))
    )
    lancet = symmetric("M0 36 C40 58 64 92 64 140 L64 290")
    tints = "".join(
        flat(f"M{x} 294 h26 l{x / 4:g} 16 h-32Z", colour, 0.7)
        for x, colour in ((-66, ROSE), (42, MINT))
    )
    return (
        shape(symmetric("M0 14 C50 40 82 80 82 140 L82 290"), STONE)
        + pair(line("M64 140 H82 M64 190 H82 M64 240 H82 M54 94 L70 84 M30 57 L41 42"))
        + spill(-16, 16)
        + tints
        + opening(lancet)
        + flat(symmetric("M0 36 C40 58 64 92 64 140 L64 170"), VIOLET)
        + at(
            0,
            116,
            bead(0, 0, 48, BLUE),
            petals,
            bead(0, 0, 11, LIGHT),
            around(8, dot(16, -39, 2.6, LIGHT)),
        )
        + sparkles(((0, 54, 9), (-52, 158, 7), (52, 158, 7)), LILAC)
        + pair(at(16, 0, panes))
        + line(lancet + "M-64 170 H64", INK, 3.4)
        + glitter(-1, 246)
    )
