"""Dressing the whole application: fonts, palette, style sheet and Qt's own words."""

import re

from PySide6.QtGui import QColor, QFontDatabase, QPalette, QPixmapCache
from PySide6.QtWidgets import QApplication

from koci_sen_gui.locations import RESOURCES
from koci_sen_gui.ui.widgets import theme as colours
from koci_sen_gui.ui.widgets.theme import Theme

_STYLE_CACHE_KB = 512
"""Left to itself, Qt fills ten megabytes with icons and backgrounds that are long gone."""


def apply_theme(theme: Theme, language: str) -> None:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    if not app.property("dressed"):
        app.setPalette(_palette())
        QPixmapCache.setCacheLimit(_STYLE_CACHE_KB)
        for font in (RESOURCES / "fonts").glob("Alegreya*.ttf"):
            QFontDatabase.addApplicationFont(str(font))
    if app.property("dressed") != str(theme):
        app.setProperty("dressed", str(theme))
        app.setStyleSheet(style_sheet(theme))
        # Last, because a new style brings back the system's own fonts for menus, tips and lists.
        app.setFont(theme.control_font())
    if language != (app.property("language") or "en"):
        from koci_sen_gui.ui.widgets.stock_words import translate_stock_words

        app.setProperty("language", language)
        translate_stock_words(app, language)


def style_sheet(theme: Theme) -> str:
    """In style.qss, `@name` is a colour or a path and `@16` is a size that grows with the text."""
    values = {name.lower(): value for name, value in vars(colours).items() if name.isupper()}
    values |= {f"paper_{name}": colour for name, colour in theme.paper._asdict().items()}
    values |= {field.value: colour for field, colour in colours.FIELD_COLOURS.items()}
    values["icons"] = (RESOURCES / "icons").as_posix()
    return re.sub(
        r"@(\w+)",
        lambda found: f"{theme.px(int(found[1]))}px" if found[1].isdigit() else values[found[1]],
        (RESOURCES / "style.qss").read_text("utf-8"),
    )


def _palette() -> QPalette:
    palette, role = QPalette(QColor(colours.DUSK), QColor(colours.NIGHT)), QPalette.ColorRole
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipBase), colours.MOONLIGHT),
        ((role.Base,), colours.MIDNIGHT),
        ((role.AlternateBase,), colours.NIGHT),
        ((role.Highlight, role.Link, role.Accent), colours.GOLD),
        ((role.HighlightedText, role.ToolTipText), colours.INK),
        ((role.PlaceholderText,), colours.MIST),
    ):
        for one in roles:
            palette.setColor(one, QColor(colour))
    for one in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, one, QColor(colours.OUTLINE))
    return palette
