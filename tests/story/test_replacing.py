import pytest
from hypothesis import given
from hypothesis import strategies as st

from koci_sen_gui.story.prose import Paragraph, Span, Style, joined, plain, text_of
from koci_sen_gui.story.replacing import Search


@given(
    st.lists(st.builds(Span, st.text("ab🐈", max_size=5), st.booleans()), max_size=6).map(joined),
    st.text("ab🐈", min_size=1, max_size=3),
    st.text("ax\\1", max_size=3),
)
def test_emphasis_does_not_change_what_is_replaced(spans, wanted, instead):
    before = (Paragraph(spans),)
    after, count = Search(wanted).replace(before, instead)
    text = text_of(before)
    assert (text_of(after), count) == (text.replace(wanted, instead), text.count(wanted))


def test_new_words_take_the_first_letters_emphasis_and_the_paragraph_stays_itself():
    def picture(*spans):
        return (Paragraph(spans, Style.PICTURE, "a.png", 50),)

    before = picture(Span("a "), Span("C", bold=True), Span("at naps", italic=True))
    after = picture(Span("a "), Span("Dog", bold=True), Span(" naps", italic=True))
    assert Search("cat").replace(before, "dog") == (after, 1)


@pytest.mark.parametrize(
    ("search", "result"),
    [
        (Search("Ćma"), "X, X’s, X, Xmi… no"),
        (Search("Ćma", whole_words=True), "X, X’s, X, Ćmami… no"),
        (Search("Ćma", whole_words=True, match_case=True), "X, X’s, ćma, Ćmami… no"),
        (Search("'s"), "Ćma, ĆmaX, ćma, Ćmami… no"),
        (Search("... no"), "Ćma, Ćma’s, ćma, ĆmamiX"),
        (Search(""), "Ćma, Ćma’s, ćma, Ćmami… no"),
    ],
)
def test_what_counts_as_a_match(search, result):
    assert text_of(search.replace(plain("Ćma, Ćma’s, ćma, Ćmami… no"), "X")[0]) == result


def test_only_places_with_a_match_are_handed_back():
    places = {"one": plain("cat\ncat"), "two": plain("moth")}
    assert Search("cat").replace_everywhere(places, "dog") == ({"one": plain("dog\ndog")}, 2)
