"""The open dream and its only writer, its autosave, and the preferences."""
