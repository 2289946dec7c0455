"""Text meant for people. The window plugs in a translator; without one it is English."""

from collections.abc import Callable

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "ja": "日本語"}  # each named in itself, so that anyone can find theirs

_translate: Callable[[str], str] = str


def set_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(template: str, /, **fields: object) -> str:
    """Translate `template`, then fill in its `{fields}`. Users' own text belongs in the fields."""
    return _translate(template).format(**fields)


def translatable(template: str) -> str:
    """Mark a constant for the translation catalogue. Pass it to `tr` when it is shown."""
    return template
