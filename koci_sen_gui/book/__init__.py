"""The storybook: one model, a writer for each format. Uses `story` and `art`; never storage or Qt.

`compose` turns a dream into a `model.Book`, and `export` picks the writer and saves its files.
The templates are in resources/book/.
"""
