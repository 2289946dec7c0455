"""Runs before main.py in the self-contained app. pyqtgraph imports Qt's OpenGL, which we never draw with."""

import sys
from types import ModuleType


class _Absent(ModuleType):
    def __getattr__(self, name: str) -> type:
        if not name.startswith("QOpenGL"):
            raise AttributeError(name)
        return type(name, (), {})


for _name in ("PySide6.QtOpenGL", "PySide6.QtOpenGLWidgets"):
    sys.modules[_name] = _Absent(_name)
