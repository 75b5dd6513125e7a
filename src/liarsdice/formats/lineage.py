"""The field that a game against the regulars has before its players, and the memory in it."""

from __future__ import annotations

from liarsdice.formats.fields import read_flag, require
from liarsdice.formats.packing import read_digits, write_digits
from liarsdice.games import Lineage

MAX_MEMORY_BYTES = 400

_MARK = "M"
"""No player's field begins with it."""


def write_memory(memory: bytes) -> str:
    """Any bytes, behind a 1, as one number in base 62."""
    return write_digits(int.from_bytes(b"\1" + memory))


def read_memory(field: str) -> bytes:
    """The inverse of `write_memory`."""
    require(len(field) <= 2 * MAX_MEMORY_BYTES and not field.startswith("0"))
    number = read_digits(field)
    length, odd_bits = divmod(number.bit_length() - 1, 8)
    require(not odd_bits and length <= MAX_MEMORY_BYTES)
    return number.to_bytes(length + 1)[1:]


def write_lineage(lineage: Lineage | None, memory: bytes, gave_up: bool = False) -> str | None:
    """The field, if there is a lineage."""
    if lineage is None:
        require(not (memory or gave_up))
        return None
    teaches, erased, games, until = lineage
    return f"{_MARK}{gave_up:d}.{teaches:d}.{erased}.{games}.{until}.{write_memory(memory)}"


def split_lineage(tail: str) -> tuple[str, str]:
    """The end of a line, as that field, which may be empty, and the players."""
    field, _, seats = tail.partition("/") if tail.startswith(_MARK) else ("", "", tail)
    return field, seats


def read_lineage(field: str) -> tuple[Lineage | None, bytes, bool]:
    """The inverse of `write_lineage`."""
    if not field:
        return None, b"", False
    gave_up, teaches, *numbers, memory = field.removeprefix(_MARK).split(".")
    require(all(n.isdigit() and len(n) <= 12 and n == str(int(n)) for n in numbers))
    erased, games, until = map(int, numbers)
    lineage = Lineage(read_flag(teaches), erased, games, until)
    return lineage, read_memory(memory), read_flag(gave_up)
