import shutil

import pytest

from koci_sen_gui import i18n
from koci_sen_gui.i18n import Translator, later
from koci_sen_gui.locations import TRANSLATIONS
from scripts import translations

PL = Translator("pl")


def test_polish_has_three_plural_forms():
    said = [PL.plural("{n} word", "{n} words", n) for n in (1, 2, 5, 12, 22)]
    assert said == ["1 słowo", "2 słowa", "5 słów", "12 słów", "22 słowa"]


def test_the_app_reads_every_entry_as_babel_does():
    for path in (TRANSLATIONS / "pl").glob("*.po"):
        for (context, text), message in translations.read(path).items():
            wanted = translations.forms(message.string)[0]
            values = {name: f"{{{name}}}" for name in translations.placeholders(wanted)}
            assert PL.within(context or "", translations.forms(text)[0], **values) == wanted


def test_what_a_new_catalogue_leaves_untranslated_stays_english(tmp_path, monkeypatch):
    (tmp_path / "xx").mkdir()
    (tmp_path / "xx" / "app.po").write_text(
        'msgid "Cat"\nmsgstr ""\n\n'
        'msgid "{n} cat"\nmsgid_plural "{n} cats"\nmsgstr[0] ""\nmsgstr[1] ""\n\n'
        'msgid "Door"\nmsgstr ""\n"Por"\n"ta"\n'
    )
    monkeypatch.setattr(i18n, "TRANSLATIONS", tmp_path)
    monkeypatch.setitem(i18n.LANGUAGES, "xx", "New")
    tr = Translator("xx")
    assert (tr("Cat"), tr.plural("{n} cat", "{n} cats", 2), tr("Door")) == (
        "Cat",
        "2 cats",
        "Porta",
    )


def test_a_value_is_never_read_as_a_template_and_a_message_in_it_is_translated():
    message = later("“{name}” cannot be used: {why}.", name="{why}", why=later("the disk is full"))
    assert PL.say(message) == "Nie można użyć „{why}”: brak miejsca na dysku."


@pytest.mark.parametrize(
    ("old", "new", "finding"),
    [
        ('msgstr "Rozdział {number}"', 'msgstr ""', "untranslated"),
        ("Rozdział {number}", "Rozdział {numer}", "placeholders differ"),
    ],
)
def test_the_check_fails_on_a_spoilt_catalogue(tmp_path, old, new, finding):
    folder = shutil.copytree(TRANSLATIONS / "pl", tmp_path / "pl")
    spoilt = (folder / "story.po").read_text("utf-8").replace(old, new)
    (folder / "story.po").write_text(spoilt, "utf-8")
    found = translations.problems(
        folder, translations.used_messages(translations.ROOT / "koci_sen_gui")
    )
    assert f"pl/story.po: {finding}: 'Chapter {{number}}'" in found


def test_a_string_that_moves_to_another_area_keeps_its_translation(tmp_path):
    (folder := tmp_path / "pl").mkdir()
    (folder / "early.po").write_text('msgid "Cat"\nmsgstr "Kot"\n', "utf-8")
    translations.update(folder, {"early": [], "late": [(None, "Cat")]})
    assert translations.read(folder / "early.po") == {}
    assert translations.read(folder / "late.po")[None, "Cat"].string == "Kot"
