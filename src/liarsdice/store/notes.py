"""Which review made each result's scores, and its further mistakes, under keys of their own.

The first release would take a longer result line for damage, but leaves unknown keys alone.
"""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date
from functools import cache, partial

from liarsdice.formats.envelope import checksum
from liarsdice.formats.notes import read_notes, tag, write_notes
from liarsdice.games.result import Note, Result, Scores
from liarsdice.store.line_store import LineStore

NOTES_FOLDER = "reviews/"
_FIRST_RELEASE = Note(1, ())


def notes_on(lines: LineStore, results: Iterable[Result]) -> list[Note]:
    """The note on each of these results that has scores."""
    month = cache(partial(_stored, lines))
    return [month(_folder(r.day)).get(tag(r.scores), _FIRST_RELEASE) for r in results if r.scores]


def add_note(lines: LineStore, day: date, scores: Scores) -> None:
    """Keep the note that came with some scores."""
    if scores.note:
        _file(lines, _folder(day), {tag(scores): scores.note})


def merge_notes(ours: LineStore, theirs: LineStore) -> None:
    """Add the notes that only `theirs` has."""
    for folder in {key.rpartition("/")[0] + "/" for key in theirs.listing(NOTES_FOLDER)}:
        _file(ours, folder, _stored(theirs, folder) | _stored(ours, folder))


def _stored(lines: LineStore, folder: str) -> dict[str, Note]:
    notes: dict[str, Note] = {}
    for key in lines.listing(folder):
        for some in lines.read(key, read_notes):
            notes |= some
    return notes


def _file(lines: LineStore, folder: str, notes: dict[str, Note]) -> None:
    bodies = write_notes(_stored(lines, folder) | notes)
    # The first release restores an unknown key only if it has none of that name.
    new, old = folder + checksum("\n".join(bodies)), lines.listing(folder)
    lines.edit(new, "file", lambda _: bodies)
    for key in old:
        if key != new:
            lines.edit(key, "file", lambda _: [], (new, "file"))


def _folder(day: date) -> str:
    return f"{NOTES_FOLDER}{day.isoformat()[:7]}/"
