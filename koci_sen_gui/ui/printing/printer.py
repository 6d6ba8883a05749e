"""Sending the book's own pages to a printer. Imported only when the player prints."""

import sys
import zlib
from collections.abc import Callable

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from koci_sen_gui.book.options import BookOptions
from koci_sen_gui.i18n import Refusal, later
from koci_sen_gui.ui.printing.pages import Pages
from koci_sen_gui.ui.widgets.worker import Progress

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
    # Qt can call a job back neither from Windows nor from CUPS. So the pages are drawn first,
    # while the player can still cancel, and only then is the job begun.
    size = (pages.size * _DOTS_IN_AN_INCH / _POINTS_IN_AN_INCH).toSize()
    drawn: dict[int, bytes] = {}
    steps = len(set(numbers)) + len(numbers)
    for number in set(numbers):
        progress.reach(len(drawn), steps)
        picture = pages.picture(number, size)
        drawn[number] = zlib.compress(picture.constBits(), 1)
    progress.commit()
    _check(lambda: painter.begin(printer))
    try:
        for done, number in enumerate(numbers):
            progress.reach(len(drawn) + done, steps)
            if done:
                _check(printer.newPage)
            pixels = zlib.decompress(drawn[number])
            # A copy, because the printer may keep the picture for longer than `pixels` lives.
            page = QImage(pixels, size.width(), size.height(), picture.format()).copy()
            painter.drawImage(_place(printer, pages.size), page)
    finally:
        painter.end()
    _check(lambda: printer.printerState() != QPrinter.PrinterState.Error)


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
