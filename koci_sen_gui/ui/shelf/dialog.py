"""Every dream, and the bin."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QTabBar, QWidget

from koci_sen_gui.storage.shelf import Parcel, ShelfItem
from koci_sen_gui.story.dream import State
from koci_sen_gui.story.wording import dream_title
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.document.controller import DreamController
from koci_sen_gui.ui.document.typography import ask_for_title
from koci_sen_gui.ui.journal.view import JournalView
from koci_sen_gui.ui.shelf.hits import open_at_hit, show_hit
from koci_sen_gui.ui.shelf.listing import DreamList
from koci_sen_gui.ui.widgets.announcing import show_and_announce
from koci_sen_gui.ui.widgets.controls import label, line_edit
from koci_sen_gui.ui.widgets.dialogs import Sheet, ask
from koci_sen_gui.ui.widgets.layouts import row


class ShelfDialog(Sheet):
    context: Context

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        controller: DreamController,
        make_book: Callable[[QWidget, list[Parcel]], None],
    ) -> None:
        tr = context.tr
        super().__init__(parent, context, tr("The shelf"), (900, 660))
        self._controller, self._shelf = controller, context.shelf
        self._window, self._make_book = parent.window(), make_book
        self.tabs = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.tabs.addTab(tr("Dreams"))
        self.tabs.addTab(tr("The bin"))
        self.search = line_edit("", tr("Search all text"), lambda _: self._filter())
        self.dreams = DreamList(context)
        self._nothing = label("", "prompt", centred=True)
        top = row(self.tabs, spacing=20)
        top.addWidget(self.search, 1)
        self.body.addLayout(top)
        self.body.addWidget(self.dreams, 1)
        self.body.addWidget(self._nothing, 1)
        self._hint = label(tr("Hold Ctrl or Shift to pick several dreams for one book."), "quiet")
        self.body.addWidget(self._hint)
        self._news = label("", "quiet")
        self._news.hide()
        self.body.addWidget(self._news)
        self._for_readable = [
            self.add_button(tr("Read"), partial(self._with_entry, self._read)),
            self.add_button(tr("Rename…"), partial(self._with_entry, self._rename)),
            self.add_button(
                tr("Save as a file…"),
                partial(self._with_entry, lambda e: controller.save_as_file(e.id)),
            ),
        ]
        self._bind = self.add_button(tr("Make one book…"), partial(self._with_entry, self._volume))
        self._delete = self.add_button("", partial(self._with_entry, self._throw_away))
        self.add_button(tr("Close"), self.reject)
        self._open = self.add_button("", partial(self._with_entry, self._take), primary=True)
        self.tabs.currentChanged.connect(self._load)
        self.dreams.selectionModel().currentChanged.connect(self._offer)
        self.dreams.selectionModel().selectionChanged.connect(self._offer)
        self.dreams.doubleClicked.connect(self._open.click)
        self.dreams.typed.connect(self._search_for)
        self._load()
        self.dreams.setFocus(Qt.FocusReason.OtherFocusReason)

    @property
    def _binned(self) -> bool:
        return self.tabs.currentIndex() == 1

    def _load(self) -> None:
        self._news.hide()
        self._entries = self._shelf.entries(binned=self._binned)
        self._filter()

    def _search_for(self, letters: str) -> None:
        self.search.setFocus()
        self.search.insert(letters)

    def _filter(self) -> None:
        tr = self.context.tr
        found = self.dreams.show_entries(self._entries, self.search.text())
        empty = tr("The bin is empty.") if self._binned else tr("No dreams yet.")
        self._nothing.setText(tr("No dream has those words in it.") if self._entries else empty)
        self._nothing.setHidden(found)
        self.dreams.setVisible(found)
        self._offer()

    def _offer(self) -> None:
        picked, tr = self.dreams.selected, self.context.tr
        entry = self.dreams.entry if len(picked) < 2 else None
        self._hint.setVisible(len(self._entries) > 1 and not self._binned)
        self._bind.setVisible(len(picked) > 1 and not self._binned)
        for one in self._for_readable:
            one.setHidden(self._binned or len(picked) > 1)
            one.setEnabled(bool(entry and entry.dream))
        playing = entry and entry.dream and entry.dream.state is State.PLAYING
        self._open.setText(
            tr("Put back on the shelf")
            if self._binned
            else tr("Continue")
            if playing
            else tr("Open")
        )
        self._delete.setText(tr("Delete for good…") if self._binned else tr("Move to the bin"))
        for one in (self._open, self._delete):
            one.setEnabled(entry is not None)

    def _with_entry(self, act: Callable[[ShelfItem], object]) -> None:
        if entry := self.dreams.entry:
            with self._controller.explaining(self.context.tr("The shelf")):
                act(entry)

    def _take(self, entry: ShelfItem) -> None:
        if self._binned:
            self._shelf.restore_from_bin(entry.id)
            self._load()
        elif self._controller.open(entry.id):
            self.accept()
            for view in self._window.findChildren(JournalView):
                if view.dream is self._controller.document.dream:
                    hit = partial(open_at_hit, view, self._controller.document, self.search.text())
                    QTimer.singleShot(0, view, hit)  # Once the shelf has gone.

    def _read(self, entry: ShelfItem) -> None:
        reader = Sheet(self, self.context, self.context.tr("Reading"), (760, 720))
        view = JournalView(self.context, self._shelf.load(entry.id)[0])
        reader.body.addWidget(view)
        QTimer.singleShot(
            0, view, partial(show_hit, view, self.search.text())
        )  # Once it has a size.
        reader.add_button(self.context.tr("Close"), reader.accept, primary=True)
        reader.run()

    def _volume(self, _: ShelfItem) -> None:
        self._make_book(self, [self._controller.parcel(one.id) for one in self.dreams.selected])

    def _title(self, entry: ShelfItem) -> str:
        return dream_title(entry.dream, self.context.tr) if entry.dream else entry.id

    def _rename(self, entry: ShelfItem) -> None:
        tr = self.context.tr
        language = entry.dream.language if entry.dream else tr.language
        title = ask_for_title(
            self, self.context, tr("The dream’s title"), self._title(entry), language
        )
        if title is not None:
            self._controller.rename(entry.id, title)
            self._load()

    def _throw_away(self, entry: ShelfItem) -> None:
        tr = self.context.tr
        if self._binned:
            words = tr(
                "“{title}” will be gone, with its pictures and earlier versions.",
                title=self._title(entry),
            )
            if (
                ask(self, self.context, tr("Delete for good?"), words, tr("Delete"), tr("Keep it"))
                == 0
            ):
                self._shelf.delete_for_good(entry.id)
        else:
            self._controller.move_to_bin(entry.id)
            show_and_announce(
                self._news,
                tr(
                    "“{title}” is in the bin, and can be put back from there.",
                    title=self._title(entry),
                ),
            )
        self._load()
        self._news.setVisible(not self._binned and not self._shelf.has(entry.id))
