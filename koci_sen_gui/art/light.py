"""The light that lies on a Place, from dusk to dawn."""

from typing import NamedTuple

from koci_sen_gui.art.pen import fade, glow, marked, rectangle


class Light(NamedTuple):
    pack: str = "wonder"
    """A pack without a light of its own has the first pack's."""
    hour: float = 0
    """0 at dusk, 0.5 in the dead of night, 1 at dawn."""


class _Colours(NamedTuple):
    dusk: str
    night: str
    dawn: str
    morning: str
    """The top of the sky at dawn."""
    depth: float
    """How dark the dead of night is."""


_COLOURS = {
    "wonder": _Colours("#ff8f9c", "#161650", "#ffd98f", "#b4ccff", 0.42),
    "bedtime": _Colours("#ffb070", "#33349a", "#fff2a8", "#a8e4ff", 0.3),
    "eerie": _Colours("#c9a878", "#0c2226", "#f4ecc8", "#cfe4e4", 0.46),
}


def night_colour(light: Light | None) -> str:
    """Dark enough for pale lettering."""
    return _colours(light or Light()).night


def _colours(light: Light) -> _Colours:
    return _COLOURS.get(light.pack, _COLOURS["wonder"])


def lit(light: Light, width: int, height: int) -> str:
    """Veils to lay over a Place. The sun sets on the left and rises on the right."""
    colours, whole = _colours(light), rectangle(0, 0, width, height)
    dusk = max(0, 1 - light.hour / 0.4)
    night = max(0, 1 - abs(light.hour - 0.5) / 0.45) * colours.depth
    dawn = max(0, (light.hour - 0.6) / 0.4) ** 2
    veils = (
        (dusk * 0.16, fade(whole, colours.dusk, colours.dusk, (0, 1))),
        (dusk * 0.36, glow(width * 0.25, height * 0.64, width * 0.25, height * 0.3, colours.dusk)),
        (night, fade(whole, colours.night, colours.night, (1, 0.7))),
        (dawn * 0.66, fade(whole, colours.morning, colours.dusk, (1, 0.15))),
        (dawn * 0.85, glow(width * 0.6, height * 0.6, width * 0.4, height * 0.4, colours.dawn)),
    )
    return marked(
        "drop", *(f'<g opacity="{share:.2f}">{veil}</g>' for share, veil in veils if share > 0.01)
    )
