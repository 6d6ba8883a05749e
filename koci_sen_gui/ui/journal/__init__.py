"""The journal: one editor in which the game's text is protected and the player's is not.

`outline` says what stands on the page, `page` keeps a Qt document in step with it, `view` shows
it, and `editor` lets the player write. The prose itself lives in the dream, never in Qt's formats.
Uses `document`, `widgets`, and `cast` for the strip beneath it.
"""
