"""The cast and the loose threads: the strip beneath the journal, and the dialog behind it.

Uses `session` and `kit`, and no other screen.
"""
