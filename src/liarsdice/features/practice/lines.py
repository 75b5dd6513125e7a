"""Answers to positions: a day's five, a set of practice, and how each position has gone."""

from __future__ import annotations

import re
from datetime import date
from typing import NamedTuple

from liarsdice.formats import fields
from liarsdice.rules import Action

SET_SIZE = 5

_NAME = r"[a-z]+\.[0-9a-f]{1,8}"
_MOST = 999_999


class Answer(NamedTuple):
    """A move, and how it was marked then. No later review changes the mark."""

    move: Action
    right: bool


class Five(NamedTuple):
    """A date's answers so far."""

    day: date
    answers: tuple[Answer, ...]


class Attempts(NamedTuple):
    """How one position has gone. Its `name` is its source, a dot, and its id there."""

    name: str
    times: int
    day: date
    """When it was last tried."""
    wait: int
    """The days from then until it returns; 0 if it is solved."""


def write_five(five: Five) -> str:
    """Such as `2026-12-25/W2b/101`."""
    return f"{five.day}/{_write_answers(five.answers)}"


def read_five(body: str) -> Five:
    """The inverse of `write_five`."""
    day, moves, marks = body.split("/")
    return Five(fields.read_day(day), _read_answers(moves, marks))


def write_set(names: tuple[str, ...], answers: tuple[Answer, ...]) -> str:
    """Such as `ones.0/ones.1/ones.2/ones.3/ones.4/W2/10`."""
    return "/".join([*names, _write_answers(answers)])


def read_set(text: str) -> tuple[tuple[str, ...], tuple[Answer, ...]]:
    """The inverse of `write_set`."""
    *names, moves, marks = text.split("/")
    fields.require(len(names) == SET_SIZE and all(re.fullmatch(_NAME, name) for name in names))
    return tuple(names), _read_answers(moves, marks)


def write_attempts(attempts: Attempts) -> str:
    """Such as `ones.12/2/2026-12-25/2`."""
    return "/".join(map(str, attempts))


def read_attempts(body: str) -> Attempts:
    """The inverse of `write_attempts`."""
    name, times, day, wait = body.split("/")
    fields.require(re.fullmatch(_NAME, name))
    return Attempts(
        name, fields.read_number(times, 1, _MOST), fields.read_day(day), fields.read_number(wait)
    )


def _write_answers(answers: tuple[Answer, ...]) -> str:
    marks = "".join(f"{answer.right:d}" for answer in answers)
    return f"{fields.write_actions(answer.move for answer in answers)}/{marks}"


def _read_answers(moves: str, marks: str) -> tuple[Answer, ...]:
    fields.require(len(marks) <= SET_SIZE)
    pairs = zip(fields.read_actions(moves), map(fields.read_flag, marks), strict=True)
    return tuple(Answer(*pair) for pair in pairs)
