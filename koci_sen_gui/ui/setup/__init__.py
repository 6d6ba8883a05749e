"""Set-up: a dialog for each step, on the table's side so that the journal stays in view.

Uses `document`, `widgets`, and the offer in `cast` to rename someone in the prose.
"""
