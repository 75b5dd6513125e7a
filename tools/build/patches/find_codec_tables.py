"""Runs inside Pyodide, and writes each table of its East Asian codecs to a file in `/job`.

The structures are those of CPython's `Modules/cjkcodecs/cjkcodecs.h`.
"""

import ctypes
from importlib import import_module
from pathlib import Path

REGIONS = ("cn", "hk", "jp", "kr", "tw")
CELL_BYTES = 2


class Row(ctypes.Structure):
    """The characters that share a first byte, from the `first` second byte to the `last`."""

    _fields_ = (("cells", ctypes.c_void_p), ("first", ctypes.c_ubyte), ("last", ctypes.c_ubyte))


class Charset(ctypes.Structure):
    """Either direction may be missing."""

    _fields_ = (
        ("name", ctypes.c_char_p),
        ("encode", ctypes.POINTER(Row * 256)),
        ("decode", ctypes.POINTER(Row * 256)),
    )


def table(rows: list[Row]) -> bytes:
    """The cells of `rows`, which lie end to end. The file leaves out any zeros around them."""
    used = (row for row in rows if row.cells)
    cells = (ctypes.string_at(row.cells, CELL_BYTES * (row.last - row.first + 1)) for row in used)
    return b"".join(cells).strip(b"\0")


def main() -> None:
    """Do the job."""
    opened = ctypes.pythonapi.PyCapsule_GetPointer
    opened.argtypes, opened.restype = (ctypes.py_object, ctypes.c_char_p), ctypes.POINTER(Charset)
    for region in REGIONS:
        for name, capsule in vars(import_module(f"_codecs_{region}")).items():
            # The one for pairs of characters is small, and laid out differently.
            if name.startswith("__map_") and not name.endswith("_pair"):
                charset = opened(capsule, b"multibytecodec.map").contents
                for direction in ("encode", "decode"):
                    if rows := getattr(charset, direction):
                        Path(f"/job/{name}.{direction}").write_bytes(table(rows.contents))


if __name__ == "__main__":
    main()
