"""The window: the only package that imports Qt. It may use every other but `cli` and `commands`.

A gesture names an edit; the `DreamDocument` applies, saves and announces it; the views follow.
"""
