# PyInstaller's recipe for the self-contained app. Build it with scripts/build_app.py.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

ROOT = Path(SPECPATH).parent.parent
sys.path.insert(0, str(ROOT))

import resources
from scripts.bundle import contents, notices

NAME, COMMAND = "Bellman Sandbox", "bellman-sandbox"
scratch = Path(workpath)


def icon():
    """PyInstaller turns a PNG into each system's own format."""
    image = QImage(1024, 1024, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(resources.ICON)).render(painter)
    image.save(path := str(scratch / "icon.png"))
    return path


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, resources.VERSION.split(".")), 0)
    facts = {"ProductName": NAME, "FileDescription": NAME}
    facts |= {"ProductVersion": resources.VERSION, "FileVersion": resources.VERSION}
    table = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])


data = [
    (str(path), str(path.parent.relative_to(ROOT)))
    for path in resources.FOLDER.rglob("*")
    if path.is_file() and path.suffix not in (".py", ".pyc")
]
found = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    datas=data,
    hiddenimports=[
        *contents.own_modules(),
        *collect_submodules("gymnasium.envs.toy_text"),
        "numba._devicearray",  # imported from C
    ],
    runtime_hooks=[str(Path(SPECPATH, "without_opengl.py"))],
    excludes=contents.UNUSED_MODULES,
    # numba caches a kernel by its source file, and engine/jit.py names the cache after the sources.
    module_collection_mode={"engine": "pyz+py"},
)
binaries, data = contents.trimmed(found.binaries, found.datas, scratch / "stripped")

kept = {place for place, _, _ in binaries}
packed = [*found.scripts, *found.pure, *(entry for entry in found.binaries if entry[0] in kept)]
notices_file = scratch / resources.NOTICES.name
notices_file.write_text(notices.notices(source for _, source, _ in packed if source), encoding="utf-8")
data.append((f"resources/{notices_file.name}", str(notices_file), "DATA"))

modules = PYZ(found.pure)


def program(name, console):
    return EXE(
        modules,
        found.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=None if sys.platform == "linux" else icon(),
        version=windows_version() if sys.platform == "win32" else None,
    )


# On Windows a program has a console or has none, so the commands need one of their own.
programs = [program(COMMAND, console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program(NAME, console=False))
folder = COLLECT(*programs, binaries, data, name=COMMAND)
if sys.platform == "darwin":
    BUNDLE(folder, name=f"{NAME}.app", icon=icon(), version=resources.VERSION, bundle_identifier=COMMAND)
