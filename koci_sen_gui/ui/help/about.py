"""Who made the game, and what this app is."""

from PySide6.QtWidgets import QWidget

from koci_sen_gui import __version__, art
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.help.licences import LicencesDialog
from koci_sen_gui.ui.widgets.controls import label
from koci_sen_gui.ui.widgets.dialogs import Sheet
from koci_sen_gui.ui.widgets.layouts import column, row
from koci_sen_gui.ui.widgets.pictures import Picture


class AboutDialog(Sheet):
    def __init__(self, parent: QWidget, context: Context) -> None:
        tr = context.tr
        super().__init__(parent, context, f"Koci sen {__version__}", (640, 0))
        words = column(
            label(
                tr(
                    "Cat’s Dream is a game by Tobie Abad, published in Polish as Koci sen by "
                    "Gramel Books."
                ),
                "story",
            ),
            label(
                tr(
                    "This is an unofficial companion, under the MIT licence. Its tables, pictures"
                    " and translations are its own and were made by a language model; it holds "
                    "nothing of the rulebook."
                )
            ),
            label(tr("It uses Qt and PySide under the GNU LGPL, and other free software.")),
            label(tr("Your dreams are kept in {path}", path=context.shelf.data_folder), "quiet"),
        )
        self.body.addLayout(row(Picture(art.icon_svg(), 110, 110), words, spacing=18))
        self.add_button(tr("Licences"), lambda: LicencesDialog(self, context).run())
        self.add_button(tr("Close"), self.accept, primary=True)
