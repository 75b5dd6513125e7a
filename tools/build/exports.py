"""Cuts from Pyodide what only serves compiled packages, as the game loads none.

The runtime exports ten thousand names for them to link to, and every start would index them all.
"""

import re
from collections import Counter

from tools.build.workspace import BuildError, Files

_LINKING = b"updateGOT(origExports);"
_ASSIGNMENT = re.compile(rb'(?<=[{;])(\w+)=Module\["\1"\]=wasmExports\["\w+"\];')
_DECLARATION = re.compile(rb"(?<=[, ])(\w+),")
_NAME = re.compile(rb"[\w$]+")
_MENTIONS = 3
"""An export that nothing uses is named where it is declared, and twice where it is assigned."""
_HEADER, _IMPORTS, _EXPORTS = 8, 2, 7


def without_linking(pyodide: Files) -> Files:
    """Pyodide's files with only the exports that its scripts, or its own imports, name."""
    glue, loader = pyodide["pyodide.asm.mjs"], pyodide["pyodide.mjs"]
    mentions = Counter(_NAME.findall(glue + b" " + loader))
    unused = {name for name in _ASSIGNMENT.findall(glue) if mentions[name] == _MENTIONS}
    if glue.count(_LINKING) != 1 or not unused:
        raise BuildError("This version of Pyodide starts differently: see tools/build/exports.py.")
    for pattern in (_ASSIGNMENT, _DECLARATION):
        glue = pattern.sub(lambda found: b"" if found[1] in unused else found[0], glue)
    glue = glue.replace(_LINKING, b"")
    wasm = _exporting(pyodide["pyodide.asm.wasm"], set(_NAME.findall(glue + b" " + loader)))
    return pyodide | {"pyodide.asm.mjs": glue, "pyodide.asm.wasm": wasm}


def _exporting(wasm: bytes, wanted: set[bytes]) -> bytes:
    parts, at, imports = [wasm[:_HEADER]], _HEADER, b""
    while at < len(wasm):
        kind, (size, start) = wasm[at], _read_number(wasm, at + 1)
        section, at = wasm[start : start + size], start + size
        if kind == _IMPORTS:
            imports = section
        elif kind == _EXPORTS:
            kept = [entry for name, entry in _exports(section) if name in wanted or name in imports]
            section = _number(len(kept)) + b"".join(kept)
        parts += [bytes([kind]), _number(len(section)), section]
    return b"".join(parts)


def _exports(section: bytes) -> list[tuple[bytes, bytes]]:
    """Each export's name, and its whole entry: the name with its length, a kind and an index."""
    found, (count, at) = [], _read_number(section, 0)
    for _ in range(count):
        length, name = _read_number(section, at)
        _, end = _read_number(section, name + length + 1)
        found.append((section[name : name + length], section[at:end]))
        at = end
    return found


def _read_number(data: bytes, at: int) -> tuple[int, int]:
    """A LEB128 number, and where it ends."""
    if data[at] < 0x80:
        return data[at], at + 1
    rest, end = _read_number(data, at + 1)
    return rest << 7 | data[at] & 0x7F, end


def _number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _number(value >> 7)
