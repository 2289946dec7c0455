"""What the program remembers between launches."""

import json
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QSettings

Value = TypeVar("Value")


def store() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "bellman-sandbox", "window")


def folder() -> Path:
    """Where the preferences are, and beside them the error log and the copies of unsaved work."""
    return Path(store().fileName()).parent


def get(key: str, default: Value) -> Value:
    """The remembered value, or `default` if there is none of the same type."""
    try:
        value = json.loads(str(store().value(key)))
    except Exception:  # Qt decodes a damaged entry in many ways, each with an error of its own
        return default
    return value if type(value) is type(default) else default


def put(key: str, value: object) -> None:
    store().setValue(key, json.dumps(value))
