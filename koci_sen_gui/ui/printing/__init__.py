"""The dialog that previews, prints and saves the book. Uses `book` and `ui.widgets`."""
