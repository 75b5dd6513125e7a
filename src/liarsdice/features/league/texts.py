"""A text in a chosen file, and why a file may give none."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

MAX_TEXT = 200_000_000
"""Bytes of text in all, once unpacked."""
MAX_INDEX = 16_000_000
"""Bytes of a ZIP's list of its files: room for 100,000 of them."""


class Refusal(Enum):
    """Why a file was not read."""

    EMPTY = "empty"
    NO_TEXT = "no-text"
    DAMAGED = "damaged"
    LOCKED = "locked"
    """It has a password, or is packed in an unusual way."""
    TOO_MANY = "too-many"
    TOO_LARGE = "too-large"


class UnreadableError(Exception):
    def __init__(self, why: Refusal) -> None:
        super().__init__(why.value)
        self.why = why


class Text(NamedTuple):
    """A file, or one in a ZIP. Nothing is read until its chunks are. An empty one is a pause."""

    name: str
    size: int
    chunks: Iterator[bytes]
