"""One player as the learners know them, and the bytes of that memory."""

from __future__ import annotations

from functools import lru_cache
from struct import Struct
from typing import NamedTuple

from liarsdice.bots import Memory
from liarsdice.bots.regulars import bidding, calling
from liarsdice.bots.regulars.bidding import FACE_WAYS, QUANTITY_WAYS


class Mixes(NamedTuple):
    """How a player opens, or how they raise."""

    seen: int
    faces: dict[str, int]
    quantities: dict[str, int]


class Profile(NamedTuple):
    evidence: int
    """The logarithm of how much better this profile has foreseen the player than Master has."""
    liar: list[int]
    exact: list[int]
    openings: Mixes
    raises: Mixes

    def to_memory(self) -> Memory:
        numbers = [self.evidence, *self.liar, *self.exact]
        for seen, faces, quantities in (self.openings, self.raises):
            numbers += [seen, *faces.values(), *quantities.values()]
        return _LAYOUT.pack(*numbers)


_WEIGHTS = len(FACE_WAYS) + len(QUANTITY_WAYS)
_LAYOUT = Struct(f"<h{len(calling.LIAR)}B{len(calling.EXACT)}B" + f"B{_WEIGHTS}H" * 2)
"""Saves and links hold this, so the rules and the ways keep their number and their order."""


def mixes(seen: int, faces: list[int], quantities: list[int]) -> Mixes:
    return Mixes(
        seen,
        dict(zip(FACE_WAYS, faces, strict=True)),
        dict(zip(QUANTITY_WAYS, quantities, strict=True)),
    )


def _unknown(raising: bool) -> Mixes:
    return mixes(0, bidding.unknown(FACE_WAYS, raising), bidding.unknown(QUANTITY_WAYS, raising))


@lru_cache(16)
def profile_of(memory: Memory) -> Profile:
    """Bytes that no learner wrote are read as nothing known, or else as some odd player."""
    if len(memory) != _LAYOUT.size:
        liar, exact = calling.unknown(calling.LIAR), calling.unknown(calling.EXACT)
        return Profile(0, liar, exact, _unknown(False), _unknown(True))
    numbers = iter(_LAYOUT.unpack(memory))

    def take(count: int) -> list[int]:
        return [next(numbers) for _ in range(count)]

    evidence, liar, exact = next(numbers), take(len(calling.LIAR)), take(len(calling.EXACT))
    openings, raises = (
        mixes(next(numbers), take(len(FACE_WAYS)), take(len(QUANTITY_WAYS))) for _ in range(2)
    )
    return Profile(evidence, liar, exact, openings, raises)
