"""Sending the book's own pages to a printer. Imported only when the player prints."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrintEngine, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from koci_sen_gui.book.options import BookOptions
from koci_sen_gui.i18n import Refusal, later
from koci_sen_gui.ui.printing.jobs import Cancelled, Progress
from koci_sen_gui.ui.printing.pages import Pages

_CUPS_OPTIONS = 0xFE00
_DOTS_IN_AN_INCH = 300
_POINTS_IN_AN_INCH = 72


def has_printer() -> bool:
    return bool(QPrinterInfo.availablePrinterNames())


def chosen(
    parent: QWidget, options: BookOptions, title: str, pages: int, *, both_sides: bool
) -> QPrinter | None:
    """The printer picked in the system's own dialog; None if the player backs out."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    printer.setCreator("Koci sen")
    _lay_out(printer, options, both_sides)
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, pages)
    accepted = dialog.exec()
    dialog.deleteLater()
    # On Linux Qt's dialog puts the printer's usual paper in place of ours, unasked.
    usual = QPrinterInfo(printer).defaultPageSize()
    if sys.platform == "linux" and printer.pageLayout().pageSize().isEquivalentTo(usual):
        _lay_out(printer, options, both_sides)
    return printer if accepted else None


def _lay_out(printer: QPrinter, options: BookOptions, both_sides: bool) -> None:
    printer.setFullPage(True)
    paper = QPageSize(QSizeF(*sorted(options.sheet_size)), QPageSize.Unit.Millimeter)
    offered = QPrinterInfo(printer).supportedPageSizes()
    if not offered or any(map(paper.isEquivalentTo, offered)):
        printer.setPageSize(paper)
    if options.booklet:
        printer.setPageOrientation(QPageLayout.Orientation.Landscape)
        duplex = QPrinter.DuplexMode
        printer.setDuplex(duplex.DuplexShortSide if both_sides else duplex.DuplexNone)


def print_pages(pdf: bytes, printer: QPrinter, sides: slice, progress: Progress) -> None:
    """`sides` picks a booklet's fronts or backs. Safe on a thread other than the window's."""
    pages, painter = Pages(pdf), QPainter()
    numbers = _order(printer, list(range(len(pages)))[sides])
    if not numbers:
        raise Refusal(later("The book has none of the pages that you chose."))
    _check(lambda: painter.begin(printer))
    try:
        for done, number in enumerate(numbers):
            progress.reach(done, len(numbers))
            if done:
                _check(printer.newPage)
            size = (pages.size * _DOTS_IN_AN_INCH / _POINTS_IN_AN_INCH).toSize()
            painter.drawImage(_place(printer, pages.size), pages.picture(number, size))
        progress.reach(len(numbers), len(numbers))
    except Cancelled:
        _abort(printer)
        raise
    finally:
        painter.end()
    _check(lambda: printer.printerState() != QPrinter.PrinterState.Error)


def _abort(printer: QPrinter) -> None:
    if not printer.abort():
        # Qt cannot abort a CUPS job and would send the pages so far. CUPS declines zero copies.
        options = QPrintEngine.PrintEnginePropertyKey(_CUPS_OPTIONS)
        printer.printEngine().setProperty(options, ["copies", "0"])


def _check(step: Callable[[], bool]) -> None:
    if not step():
        raise Refusal(later("The printer did not take the book. Check that it is on and ready."))


def _order(printer: QPrinter, numbers: list[int]) -> list[int]:
    ranges = printer.pageRanges()
    if printer.printRange() == QPrinter.PrintRange.PageRange and not ranges.isEmpty():
        numbers = [number for place, number in enumerate(numbers, 1) if ranges.contains(place)]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        numbers = numbers[::-1]
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    return (
        numbers * copies if printer.collateCopies() else [n for n in numbers for _ in range(copies)]
    )


def _place(printer: QPrinter, page: QSizeF) -> QRectF:
    """At its true size in the middle of the sheet; smaller only if the sheet is."""
    sheet = printer.paperRect(QPrinter.Unit.DevicePixel)
    size = page * printer.resolution() / _POINTS_IN_AN_INCH
    size *= min(1, sheet.width() / size.width(), sheet.height() / size.height())
    place = QRectF(0, 0, size.width(), size.height())
    place.moveCenter(sheet.center())
    return place
