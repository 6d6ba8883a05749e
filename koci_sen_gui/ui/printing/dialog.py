"""The book dialog: choices, a live preview, and printing or saving without a frozen window."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QScrollArea, QSizePolicy, QWidget

from koci_sen_gui.book.export import render, save
from koci_sen_gui.book.model import Edition
from koci_sen_gui.book.options import cover_name
from koci_sen_gui.files import safe_name
from koci_sen_gui.i18n import Message, Refusal
from koci_sen_gui.ui.printing.choices import Choices
from koci_sen_gui.ui.printing.pages import Pages
from koci_sen_gui.ui.printing.preview import Preview
from koci_sen_gui.ui.printing.saved import Saved
from koci_sen_gui.ui.printing.sources import Source
from koci_sen_gui.ui.widgets import dialogs
from koci_sen_gui.ui.widgets.announcing import announce
from koci_sen_gui.ui.widgets.controls import label, restyle
from koci_sen_gui.ui.widgets.file_dialogs import file_to_save
from koci_sen_gui.ui.widgets.layouts import column, frame, row, scrolling
from koci_sen_gui.ui.widgets.timers import delayed
from koci_sen_gui.ui.widgets.worker import Progress, Worker

Outcome = TypeVar("Outcome")
_TYPING_PAUSE_MS = 250
_UNNAMED = "book.pdf"


class BookDialog(dialogs.Sheet):
    def __init__(self, parent: QWidget, source: Source, intent: str) -> None:
        """`intent` picks the highlighted action: "print", "pdf" or "other" (the other formats)."""
        tr = source.context.tr
        super().__init__(parent, source.context, tr("Your book"), (1160, 760))
        self._source, self._folders = source, source.context.settings.folders
        self._previewer, self._worker = Worker(self), Worker(self)
        self.busy = False
        self.made = False
        """Whether a book has been saved or sent to a printer."""

        self.choices = Choices(source, "epub" if intent == "other" else "pdf")
        self.preview = Preview(tr)
        self.status = label("", "quiet")
        self.progress = QProgressBar(maximum=0, textVisible=False)
        self.progress.setAccessibleName(tr("Progress"))
        self.status.setBuddy(self.progress)  # Or a reader says it with the title, and then again.
        self._panel = self._side_panel()
        self.body.addLayout(row(self._panel, column(self.preview, self.progress), spacing=14), 1)
        self.body.addWidget(self.choices.advice)
        self.saved = Saved(tr)
        self.saved.failed.connect(self._not_opened)
        outcome = row(self.status, self.saved)
        outcome.setStretch(0, 1)
        self.body.addLayout(outcome)
        self.saved.hide()

        self.close_button = self.add_button(tr("Close"), self.reject)
        if intent == "print":
            self.save_button = self.add_button("", self._save)
        self.print_button = self.add_button(tr("Print…"), self._print, primary=intent == "print")
        if intent != "print":
            self.save_button = self.add_button("", self._save, primary=True)

        self._pause = delayed(self, _TYPING_PAUSE_MS, self._start_preview)
        self.choices.changed.connect(self._refresh)
        self.choices.format.activated.connect(lambda: self._scroll_to(self.choices.unfold))
        self.choices.unfold.clicked.connect(lambda: self._scroll_to(self.choices.more))
        self._worker.progressed.connect(self._show_progress)
        self._refresh()
        self._start_preview()
        first = self.choices.format if intent == "other" else self.choices.title
        first.setFocus()
        self._scroll_to(first)

    def _side_panel(self) -> QScrollArea:
        content = frame(column(self.choices))
        content.setContentsMargins(0, 0, 6, 0)
        panel = scrolling(content)
        content.ensurePolished()
        wanted = (part.minimumSizeHint().width() for part in (content, self.choices.more))
        panel.setFixedWidth(max(max(wanted) + 22, 310))
        panel.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        return panel

    def reject(self) -> None:
        """Esc stops long work first, and closes the dialog only when there is none."""
        if not self.close_button.isEnabled():
            return
        if not self.busy:
            super().reject()
        elif self._worker.cancel():
            self._set_busy(False)
            self._show_status(self.context.tr("Cancelled."))

    def done(self, result: int) -> None:
        self._pause.stop()
        self._previewer.close()
        self._worker.close()
        self.preview.put_away()
        super().done(result)

    def _scroll_to(self, widget: QWidget) -> None:
        """Once the layout has settled."""
        QTimer.singleShot(50, self, lambda: self._panel.ensureWidgetVisible(widget, 0, 8))

    def _refresh(self) -> None:
        name = {"md": "Markdown"}.get(self.choices.suffix, self.choices.suffix.upper())
        self.save_button.setText(self.context.tr("Save as {format}…", format=name))
        self.choices.advice.setVisible(self.choices.options().print_shop)
        self._previewer.stop()
        self._pause.start()

    def _rendering(self, name: str = "") -> Callable[[Progress], Edition]:
        """Work that no later keystroke can disturb. Without a name, it is for a printer."""
        options = self.choices.options()
        options = replace(options, print_shop=options.print_shop and bool(name))
        book, pictures = self._source.snapshot(), self._source.pictures
        return lambda _: render(book, pictures, name or _UNNAMED, options)

    def _start_preview(self) -> None:
        self._pause.stop()
        self.progress.show()
        self._previewer.start(self._rendering(_UNNAMED), self._show_preview)

    def _show_preview(self, future: Future[Edition]) -> None:
        self.progress.setVisible(self.busy)
        try:
            edition, booklet = future.result(), self.choices.options().booklet
            jacket = next(iter(edition.beside.values()), None)
            pages = self.preview.show_pdf(edition.data, jacket, booklet=booklet)
        except (Refusal, OSError) as error:
            self._show_status(dialogs.trouble(error, self.context.tr), warning=True)
            return
        self.choices.tell_the_shop(pages)
        if not self.busy and not self.status.property("outcome"):
            self._show_status("", edition.warnings)

    def _save(self) -> None:
        tr = self.context.tr
        name = f"{safe_name(self.choices.book_title())}.{self.choices.suffix}"
        out = file_to_save(self, tr("Save the book"), name, self._folders, "book")
        if out and self._may_write_cover(out):
            self._run(tr("Making the book…"), self._rendering(out.name), partial(self._write, out))

    def _may_write_cover(self, out: Path) -> bool:
        """The file dialog has asked about the inside's file alone."""
        tr, cover = self.context.tr, out.with_name(cover_name(out.stem))
        if not (self.choices.options().print_shop and cover.exists()):
            return True
        text = tr("“{name}” is there already.", name=cover.name)
        choices = tr("Cancel"), tr("Replace")
        return dialogs.ask(self, self.context, tr("Replace the cover?"), text, *choices) == 1

    def _not_opened(self, path: Path) -> None:
        self._show_status(self.context.tr("“{name}” could not be opened.", name=path), warning=True)
        self.saved.show()

    def _write(self, out: Path, edition: Edition) -> None:
        tr = self.context.tr
        words = tr("The book is saved as “{name}”.", name=out)
        if self.choices.options().print_shop:
            words += " " + tr("Its cover is beside it, as “{name}”.", name=cover_name(out.stem))

        def saved(_: None) -> None:
            self.made = True
            self._show_status(words, edition.warnings)
            self.saved.offer(out)

        self._run(tr("Saving…"), lambda _: save(edition, out), saved)
        self.close_button.setEnabled(False)  # A file that is being written cannot be called back.

    def _print(self) -> None:
        from koci_sen_gui.ui.printing import printer

        tr = self.context.tr
        self._run(
            tr("Looking for a printer…"), lambda _: printer.has_printer(), self._found_printer
        )

    def _found_printer(self, found: bool) -> None:
        tr = self.context.tr
        if found:
            self._run(tr("Making the book…"), self._rendering(), self._send)
            return
        text = tr("This computer has no printer set up. You can save a PDF and print it elsewhere.")
        choices = tr("Cancel"), tr("Save as {format}…", format="PDF")
        if dialogs.ask(self, self.context, tr("No printer"), text, *choices) == 1:
            self.choices.format.setCurrentIndex(self.choices.format.findData("pdf"))
            self._save()

    def _send(self, edition: Edition) -> None:
        from koci_sen_gui.ui.printing import printer

        tr, sides = self.context.tr, self.choices.chosen_sides
        title = safe_name(self.choices.book_title())
        options, count = self.choices.options(), len(range(len(Pages(edition.data)))[sides])
        if device := printer.chosen(self, options, title, count, both_sides=sides == slice(None)):
            work = partial(printer.print_pages, edition.data, device, sides)
            self._run(tr("Printing…"), work, lambda _: self._sent(edition))

    def _sent(self, edition: Edition) -> None:
        self.made = True
        self._show_status(self.context.tr("The book has gone to the printer."), edition.warnings)

    def _run(
        self, doing: str, work: Callable[[Progress], Outcome], then: Callable[[Outcome], object]
    ) -> None:
        def ended(future: Future[Outcome]) -> None:
            self._set_busy(False)
            self._show_status("")
            try:
                outcome = future.result()
            except (Refusal, OSError) as error:
                self._show_status(dialogs.trouble(error, self.context.tr), warning=True)
            else:
                then(outcome)
            if not self.busy and self.status.text():  # A screen reader hears it with the focus.
                (self.close_button if self.saved.isHidden() else self.saved.open_file).setFocus()

        self._set_busy(True)
        self._show_status(doing)
        self._worker.start(work, ended)

    def _set_busy(self, busy: bool) -> None:
        tr = self.context.tr
        self.busy = busy
        self.close_button.setText(tr("Cancel") if busy else tr("Close"))
        self.close_button.setEnabled(True)
        self.preview.spread.setFocus()  # On Cancel, a second Enter would stop the work.
        for widget in (self.choices, self.save_button, self.print_button):
            widget.setEnabled(not busy)
        self._show_progress(0, 0)
        self.progress.setVisible(busy)

    def _show_progress(self, done: int, of: int) -> None:
        self.progress.setMaximum(of)
        self.progress.setValue(done)
        if of and self._worker.committed:
            self.close_button.setEnabled(False)

    def _show_status(
        self, text: str, warnings: Sequence[Message] = (), *, warning: bool = False
    ) -> None:
        lines = dict.fromkeys(filter(None, (text, *map(self.context.tr.say, warnings))))
        self.saved.hide()
        if self.status.text() != "\n".join(lines):
            announce(*lines)
        self.status.setText("\n".join(lines))
        self.status.setVisible(bool(lines))
        self.status.setProperty("outcome", bool(text))
        restyle(self.status, "warning" if warning or warnings else "quiet")
