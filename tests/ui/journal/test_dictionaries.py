import unicodedata

import pytest

from koci_sen_gui.ui.help.notices import notices
from koci_sen_gui.ui.journal.dictionaries import dictionary_for, known_words, own_folder
from tests.dreams import at


def decomposed(text):
    return unicodedata.normalize("NFD", text)


@pytest.fixture
def wrong(tmp_path, monkeypatch):
    def words(text, language, *known, system="pl_PL.UTF-8"):
        monkeypatch.setenv("LANGUAGE", system)
        dictionary = dictionary_for(language, tmp_path / "Michał")
        return [found[0] for found in dictionary.misspelt(text, known_words(known))]

    return words


@pytest.mark.parametrize("form", [str, decomposed])
def test_a_word_is_checked_whole_however_its_letters_are_composed(wrong, form):
    text = form("Żółć, gęślą, jaźń, śpią, źdźbłó, Mruczuśka")
    assert wrong(text, "pl") == [form("źdźbłó"), form("Mruczuśka")]
    assert wrong(text, "pl", "mruczuśka", decomposed("Źdźbłó")) == []


def test_a_word_outside_the_dictionarys_alphabet_is_unknown_and_has_no_suggestions(wrong, tmp_path):
    assert wrong("kot кошка señor 猫咪", "pl") == ["кошка", "señor", "猫咪"]
    assert dictionary_for("pl", tmp_path).suggest("кошка") == []


def test_english_is_british_unless_the_system_is_american(wrong):
    assert wrong("The cat’s colour isn't color", "en") == ["color"]
    assert wrong("The cat’s colour isn't color", "en", system="en_US.UTF-8") == ["colour"]


def test_the_players_own_dictionary_is_used_once_it_is_whole(wrong, tmp_path):
    (folder := own_folder(tmp_path / "Michał")).mkdir(parents=True)
    (folder / "en_AU.dic").write_text("1\nmiał\n", "utf-8")
    assert wrong("miał cat", "en") == ["miał"]
    (folder / "en_AU.aff").write_text("SET UTF-8\n")
    assert wrong("miał cat", "en") == ["cat"]


def test_a_correction_replaces_all_of_a_decomposed_word(player, qtbot):
    player.start(at("situation", language="pl")).paste(text=decomposed("gęślą żółćć "))
    qtbot.waitUntil(lambda: bool(player.editor.extraSelections()), timeout=20_000)
    (mark,) = player.editor.extraSelections()
    player.editor.customContextMenuRequested.emit(player.editor.cursorRect(mark.cursor).center())
    player.menu("żółć")
    assert unicodedata.normalize("NFC", player.text("scene-1")) == "gęślą żółć "


def test_hunspell_and_the_dictionaries_have_notices():
    assert {"Hunspell", "Polish dictionary", "English dictionaries"} <= notices().keys()
