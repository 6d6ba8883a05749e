"""Replaces PyInstaller's hook, which fails on a Mac without Enchant and copies it if it is there.

Linux and macOS use the system's Enchant. On Windows, PyEnchant brings its own as data.
"""

from PyInstaller.utils.hooks import collect_data_files

datas = collect_data_files("enchant")
