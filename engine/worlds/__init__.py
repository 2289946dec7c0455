"""Frozen grid and table worlds, their edits and their files."""
