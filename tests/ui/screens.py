"""A walk through every screen, and what would count as clipped on one."""

import re

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea, QWidget

from koci_sen_gui.rules.game import Jokers
from koci_sen_gui.rules.moves import Choice
from koci_sen_gui.story.dream import BOOK_PACK, Step
from koci_sen_gui.ui.widgets.growing_field import GrowingField
from tests.dreams import advance, at, begun, in_phase, stacked
from tests.ui.player import settle

LONG = {"length": 15, "long_night": True}


def visit_every_screen(player, size, visit):
    """Calls `visit(name, widget)` on each."""
    tr = player.context.tr
    player.context.settings.odds = True

    def show(name):
        settle()
        visit(name, player.front)

    def dialog(name, opening):
        with player.answering(lambda opened: (show(name), opened.reject())):
            opening()

    def open_dream(dream):
        dream.language = tr.language
        player.context.shelf.add(dream, {})
        player.window.controller.open(dream.id)
        player.come_back()

    player.start(size=size)
    while player.dream.step is not Step.TABLE:
        if player.dream.step is Step.JOURNEY:
            player.night.dialog.length.setValue(15)
        show(f"set-up {player.dream.step}")
        if player.dream.step is Step.PACK:
            player.night.dialog.choices["bedtime"].click()
            player.night.dialog.more.open()
            show("more choices")
            player.night.dialog.choices["wonder"].click()
        if player.dream.step is Step.CAT:
            dialog("look", player.button(tr("Choose the look…")).click)
            dialog("pick", player.night.dialog.editors[1].findChildren(QAbstractButton)[1].click)
        player.next()
    show("first encounter")
    open_dream(at("situation", deck="2S 2H 9C 3H 4S", **LONG))
    for name in ("situation", "first card", "face down", "failed", "failed again", "die"):
        show(name)
        player.next()
    player.press("Ctrl+K", "Ctrl+F")
    show("the cat and find")
    open_dream(at("settled", deck="KH QS JC", **LONG))
    show("three arrivals")
    dialog("cast", lambda: player.menu(tr("The cast…")))
    dialog("pocket", lambda: player.menu(tr("The pocket and the threads…")))
    open_dream(at("joker", deck="XR 2D 5C", jokers=Jokers.OWN_RULE))
    show("joker")
    open_dream(begun(real_cards=True).dream)
    player.next()
    show("real cards")
    dialog("card picker", player.button(tr("Pick…")).click)
    book = begun(pack=BOOK_PACK, find_pack=player.context.packs.find)
    book.move(Choice.GO_ON)
    open_dream(book.dream)
    show("book scene")
    open_dream(advance(stacked(begun(length=13), "6S"), in_phase("situation", 13)).dream)
    show("about to wake")
    player.next()
    show("waking")
    open_dream(advance(begun(**LONG), write=lambda _: "Kot. Cat.").dream)
    show("ending")
    player.type("!")
    for name, action in [
        ("changing the beginning", "Change the beginning…"),
        ("shelf", "The shelf…"),
        ("versions", "Earlier versions…"),
        ("rules", "The rules"),
        ("keys", "Keyboard shortcuts"),
        ("about", "About Koci sen"),
    ]:
        dialog(name, lambda action=action: player.menu(tr(action)))


def clipped(root):
    for widget in root.findChildren(QWidget):
        if not widget.isVisible() or widget.window() is not root.window():
            continue
        name = (
            f"{type(widget).__name__} {getattr(widget, 'text', str)() or widget.accessibleName()!r}"
        )
        if isinstance(widget, QScrollArea) and widget.widget().width() > widget.viewport().width():
            yield f"{name} is wider than its frame"
        if not isinstance(widget, QLabel | QAbstractButton | GrowingField):
            continue
        if isinstance(widget, QLabel) and widget.wordWrap():
            longest = max(
                map(
                    widget.fontMetrics().horizontalAdvance, re.split(r"[\s/\u200b-]", widget.text())
                ),
                default=0,
            )
            fits = (
                widget.heightForWidth(widget.width()) <= widget.height()
                and longest <= widget.width()
            )
        elif isinstance(widget, GrowingField):
            fits = widget.document().size().height() <= widget.viewport().height() + 2
        else:
            wanted = widget.sizeHint()
            fits = not widget.text() or (
                wanted.width() <= widget.width() and wanted.height() <= widget.height()
            )
        if not fits:
            yield f"{name} is too small for its text"
        holder = widget.parentWidget()
        while holder and not isinstance(holder.parentWidget(), QScrollArea):
            if not holder.rect().contains(QRect(widget.mapTo(holder, QPoint()), widget.size())):
                yield f"{name} sticks out of {type(holder).__name__}"
            holder = None if holder.isWindow() else holder.parentWidget()
