"""A tally in plain words: the counts, and a conclusion only where there are cases enough."""

from __future__ import annotations

from collections.abc import Iterable
from math import sqrt
from typing import TypedDict

from liarsdice.features.noticed.tally import Habit, Tally
from liarsdice.rules import FACES
from liarsdice.ui.words import Say, say

FEWEST_CASES = 10
_DEVIATIONS = 1.645
"""Chance alone takes a count this far to one side one time in twenty."""

# A share beyond these is a habit. Master, who mixes its play, mostly stays within them.
_OFTEN = {
    Habit.HONEST_OPENING: 0.55,
    Habit.BLUFFED_OPENING: 0.5,
    Habit.BLUFFED_RAISE: 0.33,
    Habit.JUMP: 0.2,
    Habit.CALLED_TRUE: 0.2,
    Habit.LET_BY: 0.6,
}
_SELDOM = {Habit.HONEST_OPENING: (0.2, "weak-opening"), Habit.BLUFFED_RAISE: (0.14, "honest-raise")}
_FAVOURITE = 0.35

_TOPICS = {
    "openings": (Habit.HONEST_OPENING, Habit.BLUFFED_OPENING),
    "raises": (Habit.BLUFFED_RAISE, Habit.JUMP),
    "calls": (Habit.CALLED_TRUE, Habit.LET_BY),
}


class CountFields(TypedDict):
    label: Say
    face: int | None
    count: Say
    width: str


class FindingFields(TypedDict):
    finding: Say
    danger: Say


class TopicFields(TypedDict):
    topic: Say
    counts: list[CountFields]
    findings: list[FindingFields]
    nothing: Say | None


def topic_fields(tally: Tally) -> list[TopicFields]:
    """Openings, raises, calls and faces."""
    return [*(_habits(tally, topic) for topic in _TOPICS), _faces(tally)]


def _habits(tally: Tally, topic: str) -> TopicFields:
    counts, found = [], []
    for habit in _TOPICS[topic]:
        times, chances = tally.times[habit], tally.chances[habit]
        counts.append(_count(say.noticed.count(habit=habit.value), times, chances))
        if _above(times, chances, _OFTEN[habit]):
            found.append(_finding(habit.value))
        elif habit in _SELDOM:
            share, name = _SELDOM[habit]
            if _above(chances - times, chances, 1 - share):
                found.append(_finding(name))
    return _topic(topic, counts, found, (tally.chances[habit] for habit in _TOPICS[topic]))


def _faces(tally: Tally) -> TopicFields:
    faces, bids = tally.faces, tally.faces.total()
    counts = [_count(say.table.controls_face(face=face), faces[face], bids, face) for face in FACES]
    found = [_finding("favourite", face) for face in FACES if _above(faces[face], bids, _FAVOURITE)]
    return _topic("faces", counts, found, [bids])


def _above(times: int, chances: int, share: float) -> bool:
    """Whether the count is above that share by more than chance would explain."""
    spread = sqrt(chances * share * (1 - share))
    return chances >= FEWEST_CASES and times > chances * share + _DEVIATIONS * spread


def _count(label: Say, times: int, chances: int, face: int | None = None) -> CountFields:
    return {
        "label": label,
        "face": face,
        "count": say.noticed.of(times=times, chances=chances) if chances else say.noticed.none(),
        "width": f"{100 * times // max(chances, 1)}%",
    }


def _finding(name: str, face: int = 0) -> FindingFields:
    return {
        "finding": say.noticed.finding(habit=name, face=face),
        "danger": say.noticed.danger(habit=name, face=face),
    }


def _topic(
    topic: str, counts: list[CountFields], found: list[FindingFields], cases: Iterable[int]
) -> TopicFields:
    nothing = say.noticed.too_few() if min(cases) < FEWEST_CASES else say.noticed.no_habit()
    return {
        "topic": say.noticed.topic(topic=topic),
        "counts": counts,
        "findings": found,
        "nothing": None if found else nothing,
    }
