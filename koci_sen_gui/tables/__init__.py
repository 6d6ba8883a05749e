"""Packs of scenes and tables: their shape, rolling on them, and import. Uses `rules`."""
