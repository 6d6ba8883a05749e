"""Loading PySide with less work than it does by itself. Uses the standard library only.

Each module is a shortcut that the app works without. They lean on the insides of PySide and of
`enum`, so each stands down on a version that the tests have not compared it on.
"""
