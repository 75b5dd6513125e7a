"""Numbers in letters and digits alone, for links that must be short."""

from __future__ import annotations

from collections.abc import Iterable

from liarsdice.formats.fields import require

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
BASE = len(DIGITS)
DIGIT = "[0-9A-Za-z]"
"""A pattern."""


def write_digits(number: int, width: int = 0) -> str:
    """A number in base 62, with zeros in front up to `width`."""
    text = ""
    while number:
        number, digit = divmod(number, BASE)
        text = DIGITS[digit] + text
    return text.rjust(width, "0")


def read_digits(text: str) -> int:
    """The inverse of `write_digits`. Raises `ValueError` for any other character."""
    number = 0
    for digit in text:
        number = number * BASE + DIGITS.index(digit)
    return number


def pack(numbers: Iterable[int], order: int) -> str:
    """Numbers in an exponential Golomb code: those under `2**order` take `order + 1` bits."""
    codes = (f"{number + 2**order:b}" for number in numbers)
    # The leading 1 keeps the zeros that follow it.
    return write_digits(int("1" + "".join("0" * (len(c) - order - 1) + c for c in codes), 2))


def unpack(text: str, order: int) -> list[int]:
    """The inverse of `pack`. Raises `ValueError` for text that it cannot have written."""
    require(text and text[0] != "0")
    bits, at, numbers = f"{read_digits(text):b}", 1, []
    while at < len(bits):
        first = bits.index("1", at)
        at = 2 * first - at + order + 1
        require(at <= len(bits))
        numbers.append(int(bits[first:at], 2) - 2**order)
    return numbers
