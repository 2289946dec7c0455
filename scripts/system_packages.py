"""The libraries and the font that Qt needs on Linux and that pip cannot install."""

import ctypes
import os
import shlex
import shutil
import subprocess
import sys

# Each library, and the Debian package that has it. Qt loads the first group even with no display.
_ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_FOR_A_WINDOW = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
# For building the self-contained app, and for checking it and the installs on a virtual screen.
_TOOLS = {"objdump": "binutils", "git": "git", "Xvfb": "xvfb", "xdotool": "xdotool"}
_FONTS = {"en": "fonts-dejavu-core", "ja": "fonts-noto-cjk"}


def missing(for_tests: bool) -> list[str]:
    """The Debian packages that this machine lacks."""
    if sys.platform != "linux":
        return []
    packages = [package for name, package in (_ALWAYS | _FOR_A_WINDOW).items() if not _loads(name)]
    if for_tests:  # they draw text in both languages
        packages += [package for language, package in _FONTS.items() if not _has_font(language)]
        packages += [] if shutil.which("fc-list") else ["fontconfig"]
    return packages


def missing_tools() -> list[str]:
    """The Debian packages that shipping needs and this machine lacks."""
    return [package for tool, package in _TOOLS.items() if sys.platform == "linux" and not shutil.which(tool)]


def install(packages: list[str]) -> bool:
    """Install the packages where that needs no password, else say how. Returns whether they are in."""
    if not packages:
        return True
    if not shutil.which("apt-get"):
        _say(f"Qt needs what Debian calls {', '.join(packages)}. Install your system's equivalents.")
        return False
    update, add = ["apt-get", "update"], ["apt-get", "install", "-y", "--no-install-recommends", *packages]
    rights = _rights()
    if rights is not None:
        _say(f"Installing system packages: {' '.join(packages)}")
        prefix = [*rights, "env", "DEBIAN_FRONTEND=noninteractive"]
        subprocess.run([*prefix, *update], stdout=sys.stderr, check=False)  # one stale source is no obstacle
        if subprocess.run([*prefix, *add], stdout=sys.stderr, check=False).returncode == 0:
            return True
    line = f"sudo apt-get update && sudo {shlex.join(add)}"
    _say(f"Some system packages are missing. Install them with:\n\n    {line}\n")
    return False


def _rights() -> list[str] | None:
    """What to put before a command to run it as root, or None."""
    if os.geteuid() == 0:
        return []
    if shutil.which("sudo") and subprocess.run(["sudo", "-n", "true"], capture_output=True).returncode == 0:
        return ["sudo", "-n"]
    return None


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _has_font(language: str) -> bool:
    command = ["fc-list", f":lang={language}"]
    return bool(shutil.which("fc-list") and subprocess.run(command, capture_output=True).stdout)


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
