"""What the book dialog makes a book of: the open dream, or several from the shelf."""

from collections.abc import Sequence
from copy import deepcopy

from koci_sen_gui.book.compose import Volume
from koci_sen_gui.storage.shelf import Parcel
from koci_sen_gui.story import picks
from koci_sen_gui.story.dream import Dream
from koci_sen_gui.story.edits.keeping import Dedicate, Sign
from koci_sen_gui.story.edits.pictures import PickPicture
from koci_sen_gui.story.edits.words import DREAM_TITLE, Retitle
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.document.dream_document import DreamDocument


class OpenDream:
    """Its title, author, dedication and cover are the dream's own, so each change is an edit."""

    def __init__(self, document: DreamDocument) -> None:
        self._document, self.context = document, document.context
        self.dream, self.pictures = document.parcel()
        if self.context.settings.author and not self.dream.author:
            document.apply(Sign(self.context.settings.author), by_player=False)

    @property
    def book(self) -> Dream:
        return self.dream

    def snapshot(self) -> Dream:
        """For work that no later keystroke may disturb."""
        return deepcopy(self.dream)

    def retitle(self, title: str) -> None:
        self._document.apply(Retitle(DREAM_TITLE, title))

    def sign(self, author: str) -> None:
        self._document.apply(Sign(author))

    def dedicate(self, dedication: str) -> None:
        self._document.apply(Dedicate(dedication))

    def pick_cover(self, name: str, photo: bytes = b"") -> None:
        if photo:
            self.context.shelf.add_picture(self.dream.id, name, photo)
            self.pictures = self.pictures | {name: photo}
        self._document.apply(PickPicture(picks.COVER, name))


class SeveralDreams:
    """Oldest first. What is typed for the volume changes none of them."""

    def __init__(self, context: Context, parcels: Sequence[Parcel]) -> None:
        dreams = sorted((parcel.dream for parcel in parcels), key=lambda dream: dream.created)
        self.context, self.dream = context, dreams[0]
        self.pictures = {name: data for one in parcels for name, data in one.pictures.items()}
        self.book = Volume(dreams, author=context.settings.author)

    def snapshot(self) -> Volume:
        return self.book

    def retitle(self, title: str) -> None:
        self.book = self.book._replace(title=title)

    def sign(self, author: str) -> None:
        self.book = self.book._replace(author=author)

    def dedicate(self, dedication: str) -> None:
        self.book = self.book._replace(dedication=dedication)


Source = OpenDream | SeveralDreams
