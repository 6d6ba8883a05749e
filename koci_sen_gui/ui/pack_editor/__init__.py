"""The table editor, with import and export. Uses `widgets`; `dialog.open_table_editor` opens it.

`desk` holds the open pack, saves it and undoes. The pages draw it and ask `desk` for changes.
"""
