"""The drawings under resources/art that stand alone."""

from koci_sen_gui.art.drawings import drawing_svg

DOORS = (
    "garden-gate",
    "wardrobe",
    "blue-door",
    "trapdoor",
    "mirror",
    "curtain",
    "lift",
    "chalk",
    "cat-flap",
    "tree-hollow",
    "book",
    "stained-glass",
)


def door_name(door: str) -> str:
    return f"art/doors/{door if door in DOORS else 'blue-door'}"


def door_svg(door: str) -> str:
    return drawing_svg(door_name(door))


def back_svg(*, small: bool = False) -> str:
    return drawing_svg("art/backs/small" if small else "art/backs/full")


def outlined_back_svg() -> str:
    """For a book that saves ink."""
    return drawing_svg("art/backs/outlined")


def icon_svg() -> str:
    return drawing_svg("art/icon")


def dreamer_svg() -> str:
    return drawing_svg("art/dreamer")
