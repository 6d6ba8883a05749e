from threading import Event

from koci_sen_gui.ui.widgets import tasks


def test_slow_work_shows_a_dialog_that_stays_until_it_is_done(player, monkeypatch):
    def be_impatient(dialog):
        player.press("Esc")
        assert dialog.isVisible()
        finished.set()

    finished = Event()
    monkeypatch.setattr(tasks, "_UNNOTICED_SECONDS", 0)
    player.start()
    with player.answering(be_impatient) as said:
        outcome = tasks.wait_for(
            player.window, player.context, "Working", lambda _: finished.wait(30)
        )
    assert (outcome, said) == (True, ["Working"])
