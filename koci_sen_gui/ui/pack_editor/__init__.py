"""The pack editor, with import and export. Uses `widgets`; `dialog.open_pack_editor` opens it.

`pack_document` holds the open pack, saves it and undoes. The pages draw it and ask it for changes.
"""
