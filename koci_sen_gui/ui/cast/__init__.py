"""The cast and the loose threads: the strip beneath the journal, and the dialog behind it.

Uses `document` and `widgets`, and no other screen.
"""
