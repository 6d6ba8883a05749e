"""Set-up: a dialog for each step, on the table's side so that the journal stays in view.

Uses `session`, `lines` and `kit`, and no other screen.
"""
