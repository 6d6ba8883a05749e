"""A dream: its set-up, moves and undo, cast, chapters and prose. Uses `rules` and `tables`.

`dream.Dream` is the data that is saved, `play.Play` changes it, and `chapters.chapters`
tells it in a language, for the journal and the book alike.
"""
