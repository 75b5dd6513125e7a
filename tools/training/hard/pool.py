"""A pool of tricks that evolves towards whatever beats one player."""

from dataclasses import fields, replace
from random import Random
from typing import Any

import numpy as np

from tools.scripts.trick_moves import Doubt, Face, Size
from tools.scripts.tricks import Trick
from tools.training.bulk.compiled import Array

RECORD = np.dtype((np.record, [(f.name, float if f.type is float else int) for f in fields(Trick)]))
"""A trick, as compiled code reads it."""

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

_TEMPERATURE = 0.03  # a trick that wins this much less is played a third as often
_CROWDING = 0.015  # counted against a trick for each doubling of the better ones of its kind
_TURNOVER, _NEWCOMERS = 0.06, 0.25
_PRIOR_MATCHES = 16


def _range(name: str, trick: Trick) -> tuple[float, float]:
    return _LINES.get(trick.calls, _LINE) if name == "line" else _RANGES[name]


def random_trick(random: Random) -> Trick:
    """Any trick of the family. About half of its numbers are left at their defaults."""
    trick = Trick(**{name: random.choice(values) for name, values in _CHOICES.items()})
    drawn = ["line", *(name for name in _RANGES if random.random() < 0.5)]
    return replace(
        trick, **{name: round(random.uniform(*_range(name, trick)), 2) for name in drawn}
    )


def neighbour(trick: Trick, random: Random) -> Trick:
    """A trick that differs in up to three traits."""
    for name in random.sample([*_CHOICES, *_RANGES, "line", "line"], random.randint(1, 3)):
        if name in _CHOICES:
            changed = replace(trick, **{name: random.choice(_CHOICES[name])})
            if _range("line", changed) != _range("line", trick):
                changed = replace(changed, line=round(random.uniform(*_range("line", changed)), 2))
            trick = changed
        else:
            low, high = _range(name, trick)
            moved = random.gauss(getattr(trick, name), (high - low) / 6)
            trick = replace(trick, **{name: round(min(max(moved, low), high), 2)})
    return trick


def records(tricks: list[Trick]) -> Array:
    """Tricks as an array of `RECORD`."""
    return np.array([tuple(vars(trick).values()) for trick in tricks], RECORD)


class Pool:
    """Tricks, at first random, and the matches that each has played and won."""

    def __init__(self, size: int, seed: int) -> None:
        self._random = Random(seed)
        self.tricks = [random_trick(self._random) for _ in range(size)]
        self.records = records(self.tricks)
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
        worst = np.argsort(self._merit(1))[: round(_TURNOVER * len(self.tricks))]
        parents = self._draw(self._merit(-1), len(worst), 0.05)
        for place, parent in zip(worst, parents, strict=True):
            if self._random.random() < _NEWCOMERS:
                trick, hope = random_trick(self._random), np.median(self.won / self.played) - 0.05
            else:
                trick = neighbour(self.tricks[parent], self._random)
                hope = self.won[parent] / self.played[parent] - 0.03
            self._put(place, trick, hope)

    def admit(self, tricks: list[Trick]) -> None:
        """Replace the worst with these, which are expected to do as well as the best."""
        hope = (self.won / self.played)[self.best(1)[0]]
        for place, trick in zip(np.argsort(self._merit(1)), tricks, strict=False):
            self._put(place, trick, hope)

    def _put(self, place: int, trick: Trick, hope: float) -> None:
        self.tricks[place], self.records[place] = trick, records([trick])[0]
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
    """Every trick that has led a pool or a search, so that a trick once cured is met again."""

    def __init__(self, room: int) -> None:
        self.records, self.count = np.zeros(room, RECORD), 0
        self.played = np.full(room, float(_PRIOR_MATCHES))
        self.won = self.played / 2

    def add(self, tricks: list[Trick]) -> None:
        """Keep these for good."""
        self.records[self.count : self.count + len(tricks)] = records(tricks)
        self.count += len(tricks)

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
