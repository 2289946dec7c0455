"""Qt for Linux brings ICU's data for every language on earth. The app keeps that of its own two.

ICU falls back on its root locale for what is missing. The format is in ICU's source, common/ucmndata.h.
"""

import ctypes
import re
import struct
import subprocess
from itertools import accumulate, pairwise
from pathlib import Path

# Other languages' locales, dictionaries for breaking words, and encodings (Python decodes users' files).
_UNUSED = re.compile(rb"/(?!(en|ja|res)[_.])[a-z]{2,3}(_\w+)?\.res$|\.dict$|\.cnv$")


def write_slim_copy(library: str, copy: Path) -> None:
    """Link a library like libicudata.so.NN, with fewer items."""
    symbol = f"icudt{copy.name.split('.')[2]}_dat"
    start = ctypes.addressof(ctypes.c_char.in_dll(ctypes.CDLL(library), symbol))
    header = ctypes.string_at(start, ctypes.c_uint16.from_address(start).value)
    items = [(name, data) for name, data in _items(start + len(header)) if not _UNUSED.search(name)]
    folder = copy.parent
    (folder / "icu.dat").write_bytes(header + _table(items))
    source = f'.section .rodata\n.balign 16\n.globl {symbol}\n{symbol}: .incbin "icu.dat"\n'
    subprocess.run(["as", "-o", "icu.o"], input=source, text=True, cwd=folder, check=True)
    link = ["ld", "-shared", "-z", "noexecstack", "-soname", copy.name, "-o", copy.name, "icu.o"]
    subprocess.run(link, cwd=folder, check=True)


def _items(table: int) -> list[tuple[bytes, bytes]]:
    """An item ends where the next begins. The last has no known end, and is left out: Zulu's locale."""
    count = ctypes.c_uint32.from_address(table).value
    entries = list(struct.iter_unpack("II", ctypes.string_at(table + 4, 8 * count)))
    assert _UNUSED.search(ctypes.string_at(table + entries[-1][0]))
    return [
        (ctypes.string_at(table + name), ctypes.string_at(table + start, end - start))
        for (name, start), (_, end) in pairwise(entries)
    ]


def _table(items: list[tuple[bytes, bytes]]) -> bytes:
    """A count, the offsets of each item's name and data, the names, and the data on 16-byte bounds."""
    names = [name + b"\0" for name, _ in items]
    name_offsets = list(accumulate(map(len, names), initial=4 + 8 * len(items)))
    padding = bytes(-name_offsets[-1] % 16)
    data_offsets = accumulate((len(data) for _, data in items), initial=name_offsets[-1] + len(padding))
    offsets = [struct.pack("II", *pair) for pair in zip(name_offsets[:-1], data_offsets, strict=False)]
    return b"".join([struct.pack("I", len(items)), *offsets, *names, padding, *(data for _, data in items)])
