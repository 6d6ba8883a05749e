"""The window: the only package that imports Qt. It may use every other but `cli` and `commands`.

A gesture asks `session.Session` for a change; the session makes it, saves it and announces it;
the table and the journal follow. Widgets take their language and theme from `context.Context`
when they are built, and are built anew when either changes.
"""
