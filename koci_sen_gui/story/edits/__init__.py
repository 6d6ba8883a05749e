"""Every change to a dream, by name. The window changes a dream in no other way.

`words` are undone together, with Ctrl+Z; `moves` have a history of their own in the dream.
"""
