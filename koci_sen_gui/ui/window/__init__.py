"""The main window: its menus, its notices, and the workspace of the open dream."""
