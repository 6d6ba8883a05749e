"""Which dream is open, and the ways from one dream to another. None of them loses a word."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from koci_sen_gui.files import cause, safe_name, write_atomically
from koci_sen_gui.i18n import Refusal
from koci_sen_gui.storage.codec import Damaged
from koci_sen_gui.storage.settings import settings_problem
from koci_sen_gui.storage.shelf import Parcel
from koci_sen_gui.story import setup
from koci_sen_gui.story.again import dream_to_follow
from koci_sen_gui.story.dream import BOOK_PACK, Dream
from koci_sen_gui.story.edits.base import Edit
from koci_sen_gui.story.edits.words import DREAM_TITLE, Retitle
from koci_sen_gui.story.wording import dream_title, moment_words
from koci_sen_gui.tables.builtin import BUILTIN_PACKS
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.dialogs import ask, show_message, trouble

_NOTICE_SEEN_MS = 5000


class DreamController(QObject):
    opened = Signal()
    noticed = Signal(str)
    warned = Signal(str)
    """News that the player did not ask for, which must not push other news aside."""
    document: DreamDocument

    def __init__(self, window: QWidget, context: Context) -> None:
        super().__init__(window)
        self._window, self.context, self._shelf = window, context, context.shelf
        context.packs.on_problem = self._report_pack

    @contextmanager
    def explaining(self, title: str) -> Iterator[None]:
        """Whatever is refused or fails inside is told to the player."""
        try:
            yield
        except (Refusal, OSError) as error:
            show_message(self._window, self.context, title, trouble(error, self.context.tr))

    def resume(self) -> None:
        if problem := settings_problem(self._shelf.data_folder):
            self.warned.emit(self.context.tr.say(problem))
        if self._shelf.read_only:
            self.warned.emit(
                self.context.tr(
                    "The data folder is read-only, so new dreams or settings cannot be saved in "
                    "it: {path}",
                    path=self._shelf.data_folder,
                )
            )
        if self.context.settings.copy_untold:
            self._report_fork()
        last = self.context.settings.last_dream
        if not self._shelf.has(last):
            last = next((entry.id for entry in self._shelf.entries()), "")
        try:
            self._begin(*self._shelf.load(last))
        except Refusal:
            self._begin_anew()
            if last:
                QTimer.singleShot(0, self, lambda: self.open(last))  # It says what is wrong.

    def _begin(self, dream: Dream, on_disk: bytes | None, first: Edit[None] | None = None) -> None:
        self.document = DreamDocument(self.context, dream, on_disk)
        self.document.forked.connect(self._report_fork)
        self.document.warned.connect(self.warned)
        if first:
            self.document.apply(first, by_player=False)
        else:
            self.document.remember()
        self.context.packs.check(dream.pack)
        self.opened.emit()

    def _begin_anew(self, earlier: Dream | None = None) -> None:
        from koci_sen_gui.story.edits.set_up import ChoosePack, DreamAgain

        context, settings = self.context, self.context.settings
        dream = replace(
            setup.new_dream(context.tr.language, context.seed, settings.last_length),
            author=settings.author,
            real_cards=settings.real_cards,
            with_tale=settings.with_tale,
        )
        pack = BOOK_PACK if settings.from_book else dream.pack
        if earlier and BOOK_PACK not in (pack, earlier.pack):
            pack = earlier.pack if earlier.pack in (*BUILTIN_PACKS, *context.packs.own()) else pack
        first = DreamAgain(earlier, pack) if earlier else ChoosePack(pack)
        self._begin(replace(dream, pack=pack), None, first)

    def _dream_to_follow(self) -> Dream | None:
        """The open one if it is finished, or else the latest on the shelf that is."""
        seed = self.context.seed
        if earlier := dream_to_follow([self.document.dream], seed):
            return earlier
        shelved = (entry.dream for entry in self._shelf.entries() if entry.dream)
        if earlier := dream_to_follow(shelved, seed):
            with suppress(Refusal):  # The shelf's list has not checked its moves.
                return self._shelf.load(earlier.id)[0]
        return None

    def _report_fork(self) -> None:
        """A copy made on quitting is told of at the next start."""
        self.warned.emit(
            self.context.tr(
                "Another program changed this dream’s file. You are now writing in a copy, and "
                "both are on the shelf."
            )
        )
        settings = self.context.settings
        QTimer.singleShot(_NOTICE_SEEN_MS, self, lambda: setattr(settings, "copy_untold", False))

    def _report_pack(self, problem: OSError | Refusal) -> None:
        tr = self.context.tr
        self.warned.emit(
            tr(
                "{problem} Until it is mended, built-in tables stand in for this pack.",
                problem=trouble(problem, tr),
            )
        )

    def take_conflicted_copies(self, dream_id: str = "") -> None:
        from koci_sen_gui.storage.conflicts import shelve_conflicted_copies

        tr, copies = self.context.tr, shelve_conflicted_copies(self._shelf, dream_id)
        if len(copies) == 1:
            self.warned.emit(
                tr(
                    "A sync program left another version of “{title}”. Both are now on the shelf.",
                    title=dream_title(copies[0], tr),
                )
            )
        elif copies:
            self.warned.emit(
                tr.plural(
                    "A sync program left other versions of your dreams. {n} is now on the shelf.",
                    "A sync program left other versions of your dreams. {n} are now on the shelf.",
                    len(copies),
                )
            )

    def catch_up(self) -> None:
        """Before the shelf is shown or backed up, it is made to hold all that there is."""
        self.document.autosave.save_now()
        self.take_conflicted_copies()

    def may_leave(self) -> bool:
        """Saves; when it cannot, the player decides what becomes of the words."""
        tr = self.context.tr
        while not self.document.autosave.save_now() and (failure := self.document.autosave.failure):
            words = tr("Your latest words could not be saved: {why}.", why=cause(failure))
            choices = (tr("Give them up"), tr("Go back"), tr("Save elsewhere…"))
            answer = ask(self._window, self.context, tr("Not saved"), words, *choices)
            if answer != 2:
                return answer == 0
            if self.save_as_file():
                break
        return True

    def new_dream(self, *, again: bool = True) -> None:
        if self.may_leave():
            self.document.close()
            self._begin_anew(self._dream_to_follow() if again else None)

    def open(self, dream_id: str) -> bool:
        if dream_id == self.document.dream.id:
            return True
        with self.explaining(self.context.tr("The dream cannot be opened")):
            try:
                loaded = self._shelf.load(dream_id)
            except Damaged as damage:
                return self._offer_repair(dream_id, damage)
            if self.may_leave():
                self.document.close()
                self._begin(*loaded)
                return True
        return False

    def _offer_repair(self, dream_id: str, damage: Damaged) -> bool:
        tr, version = self.context.tr, next(self._shelf.versions(dream_id).good(), None)
        kept = tr("Its file is kept: {path}", path=self._shelf.file(dream_id))
        if version is None:
            show_message(
                self._window,
                self.context,
                tr("A damaged dream"),
                f"{tr.say(damage.message)} {kept}",
            )
            return False
        offer = tr(
            "The newest good version of “{title}” is from {when} and has {words}.",
            title=dream_title(version.dream, tr),
            when=moment_words(version.saved, tr),
            words=tr.plural("{n} word", "{n} words", version.dream.words),
        )
        words = f"{tr.say(damage.message)}\n\n{offer} {tr('The damaged file will be kept.')}"
        choices = (tr("Not now"), tr("Restore that version"))
        restore = ask(self._window, self.context, tr("A damaged dream"), words, *choices) == 1
        return restore and self.revert(dream_id, version.dream)

    def revert(self, dream_id: str, version: Dream) -> bool:
        tr = self.context.tr
        if not self.may_leave():
            return False
        with self.explaining(tr("The version was not restored")):
            kept = self._shelf.revert(dream_id, version)
            loaded = self._shelf.load(dream_id)
            self.document.close()
            self._begin(*loaded)
            if kept:
                self.noticed.emit(tr("The damaged file is kept as {path}", path=kept))
            return True
        return False

    def rename(self, dream_id: str, title: str) -> None:
        if dream_id == self.document.dream.id:
            self.document.apply(Retitle(DREAM_TITLE, title))
            self.document.autosave.save_now()
        else:
            self._shelf.rename(dream_id, title)

    def move_to_bin(self, dream_id: str) -> None:
        if dream_id == self.document.dream.id:
            self.new_dream(again=False)
        if dream_id != self.document.dream.id:
            self._shelf.move_to_bin(dream_id)

    def pick_file(self) -> None:
        from koci_sen_gui.ui.widgets.file_dialogs import file_to_open

        title, folders = self.context.tr("Open a dream’s file"), self.context.settings.folders
        if file := file_to_open(self._window, title, "Koci sen (*.kocisen)", folders, "dream"):
            self.open_file(file)

    def open_file(self, file: Path) -> None:
        from koci_sen_gui.storage import archive
        from koci_sen_gui.ui.widgets.tasks import wait_for

        tr = self.context.tr
        with self.explaining(tr("The dream cannot be opened")):
            self.document.autosave.save_now()
            parcel = wait_for(
                self._window,
                self.context,
                tr("Opening…"),
                lambda _: archive.unpack(file, file.name),
            )
            shelved = archive.shelve(self._shelf, parcel)
            if self.open(shelved) and shelved != parcel.dream.id:
                self.noticed.emit(
                    tr(
                        "The shelf has another version of this dream. Both are kept; this is the "
                        "one from the file."
                    )
                )

    def parcel(self, dream_id: str = "") -> Parcel:
        """Of the open dream as it stands, unless another is named."""
        if dream_id in ("", self.document.dream.id):
            return self.document.parcel()
        return self._shelf.parcel(self._shelf.load(dream_id)[0])

    def save_as_file(self, dream_id: str = "") -> bool:
        """The open dream, unless another is named."""
        from koci_sen_gui.storage import archive
        from koci_sen_gui.ui.widgets.file_dialogs import file_to_save

        tr = self.context.tr
        with self.explaining(tr("Not saved")):
            parcel = self.parcel(dream_id)
            name = safe_name(dream_title(parcel.dream, tr)) + archive.SUFFIX
            title, packed = tr("Save the dream as a file"), archive.pack(parcel)
            if file := file_to_save(
                self._window, title, name, self.context.settings.folders, "dream"
            ):
                write_atomically(file, packed)
                self.noticed.emit(tr("Saved as {path}", path=file))
                return True
        return False
