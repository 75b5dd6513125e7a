"""The answers to Five a day, a month to a key. An answer that is stored is never replaced."""

from __future__ import annotations

from datetime import date
from functools import partial

from liarsdice.formats.answers import SET_SIZE, Answer, read_five, write_five
from liarsdice.store.line_store import LineStore

FIVE_FOLDER = "five/"


def five_answers(lines: LineStore, day: date) -> tuple[Answer, ...]:
    """That date's answers so far."""
    found = lines.read(_key(day), read_five, f"{day}/")
    return found[0][1] if found else ()


def five_score(lines: LineStore, day: date) -> int | None:
    """How many were right, once all five are answered."""
    answers = five_answers(lines, day)
    return sum(answer.right for answer in answers) if len(answers) == SET_SIZE else None


def keep_five(lines: LineStore, day: date, answers: tuple[Answer, ...]) -> None:
    """Store those of `answers` that come after the ones already stored."""
    five_answers(lines, day)  # This sets aside a line that cannot be read.
    lines.edit(_key(day), f"{day}/{len(answers)}", partial(_extended, day, answers))


def merge_five(ours: LineStore, theirs: LineStore) -> None:
    """Take over the answers to positions that have none here."""
    for key in theirs.listing(FIVE_FOLDER):
        days = dict(ours.read(key, read_five))
        for day, answers in theirs.read(key, read_five):
            held = days.get(day, ())
            days[day] = held + answers[len(held) :]
        ours.put(key, [write_five(*entry) for entry in sorted(days.items())])


def _key(day: date) -> str:
    return FIVE_FOLDER + day.isoformat()[:7]


def _extended(day: date, answers: tuple[Answer, ...], bodies: list[str]) -> list[str]:
    start = f"{day}/"
    held = next((read_five(body)[1] for body in bodies if body.startswith(start)), ())
    others = [body for body in bodies if not body.startswith(start)]
    return sorted([*others, write_five(day, held + answers[len(held) :])])
