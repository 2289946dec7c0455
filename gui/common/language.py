"""The language that the program speaks, through Qt's translation system. It needs no window."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFontInfo, QGuiApplication

import resources
from engine import text
from engine.text import ENGLISH, LANGUAGES
from gui.common import preferences

SYSTEM = "system"
CATALOGUES = resources.FOLDER / "translations"
CONTEXT = "BellmanSandbox"  # of all our texts in a catalogue

# Left to itself, Qt may draw kanji with a Chinese font.
JAPANESE_FONTS = {"darwin": ["Hiragino Sans"], "win32": ["Yu Gothic UI", "Meiryo UI"]}.get(
    sys.platform, ["Noto Sans CJK JP", "Noto Sans JP", "Source Han Sans JP", "IPAexGothic", "IPAPGothic"]
)

_current = ENGLISH


def current() -> str:
    return _current


def preferred() -> str:
    """The language chosen in the menu, else the first of the system's that we have."""
    wishes = [preferences.get("language", SYSTEM), *QLocale.system().uiLanguages()]
    return next((code for wish in wishes if (code := wish.partition("-")[0]) in LANGUAGES), ENGLISH)


def use(code: str) -> None:
    """Translate into that language from now on. Text that has already been made stays as it is."""
    global _current
    for translator in _translators(_current):
        QCoreApplication.removeTranslator(translator)
    _current = code
    for translator in _translators(code):
        QCoreApplication.installTranslator(translator)
    text.set_translator(str if code == ENGLISH else cache(_translate))


@contextmanager
def speaking(code: str) -> Iterator[None]:
    before = _current
    use(code)
    try:
        yield
    finally:
        use(before)


def name_fonts() -> None:
    """Back the system's font with a Japanese one. In English too: a world may have a Japanese name."""
    font = QGuiApplication.font()
    font.setFamilies([QFontInfo(font).family(), *JAPANESE_FONTS])
    QGuiApplication.setFont(font)


def _translate(english: str) -> str:
    return QCoreApplication.translate(CONTEXT, english)


@cache  # Qt does not keep an installed translator alive
def _translators(code: str) -> tuple[QTranslator, ...]:
    """Qt's own catalogue, for its dialogs and buttons, and ours."""
    if code == ENGLISH:
        return ()
    theirs, ours = QTranslator(), QTranslator()
    theirs.load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    ours.load(code, str(CATALOGUES))
    return theirs, ours
