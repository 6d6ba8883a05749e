"""Backing up and restoring the whole shelf."""

import time
from copy import deepcopy

from PySide6.QtWidgets import QWidget

from koci_sen_gui.storage import backup
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.document.controller import DreamController
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.dialogs import show_message
from koci_sen_gui.ui.widgets.file_dialogs import file_to_open, file_to_save
from koci_sen_gui.ui.widgets.tasks import wait_for


def back_up_shelf(parent: QWidget, context: Context, controller: DreamController) -> None:
    tr = context.tr
    title = tr("Back up the shelf")
    name = f"Koci sen {time.strftime('%Y-%m-%d')}.zip"
    if file := file_to_save(parent, title, name, context.settings.folders, "backup"):
        controller.catch_up()
        unsaved = _unsaved(controller.document)
        with controller.explaining(title):
            outcome = wait_for(
                parent,
                context,
                title,
                lambda progress: backup.back_up(context.shelf, file, progress.reach, unsaved),
            )
            done = tr.plural(
                "{n} dream is backed up in {path}",
                "{n} dreams are backed up in {path}",
                outcome.dreams,
                path=file,
            )
            if unsaved:
                done += "\n\n" + tr("It includes your latest words, which the shelf cannot save.")
            if outcome.problems:
                done += "\n\n" + tr("These could not be backed up whole:")
            _report(parent, context, title, done, outcome)


def _unsaved(document: DreamDocument) -> backup.Unsaved | None:
    if document.autosave.failure is None:
        return None
    document.collect()
    return backup.Unsaved(deepcopy(document.dream), not document.autosave.changed_elsewhere)


def restore_shelf(parent: QWidget, context: Context, controller: DreamController) -> None:
    tr = context.tr
    title = tr("Restore a backup")
    if file := file_to_open(parent, title, "ZIP (*.zip)", context.settings.folders, "backup"):
        controller.document.autosave.save_now()
        with controller.explaining(title):
            outcome = wait_for(
                parent,
                context,
                title,
                lambda progress: backup.restore(context.shelf, file, progress.reach),
            )
            done = tr.plural(
                "{n} dream from the backup is on the shelf. Nothing was replaced.",
                "{n} dreams from the backup are on the shelf. Nothing was replaced.",
                outcome.dreams,
            )
            _report(parent, context, title, done, outcome)


def _report(
    parent: QWidget, context: Context, title: str, done: str, outcome: backup.Outcome
) -> None:
    problems = (context.tr.say(problem.message) for problem in outcome.problems)
    show_message(parent, context, title, "\n\n".join((done, *problems)))
