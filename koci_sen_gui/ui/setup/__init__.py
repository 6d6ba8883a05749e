"""Set-up: a dialog for each step, on the table's side so that the journal stays in view.

Uses `document` and `widgets`, and no other screen.
"""
