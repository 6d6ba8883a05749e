"""Doors that a house might have. Each is drawn about x = 0 and stands on y = 290."""

from koci_sen_gui.art.dreamlight import arch, glitter, opening, spill
from koci_sen_gui.art.motifs import CRESCENT, fish, flower, sparkles
from koci_sen_gui.art.palette import (
    BARK,
    BLUE,
    BRASS,
    GOLD,
    GREEN,
    INK,
    LIGHT,
    MINT,
    ORANGE,
    PAPER,
    PINE,
    RED,
    ROSE,
    SKY,
    STONE,
    TEAL,
    WHITE,
    WINE,
    WOOD,
)
from koci_sen_gui.art.pen import (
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
    oval,
    pair,
    polar,
    puff,
    rectangle,
    ring,
    shape,
    symmetric,
)


def garden_gate() -> str:
    hedge = tuple((x, y + 128, 22) for x, y in (polar(76, angle) for angle in range(-90, 91, 20)))
    sides = tuple((x, y, 21) for x in (-77, 77) for y in range(156, 277, 24))
    picket = shape(symmetric("M0 0 L6 10 L6 100"), WHITE)
    gate = cord("M-54 216 L22 222 M-54 268 L22 278", WHITE, 6) + "".join(
        at(x, y, picket) for x, y in ((-46, 190), (-24, 190), (-2, 194), (20, 200))
    )
    roses = (
        (-78, 226, ROSE),
        (-82, 150, WHITE),
        (-56, 76, ROSE),
        (4, 48, ROSE),
        (58, 74, WHITE),
        (82, 138, ROSE),
        (76, 214, ROSE),
        (84, 262, WHITE),
    )
    leaves = "".join(at(x, y, oval(0, 0, 7, 3.4, MINT), turn=y * 7) for x, y, _ in hedge + sides)
    return (
        spill(-56, 56)
        + opening(arch(62, 62))
        + glitter(8, 150)
        + puff(hedge + sides, GREEN)
        + leaves
        + gate
        + bead(20, 246, 4, GOLD)
        + "".join(flower(*rose) for rose in roses)
    )


def wardrobe() -> str:
    crest = symmetric("M0 22 C26 22 30 44 60 44 L84 44 L80 62")
    panels = box(-60, 84, 48, 96, BARK, 12) + box(-60, 192, 48, 44, BARK, 5)
    cloth = shape(symmetric("M6 96 L19 103 L25 150 L17 152 L20 182"), RED)
    seams = pair(line("M6 97 L0 114 M14 118 L17 150", INK, 1.8)) + dots(
        ((0, 126, 2.2), (0, 140, 2.2), (0, 154, 2.2)), GOLD
    )
    coat = line("M0 84 H66 M26 84 V96") + at(26, 0, cloth, seams)
    return (
        spill(0, 62)
        + pair(shape("M52 274 H72 L68 292 H58Z", BARK))
        + box(-76, 58, 152, 220, WOOD)
        + shape(crest, BARK)
        + at(0, 43, flat(CRESCENT, GOLD), scale=0.22)
        + opening(rectangle(-2, 72, 68, 176))
        + coat
        + sparkles(((40, 208, 11), (20, 228, 6)), GOLD)
        + box(-68, 72, 66, 176, WOOD)
        + panels
        + bead(-8, 186, 4, GOLD)
        + shape("M66 72 L104 56 V270 L66 248Z", "#c98652")
        + shape("M75 86 L96 78 V184 L75 180Z M75 194 L96 199 V250 L75 239Z", WOOD)
        + box(-66, 255, 132, 16, BARK)
        + pair(bead(32, 263, 3.4, GOLD))
    )


def blue_door() -> str:
    joints = "".join(at(0, 112, line("M0 -66 V-83"), turn=angle) for angle in range(-90, 91, 30))
    fanlight = at(
        0,
        112,
        line("M0 0 V-64 M0 0 L46 -46 M0 0 L-46 -46"),
        shape("M-18 0 A18 18 0 0 1 18 0Z", GOLD),
    )
    panels = (
        "M-54 128 L-24 130 V196 L-54 194Z M-10 131 L24 133 V200 L-10 197Z M-54 210 L-24 213 V279"
        " L-54 275Z M-10 214 L24 218 V286 L-10 281Z"
    )
    flakes = (
        "M-62 232 l12 3 l-3 9 l7 8 l-16 6Z M10 262 l13 -6 l8 10 l-3 18 l-11 -5 l2 -9Z M-44 116"
        " l20 1 l-5 9 l-9 -3 l-5 6Z"
    )
    return (
        shape(arch(84, 28), STONE)
        + joints
        + pair(line("M66 156 H84 M66 200 H84 M66 244 H84"))
        + spill(34, 66)
        + opening(arch(66, 46))
        + fanlight
        + box(-66, 108, 132, 7, PAPER)
        + glitter(50, 200)
        + shape("M-66 115 L34 118 V302 L-66 290Z", "#4f86d8")
        + shape(panels, BLUE)
        + flat(flakes, "#d5e3f5")
        + ring(-17, 172, 11, INK, 8.5)
        + ring(-17, 172, 11, GOLD, 4)
        + bead(-17, 159, 6.5, GOLD)
        + bead(25, 209, 5, GOLD)
    )


