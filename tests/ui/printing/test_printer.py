"""Printing to a real CUPS queue, run by a private server on a socket of its own."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest
from PIL import ImageChops, ImageFilter, ImageStat

from koci_sen_gui.book.options import Detail
from tests.book.reading import made, page_pictures, program
from tests.ui.printing.printing_player import short_dream

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="runs a CUPS server of its own")

SENT = "The book has gone to the printer."
# A printer that takes PDF and keeps what comes out of CUPS's own filter.
PPD = """*PPD-Adobe: "4.3"
*FormatVersion: "4.3"
*FileVersion: "1"
*LanguageVersion: English
*LanguageEncoding: ISOLatin1
*PCFileName: "TRAY.PPD"
*Manufacturer: "Test"
*Product: "(Tray)"
*ModelName: "Tray"
*ShortNickName: "Tray"
*NickName: "Tray"
*PSVersion: "(3010.000) 0"
*ColorDevice: True
*DefaultColorSpace: RGB
*DefaultResolution: 300dpi
*cupsFilter2: "application/vnd.cups-pdf application/pdf 0 -"
*OpenUI *Duplex: PickOne
*DefaultDuplex: DuplexNoTumble
*Duplex None: "<</Duplex false>>setpagedevice"
*Duplex DuplexNoTumble: "<</Duplex true/Tumble false>>setpagedevice"
*Duplex DuplexTumble: "<</Duplex true/Tumble true>>setpagedevice"
*CloseUI: *Duplex
"""
SIZES = {"A4": "595 842", "A5": "420 595", "Letter": "612 792"}


def ppd():
    lines = []
    for key in ("PageSize", "PageRegion"):
        lines += [f"*OpenUI *{key}: PickOne", f"*Default{key}: A4"]
        lines += [f'*{key} {n}: "<</PageSize[{size}]>>setpagedevice"' for n, size in SIZES.items()]
        lines += [f"*CloseUI: *{key}"]
    for key, start in (("ImageableArea", "0 0 "), ("PaperDimension", "")):
        lines += [f"*Default{key}: A4", *(f'*{key} {n}: "{start}{s}"' for n, s in SIZES.items())]
    return PPD + "\n".join(lines) + "\n"


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Queue:
    def __init__(self, folder):
        self.tray, self.spool = folder / "tray.pdf", folder / "RequestRoot"
        self.variables = {"CUPS_SERVER": str(folder / "socket"), "LC_ALL": "C.UTF-8"}

    def run(self, *command, **variables):
        environment = os.environ | self.variables | variables
        done = subprocess.run(
            command, env=environment, capture_output=True, text=True, timeout=120, check=False
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def jobs(self, which):
        return self.run(program("lpstat", "cups-client"), "-W", which, "-o").splitlines()

    def print(self, *wishes, scale=1):
        """What the dialog says in the end."""
        player = "tests.ui.printing.printing_player"
        said = self.run(sys.executable, "-m", player, *wishes, QT_SCALE_FACTOR=str(scale))
        eventually(lambda: not self.jobs("not-completed"))
        return said.strip()


@pytest.fixture(scope="module")
def queue():
    cupsd, lpadmin = program("cupsd", "cups"), program("lpadmin", "cups-client")
    # pytest's own folder is too deep for a socket, and closed to the user that filters run as.
    folder = Path(tempfile.mkdtemp(prefix="cups-"))
    folder.chmod(0o755)
    places = ("ServerRoot", "RequestRoot", "CacheDir", "StateDir", "TempDir")
    for place in places:
        (folder / place).mkdir()
    (folder / "TempDir").chmod(0o1777)
    files = [f"{place} {folder / place}" for place in places]
    files += [f"{log}Log {folder / log}" for log in ("Access", "Error", "Page")]
    files += [f"Printcap {folder / 'printcap'}"]
    (folder / "files.conf").write_text("\n".join([*files, "FileDevice Yes", ""]))
    (folder / "cupsd.conf").write_text(
        f"Listen {folder / 'socket'}\nBrowsing No\nWebInterface No\nDirtyCleanInterval 0\n"
        "<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n"
    )
    (folder / "tray.ppd").write_text(ppd())
    made_queue = Queue(folder)
    server = subprocess.Popen(
        [cupsd, "-f", "-c", folder / "cupsd.conf", "-s", folder / "files.conf"]
    )
    try:
        eventually(lambda: (folder / "socket").exists() or server.poll() is not None)
        assert server.poll() is None, "cupsd did not start"
        device = made_queue.tray.as_uri()
        made_queue.run(lpadmin, "-p", "Tray", "-E", "-v", device, "-P", folder / "tray.ppd")
        made_queue.run(lpadmin, "-d", "Tray")
        yield made_queue
    finally:
        server.terminate()
        server.wait()
        shutil.rmtree(folder, ignore_errors=True)


def printed(queue, folder):
    return page_pictures(Path(shutil.copy(queue.tray, folder / "printed.pdf")), 36)


def difference(one, other):
    """Of two pages seen from across the room; the mean, out of 255."""
    one, other = (page.convert("L").filter(ImageFilter.GaussianBlur(2)) for page in (one, other))
    return ImageStat.Stat(ImageChops.difference(one, other.resize(one.size))).mean[0]


def assert_same_pages(pages, expected):
    assert len(pages) == len(expected)
    for page, wanted in zip(pages, expected, strict=True):
        assert page.size == pytest.approx(wanted.size, abs=1)
        assert difference(page, wanted) < 3  # Two renderers differ a little over a picture.
        assert min(expected, key=lambda one: difference(page, one)) == wanted


@pytest.mark.parametrize("scale", [1, 2])
@pytest.mark.parametrize("paper", ["a5", "a4", "letter"])
def test_the_true_pages_come_out_whatever_the_screen_and_theme(paper, scale, queue, tmp_path):
    assert queue.print(paper, scale=scale) == SENT
    pages = printed(queue, tmp_path)
    pdf = made(short_dream(), tmp_path, paper=paper, detail=Detail.STORY)
    assert_same_pages(pages, page_pictures(pdf, 36))
    story = pages[2].convert("L")
    assert story.getpixel((5, 5)) == 255 and story.getextrema()[0] < 120


@pytest.mark.parametrize(
    ("wish", "sides", "asked"),
    [("both", slice(None), b"two-sided-short-edge"), ("backs", slice(1, None, 2), b"one-sided")],
)
def test_a_booklet_comes_out_across_the_sheet(wish, sides, asked, queue, tmp_path):
    assert queue.print("a5", "booklet", wish) == SENT
    assert asked in max(queue.spool.glob("c*")).read_bytes()
    expected = page_pictures(made(short_dream(), tmp_path, booklet=True, detail=Detail.STORY), 36)[
        sides
    ]
    sheets = printed(queue, tmp_path)
    upright = [
        min(
            (sheet.rotate(turn, expand=True) for turn in (90, 270)),
            key=lambda s: difference(s, side),
        )
        for sheet, side in zip(sheets, expected, strict=True)
    ]
    assert_same_pages(upright, expected)


@pytest.mark.parametrize("way", ["range", "list"])
def test_only_the_chosen_pages_come_out(way, queue, tmp_path):
    assert queue.print("a5", way) == SENT
    expected = page_pictures(made(short_dream(), tmp_path, detail=Detail.STORY), 36)
    assert_same_pages(printed(queue, tmp_path), expected[1:3])


def test_a_cancelled_book_sends_no_page(queue):
    before = queue.jobs("all")
    assert queue.print("a5", "cancel") == "Cancelled."
    assert queue.jobs("all") == before


def test_a_book_that_is_already_going_to_the_printer_is_not_said_to_be_cancelled(queue):
    before = queue.jobs("all")
    assert queue.print("a5", "late") == SENT
    assert len(queue.jobs("all")) == len(before) + 1
