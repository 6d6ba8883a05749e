"""Loading PySide with less work than it does by itself. Uses the standard library only.

Each module is a shortcut that the app works without, and each stands down on a version that it
has not been compared on. docs/figures.md gives what they save.
"""