def trapdoor() -> str:
    boards = (
        "M-84 200 L-112 300 M-50 200 L-67 300 M-17 200 L-22 300 M17 200 L22 300 M50 200 L67 300"
    )
    floor = "M-84 200 H84 L112 300 H-112Z"
    lid = (
        shape("M48 216 L70 104 L110 148 L64 284Z", WOOD)
        + line("M53 238 L83 119 M59 261 L97 134")
        + cord("M66 128 L100 174 M53 196 L72 256", BARK, 4)
        + cord(ellipse(80, 172, 7, 10), GOLD, 3)
    )
    ladder = cord("M-27 184 H3 M-26 208 H2 M-25 232 H1 M-24 256 H0", ORANGE, 4) + cord(
        "M-28 166 L-24 279 M4 166 L0 279", WOOD, 5
    )
    return (
        fade("M-48 216 L-84 30 H76 L48 216Z", GOLD, LIGHT, (0, 0.9))
        + flat(floor, "#c98f5c")
        + line(boards, BARK, 2)
        + line(floor)
        + opening("M-48 216 H48 L64 284 H-64Z")
        + flat("M-47 217.5 H47 L50 231 H-50Z", "#e0953f")
        + ladder
        + line("M-64 284 H64", INK, 4)
        + lid
        + sparkles(((-50, 132, 10), (22, 104, 13), (-20, 66, 8), (32, 168, 7), (30, 250, 8)), WHITE)
    )


def lift() -> str:
    lattice = "".join(
        f"M{x} {y} l20 28 M{x + 20} {y} l-20 28"
        for x in range(-58, 20, 20)
        for y in range(104, 270, 46)
    )
    bars = "".join(f"M{x} 94 V288" for x in range(-58, 23, 20))
    ticks = "".join(at(0, 74, dot(0, -31, 2.6, INK), turn=angle) for angle in range(-70, 71, 28))
    return (
        shape(arch(48, 26, 80), GOLD)
        + shape(arch(40, 34, 80), PAPER)
        + ticks
        + line("M0 72 L16 50", RED, 4)
        + box(-82, 76, 164, 214, PINE)
        + box(-90, 72, 180, 12, GOLD)
        + pair(line("M72 96 V274", MINT, 2), box(62, 278, 26, 12, GOLD))
        + spill(22, 60)
        + opening(rectangle(-60, 92, 120, 198))
        + glitter(41, 190)
        + line(lattice, BARK, 3)
        + cord(bars, BRASS, 2)
        + cord("M22 180 H28 V204 H22", GOLD, 2)
        + box(64, 164, 17, 40, GOLD, 5)
        + flat("M72.5 170 l5 10 h-10Z M72.5 198 l5 -10 h-10Z", WINE)
    )


def cat_flap() -> str:
    toes = dots(((-22, -8, 7), (-9, -21, 7.5), (9, -21, 7.5), (22, -8, 7)), PAPER)
    paw = toes + flat(symmetric("M0 -7 C12 -7 12 4 18 10 C22 22 8 22 0 19"), PAPER)
    frame = symmetric("M0 84 L36 84 L72 46 Q84 74 82 116 L82 290")
    return (
        shape(frame, ORANGE)
        + pair(flat("M50 84 L69 63 Q74 78 73 96Z", ROSE), dots(((73, 130, 3), (73, 276, 3)), BARK))
        + spill(-62, 62)
        + opening("M-62 290 V126 Q-62 108 -44 108 H44 Q62 108 62 126 V290Z")
        + sparkles(((-34, 268, 9), (36, 272, 7), (4, 262, 5)), GOLD)
        + shape("M-56 114 H56 L74 230 Q76 246 58 246 H-58 Q-76 246 -74 230Z", TEAL)
        + line("M-47 128 H47 L62 234 H-62Z", MINT, 2)
        + at(0, 186, paw, scale=1.35)
        + pair(box(24, 104, 20, 18, GOLD, 4))
        + at(0, 94, fish(SKY), scale=0.5)
    )
