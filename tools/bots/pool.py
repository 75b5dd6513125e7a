"""A pool of habits that evolves towards whatever beats one player."""

from dataclasses import fields, replace
from random import Random
from typing import Any

import numpy as np

from tools.bots.habit_moves import Doubt, Face, Size
from tools.bots.habits import Habit
from tools.master.compiled import Array

RECORD = np.dtype((np.record, [(f.name, float if f.type is float else int) for f in fields(Habit)]))
"""A habit, as compiled code reads it."""

_CHOICES: dict[str, list[Any]] = {
    **{name: list(Face) for name in ("opens", "also_opens", "raises", "also_raises")},
    **{name: list(Size) for name in ("open_size", "raise_size")},
    "favourite": [2, 3, 4, 5, 6],
    "calls": [*Doubt, *[Doubt.EXCESS, Doubt.ODDS, Doubt.WEIGHED] * 2],
    "careful": [True, False],
}
_RANGES = {
    "open_mix": (0, 0.6),
    "open_extra": (-1.5, 2),
    "raise_mix": (0, 0.6),
    "raise_extra": (-1.5, 1.5),
    "nerve": (0, 0.7),
    "noise": (0, 0.5),
    "slope": (-0.5, 0.5),
    "blur": (0, 1),
    "trust": (-0.5, 1.5),
    "exact_above": (0.15, 1),
}
_LINES = {Doubt.ODDS: (0.05, 0.8), Doubt.WEIGHED: (-0.5, 0.5), Doubt.LATE: (0, 6)}
_LINE = (-0.5, 2.5)

_TEMPERATURE = 0.03  # a habit that wins this much less is played a third as often
_CROWDING = 0.015  # counted against a habit for each doubling of the better ones of its kind
_TURNOVER, _NEWCOMERS = 0.06, 0.25
_PRIOR_MATCHES = 16


def _range(name: str, habit: Habit) -> tuple[float, float]:
    return _LINES.get(habit.calls, _LINE) if name == "line" else _RANGES[name]


def random_habit(random: Random) -> Habit:
    """Any habit of the family. About half of its numbers are left at their defaults."""
    habit = Habit(**{name: random.choice(values) for name, values in _CHOICES.items()})
    drawn = ["line", *(name for name in _RANGES if random.random() < 0.5)]
    return replace(
        habit, **{name: round(random.uniform(*_range(name, habit)), 2) for name in drawn}
    )


def neighbour(habit: Habit, random: Random) -> Habit:
    """A habit that differs in up to three traits."""
    for name in random.sample([*_CHOICES, *_RANGES, "line", "line"], random.randint(1, 3)):
        if name in _CHOICES:
            changed = replace(habit, **{name: random.choice(_CHOICES[name])})
            if _range("line", changed) != _range("line", habit):
                changed = replace(changed, line=round(random.uniform(*_range("line", changed)), 2))
            habit = changed
        else:
            low, high = _range(name, habit)
            moved = random.gauss(getattr(habit, name), (high - low) / 6)
            habit = replace(habit, **{name: round(min(max(moved, low), high), 2)})
    return habit


def records(habits: list[Habit]) -> Array:
    """Habits as an array of `RECORD`."""
    return np.array([tuple(vars(habit).values()) for habit in habits], RECORD)


class Pool:
    """Habits, at first random, and the matches that each has played and won."""

    def __init__(self, size: int, seed: int) -> None:
        self._random = Random(seed)
        self.habits = [random_habit(self._random) for _ in range(size)]
        self.records = records(self.habits)
        self.played = np.full(size, float(_PRIOR_MATCHES))
        self.won = self.played / 3

    def draw(self, count: int, evenly: float = 0) -> list[int]:
        """Who plays next: a share `evenly`, and the rest from those that may be the best."""
        return self._draw(self._merit(1), count, evenly)

    def best(self, count: int) -> list[int]:
        """Those that are most surely good, with a leaning towards different kinds."""
        return np.argsort(-self._merit(-1.5))[:count].tolist()

    def climb(self) -> None:
        """Replace the worst with neighbours of the best, and with some random newcomers."""
        worst = np.argsort(self._merit(1))[: round(_TURNOVER * len(self.habits))]
        parents = self._draw(self._merit(-1), len(worst), 0.05)
        for place, parent in zip(worst, parents, strict=True):
            if self._random.random() < _NEWCOMERS:
                habit, hope = random_habit(self._random), np.median(self.won / self.played) - 0.05
            else:
                habit = neighbour(self.habits[parent], self._random)
                hope = self.won[parent] / self.played[parent] - 0.03
            self._put(place, habit, hope)

    def admit(self, habits: list[Habit]) -> None:
        """Replace the worst with these, which are expected to do as well as the best."""
        hope = (self.won / self.played)[self.best(1)[0]]
        for place, habit in zip(np.argsort(self._merit(1)), habits, strict=False):
            self._put(place, habit, hope)

    def _put(self, place: int, habit: Habit, hope: float) -> None:
        self.habits[place], self.records[place] = habit, records([habit])[0]
        self.played[place], self.won[place] = _PRIOR_MATCHES, hope * _PRIOR_MATCHES

    def forget(self, share: float) -> None:
        """Count the matches so far for less, since the player has changed."""
        _forget(self.played, self.won, share)

    def _merit(self, errors: float) -> Array:
        """Each share of wins plus some standard errors, and less where its kind is crowded."""
        merit = self.won / self.played + errors * 0.5 / np.sqrt(self.played)
        kinds = len(Face) * self.records["opens"] + self.records["raises"]
        better = (kinds[:, None] == kinds) & (merit[:, None] < merit)
        return merit - _CROWDING * np.log2(1 + better.sum(1))

    def _draw(self, merit: Array, count: int, evenly: float) -> list[int]:
        weights = np.exp(merit / _TEMPERATURE)
        weights = (1 - evenly) * weights / weights.sum() + evenly / len(weights)
        return self._random.choices(range(len(weights)), weights.tolist(), k=count)


class Leaders:
    """Every habit that has led a pool or a search, so that a trick once cured is met again."""

    def __init__(self, room: int) -> None:
        self.records, self.count = np.zeros(room, RECORD), 0
        self.played = np.full(room, float(_PRIOR_MATCHES))
        self.won = self.played / 2

    def add(self, habits: list[Habit]) -> None:
        """Keep these for good."""
        self.records[self.count : self.count + len(habits)] = records(habits)
        self.count += len(habits)

    def draw(self, count: int, focus: float, random: np.random.Generator) -> Array:
        """Who plays next: evenly, or with `focus` on those that win now."""
        weights = np.exp(focus * (self.won / self.played)[: self.count])
        return random.choice(self.count, count, p=weights / weights.sum())

    def forget(self, share: float) -> None:
        """As `Pool.forget`."""
        _forget(self.played, self.won, share)


def _forget(played: Array, won: Array, share: float) -> None:
    kept = np.where(played > 2 * _PRIOR_MATCHES, 1 - share, 1)
    played *= kept
    won *= kept
