import os
import re
import subprocess
import sys
from itertools import combinations

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLabel,
    QWidget,
)

from koci_sen_gui.i18n import Translator
from koci_sen_gui.locations import TRANSLATIONS
from koci_sen_gui.rules import Kind
from koci_sen_gui.story.wording import card_name
from koci_sen_gui.ui.widgets import theme
from scripts import translations
from tests.dreams import at
from tests.ui.player import words_in
from tests.ui.screens import LONG, clipped, visit_every_screen

ENGLISH = re.compile(r"\b(the|and|your?|of|with|is)\b", re.IGNORECASE)


def heard(widget):
    """All that Qt's accessibility interface gives of a widget and what is in it."""

    def walk(node):
        if not node.state().invisible:
            yield from (
                node.text(kind)
                for kind in (
                    QAccessible.Text.Name,
                    QAccessible.Text.Description,
                    QAccessible.Text.Value,
                )
            )
            for index in range(node.childCount()):
                yield from walk(node.child(index))

    return "\n".join(filter(None, walk(QAccessible.queryAccessibleInterface(widget))))


@pytest.mark.parametrize(
    ("language", "size", "percent"),
    [
        ("en", (1024, 640), 100),
        ("pl", (1024, 640), 100),
        ("en", (1024, 640), 200),
        ("pl", (1024, 640), 200),
        ("pl", (1366, 768), 150),
        ("en", (3840, 2160), 100),
    ],
)
def test_every_screen_is_whole_named_and_in_its_language(
    player, monkeypatch, language, size, percent
):
    player.context.settings.dark_paper = percent == 150
    player.context.tr, player.context.settings.text_percent = Translator(language), percent
    known = {key for po in (TRANSLATIONS / "pl").glob("*.po") for key in translations.read(po)}
    faults, translate = [], Translator.__call__

    def watched(tr, text, /, **values):
        if tr.language == "pl" and (None, text) not in known:
            faults.append(f"not in a catalogue: {text!r}")
        return translate(tr, text, **values)

    monkeypatch.setattr(Translator, "__call__", watched)

    def inspect(name, screen):
        faults.extend(f"{name}: {fault}" for fault in clipped(screen))
        faults.extend(f"{name}: {words!r} is too faint" for words in faint(screen))
        if screen.width() > size[0] or screen.height() > size[1]:
            faults.append(f"{name} is larger than the window")
        for control in screen.findChildren(QWidget):
            stop = (
                control.isVisible()
                and control.focusPolicy() & Qt.FocusPolicy.TabFocus
                and not control.focusProxy()
            )
            node = QAccessible.queryAccessibleInterface(control) if stop else None
            if node and not node.text(QAccessible.Text.Name) and not control.accessibleName():
                faults.append(f"{name}: a {type(control).__name__} has no name")
        if language == "pl" and name != "about":
            faults.extend(
                f"{name}: English in {line!r}"
                for line in words_in(screen).splitlines()
                if ENGLISH.search(line)
            )
        if screen is player.window and player.window.workspace.board and not player.game.end:
            table = player.board
            if (
                player.night.bar.buttons[0].visibleRegion().boundingRect()
                != player.night.bar.buttons[0].rect()
            ):
                faults.append(f"{name}: the next action is out of view")
            parts = [
                table.stage,
                table.deck_button,
                table.journey_buttons[-1],
                *table.field_buttons.values(),
            ]
            faults.extend(
                f"{name}: parts of the table overlap"
                for a, b in combinations(parts, 2)
                if a.geometry()
                .adjusted(5, 5, -5, -5)
                .intersects(b.geometry().adjusted(5, 5, -5, -5))
            )

    visit_every_screen(player, size, inspect)
    assert not faults, "\n".join(faults)


def test_no_stray_window_flashes_up_and_takes_the_focus(player, qapp):
    class Watch(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Show and watched.isWidgetType() and watched.isWindow():
                shown.add(type(watched))
            return False

    shown = set()
    qapp.installEventFilter(watch := Watch())
    visit_every_screen(player, (1024, 640), lambda *_: None)
    qapp.removeEventFilter(watch)
    assert [kind for kind in shown if not issubclass(kind, QDialog)] == [type(player.window)]


def test_a_screen_reader_hears_cards_fields_prompts_and_verdicts_but_no_hidden_card(
    player, announced
):
    player.start(at("situation", "6H")).next()
    tr, deal = player.context.tr, player.dream.deal
    hidden = [card_name(card, tr) for card in deal.journey[1:] + deal.deck[1:]]
    situation = player.dream.telling(1, player.game.current).situation["en"]
    for expected in (
        "In hand: 7 of hearts",
        "In hand: face-down card 1",
        "Hope: empty, worth 7, better odds",
        "Story Deck",
        "Journey Card 1 of 5: 6 of hearts",
        "Journey Card 2 of 5: a face-down card",
    ):
        assert expected in heard(player.night)
    assert (
        situation.split(".")[0] in heard(player.night),
        "In hand: 7 of hearts" in announced[-1],
    ) == (True, True)
    player.press("Ctrl+1", "Ctrl+3")
    assert "Fear: a face-down card" in heard(player.night)
    assert [name for name in hidden if name in heard(player.window) + " ".join(announced)] == []
    player.next()
    assert all(
        words in announced[-1]
        for words in ("Fear: 2 of diamonds, worth 1", "Hope 7 beats difficulty")
    )
    player.press("Ctrl+[")
    assert [name for name in hidden if name in heard(player.window)] == []


def faint(screen):
    picture = screen.grab().toImage()
    for shown in screen.findChildren(QLabel):
        if (
            shown.text()
            and not (seen := shown.visibleRegion()).isEmpty()
            and shown.window() is screen
        ):
            ground = picture.pixelColor(shown.mapTo(screen, seen.boundingRect().topLeft()))
            if contrast(shown.palette().windowText().color(), ground) < 4.5:
                yield shown.text()


def contrast(*colours):
    def luminance(colour):
        linear = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
            for c in QColor(colour).getRgbF()[:3]
        )
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


