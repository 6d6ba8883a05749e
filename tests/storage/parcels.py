from io import BytesIO

from PIL import Image

from koci_sen_gui.storage import pictures
from koci_sen_gui.storage.shelf import Parcel
from koci_sen_gui.story.prose import Paragraph, Style
from tests.dreams import finished


def picture(size=(40, 20), kind="PNG", **saving):
    out = BytesIO()
    Image.new("RGB", size, "red").save(out, kind, **saving)
    return out.getvalue()


def illustrated(count=1):
    dream = finished()
    named = dict(pictures.prepare(picture((40 + n, 20)), "p") for n in range(count))
    dream.prose["cat"] = tuple(Paragraph(style=Style.PICTURE, picture=name) for name in named)
    return Parcel(dream, named)
