"""The shelf of dreams: finding, reading and deleting them, their versions, and backups.

Uses `document`, `widgets`, and the view in `journal` to show a dream.
"""
