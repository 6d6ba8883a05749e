import os
import shutil
import subprocess
import sys
from gettext import GNUTranslations
from io import BytesIO

import pytest

from koci_sen_gui import i18n
from koci_sen_gui.catalogues import compiled
from koci_sen_gui.i18n import Translator, later
from koci_sen_gui.locations import TRANSLATIONS
from scripts import translations

PL = Translator("pl")


def test_polish_has_three_plural_forms():
    said = [PL.plural("{n} word", "{n} words", n) for n in (1, 2, 5, 12, 22)]
    assert said == ["1 słowo", "2 słowa", "5 słów", "12 słów", "22 słowa"]


def test_the_app_finds_every_entry():
    for path in (TRANSLATIONS / "pl").glob("*.po"):
        for (context, text), message in translations.read(path).items():
            wanted = translations.forms(message.string)[0].replace(
                "{n}", "{n}" if isinstance(text, str) else "1"
            )
            values = {name: f"{{{name}}}" for name in translations.placeholders(wanted)}
            if context:
                assert PL.within(context, text, **values) == wanted
            elif isinstance(text, str):
                assert PL(text, **values) == wanted
            else:
                assert PL.plural(*text, 1, **values) == wanted
    assert PL("") == ""


def test_a_checkout_never_shows_an_outdated_catalogue(tmp_path):
    (folder := tmp_path / "xx").mkdir()

    def cat():
        return GNUTranslations(BytesIO(compiled(tmp_path, "xx"))).gettext("Cat")

    for word in ("Kot", "Gat"):  # Of one length and one date.
        (folder / "app.po").write_text(f'msgid "Cat"\nmsgstr "{word}"\n')
        os.utime(folder / "app.po", (1, 1))
        assert cat() == cat() == word
    assert len(list(folder.rglob("*.mo"))) == 1
    (folder / "app.po").unlink()
    assert cat() == "Cat"


def test_a_checkout_that_cannot_be_written_to_is_translated(tmp_path):
    ignored = shutil.ignore_patterns("__pycache__")
    (shutil.copytree(TRANSLATIONS / "pl", tmp_path / "pl", ignore=ignored) / "__pycache__").touch()
    catalogue = GNUTranslations(BytesIO(compiled(tmp_path, "pl")))
    assert catalogue.gettext("the disk is full") == "brak miejsca na dysku"


def test_a_wheel_speaks_polish_without_babel(tmp_path):
    build = [sys.executable, "-P", "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=translations.ROOT, check=True)
    shutil.unpack_archive(next(tmp_path.glob("*.whl")), tmp_path, "zip")
    script = "from koci_sen_gui.i18n import Translator as T; print(T('pl')('the disk is full'))"
    said = subprocess.check_output([sys.executable, "-E", "-S", "-c", script], cwd=tmp_path)
    assert said.strip() == b"brak miejsca na dysku"
    assert not list(tmp_path.rglob("*.po"))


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
