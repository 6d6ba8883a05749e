"""Koci sen: a desktop companion for a solo storytelling game. See docs/architecture.md."""

__version__ = "1.0.0"
