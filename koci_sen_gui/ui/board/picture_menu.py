"""Which of the pictures on the stage to change."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from koci_sen_gui.story import picks
from koci_sen_gui.story.cast import cast
from koci_sen_gui.story.pictures import Pictures
from koci_sen_gui.story.wording import member_name
from koci_sen_gui.ui.board.scenery import chapter_on_stage
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.controls import literal


def picture_menu(
    parent: QWidget, document: DreamDocument, pointed_at: str, ask: Callable[[picks.Slot], object]
) -> QMenu:
    """Whoever is `pointed_at` comes first."""
    dream, tr = document.dream, document.context.tr
    pictures, chapter = Pictures(dream), chapter_on_stage(dream)
    on_stage = {figure.key for figure in pictures.chapter(chapter).figures}
    offers = []
    if scene := pictures.scene_at(chapter):
        offers.append((tr("Change the scene’s picture…"), picks.scene_slot(dream, scene[0])))
    offers.append((tr("Change the Place’s picture…"), picks.PLACE))
    if dream.game.end:
        offers.append((tr("Change the cover’s picture…"), picks.COVER))
    for member in cast(dream):
        if member.key in on_stage:
            words = tr("Change the picture: {name}…", name=member_name(member, tr))
            place = 0 if member.key == pointed_at else len(offers)
            offers.insert(place, (words, picks.member_slot(member.key)))
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for words, slot in offers:
        menu.addAction(literal(words), partial(ask, slot))
    return menu
