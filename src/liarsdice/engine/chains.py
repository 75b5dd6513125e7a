"""Dice with no seed, drawn from a hash chain of each seat's. docs/protocol.md says why it is fair.

Saved and shared games depend on every text that is hashed here.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from liarsdice.engine.dice import draw
from liarsdice.engine.events import Hand, Left
from liarsdice.engine.table import Table
from liarsdice.rules import NotationError, Rules

MAX_LINKS = 200
LINK_DIGITS = 32


def digest(text: str) -> str:
    """The first 128 bits of the SHA-256 of `text`, in hexadecimal."""
    return sha256(text.encode()).hexdigest()[:LINK_DIGITS]


def link_text(number: int, link: str) -> str:
    """The text whose `digest` is the link before this one."""
    return f"liarsdice-link/{number}/{link}"


class Chain(NamedTuple):
    """A hash chain as far as it is known. Link 0 is the commitment, given before any is opened."""

    length: int
    last: str
    """The link numbered `length`. Every earlier one follows from it, and no later one."""

    def link(self, number: int) -> str:
        return _links(self)[number]


@lru_cache(64)
def _links(chain: Chain) -> list[str]:
    links = [chain.last]
    for number in range(chain.length, 0, -1):
        links.append(digest(link_text(number, links[-1])))
    return links[::-1]


class Proof(NamedTuple):
    """Why one cup of one round could be neither chosen nor foreseen, in the order it happened."""

    commitment: str
    """What the seat gave before the game."""
    number: int
    """Which link the seat opened at the call. Hashing it that many times gives the commitment."""
    link: str
    mix_text: str
    """The links that everyone had opened one step earlier, as they are hashed together."""
    mix: str


@dataclass(frozen=True, slots=True)
class ChainDice:
    """A cup comes from its seat's next link, and the links that all seats opened before it."""

    chains: tuple[Chain, ...]
    """By seat, up to the last link that everyone then in the game opened too."""
    departures: tuple[Left, ...] = ()
    own: Mapping[int, Chain] = field(default_factory=dict, repr=False)
    """The whole chains of the seats that this device holds."""

    def __post_init__(self) -> None:
        for length, last in self.chains:
            if not 0 <= length <= MAX_LINKS:
                raise NotationError(f"a chain has at most {MAX_LINKS} links")
            if len(last) != LINK_DIGITS or last.strip("0123456789abcdef"):
                raise NotationError(f"a link is {LINK_DIGITS} hexadecimal digits")

    def first_table(self, rules: Rules, seats: int) -> Table:
        """Round 1. The opener is drawn among the seats of the first round that is not void."""
        if len(self.chains) != seats:
            raise NotationError("each seat needs one chain")
        round_number, gone = 1, set[int]()
        for left in self.departures:
            if left.round_number == round_number:
                round_number, gone = round_number + 1, gone.union(left.seats)
        stayers = [seat for seat in range(seats) if seat not in gone] or [0]
        lot = draw(f"liarsdice-live/{digest(self._mix_text(round_number))}/opener")
        return Table.start(rules, seats, stayers[lot % len(stayers)])

    def link_number(self, round_number: int) -> int:
        """Which link that round's cups come from. Dealing again after a departure uses one up."""
        return round_number + 1 + sum(left.round_number < round_number for left in self.departures)

    def hand(self, round_number: int, seat: int, count: int) -> Hand | None:
        if (start := self._die_start(round_number, seat)) is None:
            return None
        return tuple(draw(f"{start}/{slot}") % 6 + 1 for slot in range(count))

    def die_text(self, round_number: int, seat: int, slot: int) -> str:
        """The text that one die is drawn from; empty if its cup is not known."""
        start = self._die_start(round_number, seat)
        return f"{start}/{slot}" if start else ""

    def proof(self, round_number: int, seat: int) -> Proof | None:
        """The steps that lead to that cup; None if it is not known, or its round was void."""
        number, chain = self.link_number(round_number), self.own.get(seat, self.chains[seat])
        void = any(left.round_number == round_number for left in self.departures)
        if void or chain.length < number or self.chains[seat].length < number - 1:
            return None
        text = self._mix_text(round_number)
        return Proof(chain.link(0), number, chain.link(number), text, digest(text))

    def _mix_text(self, round_number: int) -> str:
        number = self.link_number(round_number) - 1
        links = (chain.link(number) for chain in self.chains if chain.length >= number)
        return "/".join(["liarsdice-mix", *links])

    def _die_start(self, round_number: int, seat: int) -> str | None:
        proof = self.proof(round_number, seat)
        return proof and f"liarsdice-live/{proof.mix}/{proof.link}/{seat}"
