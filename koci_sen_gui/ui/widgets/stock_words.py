"""Qt's own words, such as those of its file dialog, in the player's language."""

from PySide6.QtCore import QLibraryInfo, QTranslator
from PySide6.QtWidgets import QApplication


class _StockWords(QTranslator):
    def translate(
        self, context: str, text: str, /, disambiguation: str | None = None, n: int = -1
    ) -> str:
        # Qt's own catalogue knows some labels only from before they had a shortcut.
        found = super().translate(context, text, disambiguation, n)
        return found or super().translate(context, text.replace("&", ""), disambiguation, n) or text


def translate_stock_words(app: QApplication, language: str) -> None:
    translator = app.findChild(QTranslator, "stock") or _StockWords(app)
    translator.setObjectName("stock")
    app.removeTranslator(translator)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if language != "en" and translator.load(f"qtbase_{language}", folder):
        app.installTranslator(translator)
