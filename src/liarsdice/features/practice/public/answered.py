"""The answers to Five a day, a month to a key. An answer that is stored is never replaced."""

from __future__ import annotations

from datetime import date

from liarsdice.features.practice.lines import SET_SIZE, Answer, Five, read_five, write_five
from liarsdice.store import Collection, Store

FIVE = Collection(
    "five/.+",
    read_five,
    write_five,
    name=lambda five: five.day,
    join=lambda ours, theirs: Five(ours.day, ours.answers + theirs.answers[len(ours.answers) :]),
    arrange=lambda days: sorted(days, key=lambda five: five.day),
)


def five_answers(store: Store, day: date) -> tuple[Answer, ...]:
    """That date's answers so far."""
    found = store.shelf(FIVE).read(_key(day), f"{day}/")
    return found[0].answers if found else ()


def five_score(store: Store, day: date) -> int | None:
    """How many were right, once all five are answered."""
    answers = five_answers(store, day)
    return sum(answer.right for answer in answers) if len(answers) == SET_SIZE else None


def keep_five(store: Store, day: date, answers: tuple[Answer, ...]) -> None:
    """Store those of `answers` that come after the ones already stored."""
    store.shelf(FIVE).add(_key(day), [Five(day, answers)])


def _key(day: date) -> str:
    return f"five/{day.isoformat()[:7]}"
