"""What the player keeps: dreams, their versions and pictures, own packs and settings.

Uses `story`. Everything lives under one data folder; docs/formats.md maps it.
"""
