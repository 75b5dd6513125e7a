"""Notes on stored scores: a line for each review, which lists the scores that it made."""

from __future__ import annotations

import re

from liarsdice.formats import fields
from liarsdice.formats.envelope import checksum
from liarsdice.games.result import Note, Scores

_TAG_LENGTH = 6


def tag(scores: Scores) -> str:
    """What names some scores within their month. A restore may change their result's id."""
    return checksum(fields.write_scores(scores))[:_TAG_LENGTH]


def write_notes(notes: dict[str, Note]) -> list[str]:
    """The bodies of the lines for these notes, which are given by tag."""
    lines: dict[int, str] = {}
    for name, (review, further) in sorted(notes.items()):
        letters = "".join(map(fields.LETTERS.__getitem__, further))
        lines[review] = f"{lines.get(review, review)}/{name}{letters}"
    return sorted(lines.values())


def read_notes(body: str) -> dict[str, Note]:
    """The inverse of `write_notes`, for one line. A later review's new letters are passed over."""
    fields.require(re.fullmatch(rf"\d+(?:/[0-9a-f]{{{_TAG_LENGTH}}}[a-z]*)+", body))
    number, *entries = body.split("/")
    review, faults = fields.read_number(number, least=1), fields.FAULTS
    return {
        entry[:_TAG_LENGTH]: Note(
            review, tuple(faults[c] for c in entry[_TAG_LENGTH:] if c in faults)
        )
        for entry in entries
    }
