import pytest

from koci_sen_gui.locations import RESOURCES
from scripts.check_pictures import folder_problems, problems

pytestmark = pytest.mark.usefixtures("qapp")

BODY = '<circle cx="100" cy="100" r="80" fill="#abc" stroke="#000"/>'
HILLS = '<circle r="9"/><circle r="19"/>'


def svg(body=BODY, size="200 200"):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}">{body}</svg>'


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("<svg", "not XML"),
        ("<html/>", "not SVG"),
        (svg(size="200 210"), "viewBox"),
        (svg(""), "empty"),
        (svg('<circle cx="9" cy="9" r="3"/>'), "empty"),
        (svg(BODY + '<circle cx="200" cy="90" r="9"/>'), "leaves its frame"),
        (svg(BODY + '<circle cx="90" cy="0" r="9"/>'), "leaves its frame"),
        (svg(BODY + "<text>Hi</text>"), "holds text"),
        *((svg(f"{BODY}<{t}/>"), f"<{t}>") for t in ("clipPath", "symbol", "svg", "feDropShadow")),
        *((svg(f'<g {a}="x">{BODY}</g>'), f"{a}=") for a in ("style", "paint-order", "color")),
        *(
            (svg(BODY.replace("#abc", colour)), "not a plain colour")
            for colour in ("rgba(0,0,0,.5)", "#aabbcc80", "#abc8", "currentColor", "var(--a)")
        ),
        (svg(BODY.replace("/>", ' opacity=".5"/>')), "both fill and stroke"),
        (svg(f'<g stroke="red">{BODY}<path d="M9 9h9v9" opacity=".5"/></g>'), "both fill"),
        (svg(BODY + '<use href="#gone"/>'), "#gone is not defined"),
        (svg(BODY.replace("#abc", "url(#gone)")), "#gone is not defined"),
        (svg(BODY + "<g id='a'/>"), "double quotes"),
    ],
)
def test_a_faulty_figure_is_named_with_its_fault(text, cause):
    (problem,) = problems(text, "figures")
    assert cause in problem


def test_a_place_must_cover_its_frame_and_hold_something():
    def place(height, more=HILLS):
        return problems(svg(f'<rect width="1300" height="{height}"/>{more}', "1200 480"), "places")

    assert place(480) == []
    assert place(460) == ["it does not cover its frame"]
    assert place(480, "") == ["it is empty"]


def test_missing_unowned_and_faulty_files_are_all_found(tmp_path):
    (tmp_path / "figures").mkdir()
    for name, text in (("good", svg()), ("stray", svg()), ("blank", svg(""))):
        (tmp_path / "figures" / f"{name}.svg").write_text(text)
    assert list(folder_problems(tmp_path, ["figures/good", "figures/blank", "figures/lost"])) == [
        "figures/lost.svg: missing",
        "figures/stray.svg: no scene or row owns it",
        "figures/blank.svg: it is empty",
    ]


def test_the_drawings_of_no_pack_are_sound():
    assert list(folder_problems(RESOURCES / "art", None)) == []