def test_text_contrast():
    inks = (theme.MOONLIGHT, theme.MIST, theme.GOLD, theme.ALARM, *theme.FIELD_COLOURS.values())
    pairs = [(ink, ground) for ink in inks for ground in (theme.MIDNIGHT, theme.NIGHT, theme.DUSK)]
    pairs += [
        (theme.INK, theme.GOLD),
        (theme.MOONLIGHT, theme.TWILIGHT),
        (theme.GOLD, theme.TWILIGHT),
        (theme.MOONLIGHT, theme.EMBER),
    ]
    for paper in (theme.LIGHT_PAPER, theme.DARK_PAPER):
        pairs += [(ink, ground) for ink in paper[3:] for ground in paper[:3]]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_switching_language_mid_dream_changes_all_but_the_prose(player):
    player.start(at("first_card", "QS")).type("My own words")
    english = player.board.sprites.poses["journey", 0].svg
    player.click("PL · EN")
    player.type("!")
    assert (player.guidance, player.text("scene-1")) == (
        "Przeciągnij kartę na Nadzieję albo Siłę.",
        "My own words!",
    )
    assert (
        "ROZDZIAŁ 1" in player.editor.toPlainText(),
        player.board.sprites.poses["journey", 0].svg != english,
    ) == (True, True)
    assert (
        QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, parent=player.window)
        .buttons()[0]
        .text()
        == "Anuluj"
    )
    assert player.restart().context.settings.language == "pl"


def test_view_switches_take_effect_and_are_remembered(player):
    player.start(at("first_card", deck="7D"))
    card, height = (
        player.board.sprites.poses["story", 1, 0].svg,
        player.editor.cursorRect().height(),
    )
    assert "%" not in words_in(player.night)
    for switch in (
        "Four-colour deck",
        "Dark paper",
        "Show the chance of winning",
        *["Larger text"] * 4,
    ):
        player.menu(switch)
    player.restart()
    assert (
        player.board.sprites.poses["story", 1, 0].svg != card,
        words_in(player.night).count("%"),
    ) == (True, 2)
    assert player.editor.cursorRect().height() == pytest.approx(2 * height, abs=2)
    assert player.editor.grab().toImage().pixelColor(3, 3) == QColor(theme.DARK_PAPER.page)


@pytest.mark.parametrize(
    ("phase", "deck", "part"),
    [
        ("first_card", "7H", "Laying the cards"),
        ("failed", "2S 2H 9C", "Try Again and the die"),
        ("settled", "KH", "Face cards"),
    ],
)
def test_f1_opens_the_rules_at_the_part_that_applies(player, phase, deck, part):
    player.start(at(phase, deck=deck))
    with player.answering("Close") as said:
        player.press("F1")
    assert (said[0].splitlines()[1], "RULING" in said[0]) == (part, True)


def test_with_fifteen_cards_all_is_sharp_and_a_drop_lands_under_the_pointer(player):
    ratio = float(os.environ.get("QT_SCALE_FACTOR", "1"))
    player.start(at("first_card", **LONG), size=(1024, 640))
    assert player.window.devicePixelRatioF() == ratio
    for key, item in player.board.sprites.items.items():
        assert item.pixmap().width() == round(player.board.sprites.poses[key].rect.width() * ratio)
    buttons = player.board.journey_buttons
    assert [
        player.board.spot_at(card_button.geometry().center()) for card_button in buttons
    ] == buttons
    assert all(player.board.rect().contains(card_button.geometry()) for card_button in buttons)
    for slot, field in enumerate((Kind.STRENGTH, Kind.FEAR, Kind.HOPE)):
        player.drag(slot, field)
    assert player.game.current.laid == (Kind.STRENGTH, Kind.FEAR, Kind.HOPE)


@pytest.mark.parametrize("factor", ["1.25", "1.5", "2"])
def test_the_same_at_other_scale_factors(factor):
    """Qt reads the factor once, so each needs a process of its own."""
    test = f"{__file__}::test_with_fifteen_cards_all_is_sharp_and_a_drop_lands_under_the_pointer"
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", test],
        env=os.environ | {"QT_SCALE_FACTOR": factor},
        capture_output=True,
        text=True,
        check=False,
    )
    assert "1 passed" in done.stdout, done.stdout
