"""Data that ships with the program."""

from pathlib import Path

VERSION = "0.1.0"  # pyproject.toml reads it from here
FOLDER = Path(__file__).parent
ICON = FOLDER / "icon.svg"
NOTICES = FOLDER / "THIRD-PARTY-NOTICES.txt"  # only in the self-contained app, which holds others' code
