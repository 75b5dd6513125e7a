"""Every line of play that a game's messages allow, and the one that counts.

Positions and offences are only ever added, and the choice among them is a maximum. So the order
in which messages arrive cannot matter.
"""

from __future__ import annotations

from collections import defaultdict
from enum import Enum

from liarsdice.engine.chains import MAX_LINKS, digest, link_text
from liarsdice.live.messages import Act, Open, Play, Start, Vote
from liarsdice.live.position import Position, id_after
from liarsdice.rules import Action, IllegalMoveError


class Cause(Enum):
    """Why a game is stopped."""

    WRONG_CUP = "wrong-cup"
    ILLEGAL_MOVE = "illegal-move"
    TWO_MOVES = "two-moves"
    TWO_STARTS = "two-starts"
    TOO_LONG = "too-long"


def cup_of(message: Act | Open) -> Open:
    """The links that a message opens, and the position that they answer."""
    if isinstance(message, Open):
        return message
    return Open(message.game, id_after(message.at, message.action), message.number, message.links)


class Tree:
    def __init__(self, game_id: str, start: Start) -> None:
        self.first = first = Position.first(game_id, start)
        self._positions = {first.id: first}
        self._furthest = first
        self._ending: Position | None = None
        self._early: defaultdict[str, list[tuple[str, Play]]] = defaultdict(list)
        self._work: list[tuple[str, Play]] = []
        self._actions: dict[str, Action] = {}
        self.offences: defaultdict[str, set[Cause]] = defaultdict(set)
        self.links: defaultdict[str, dict[int, str]] = defaultdict(dict)
        """By position, the links that have been opened there and checked."""
        self.votes: defaultdict[tuple[str, int], dict[frozenset[str], set[str]]] = defaultdict(dict)
        """By step and number of moves: against whom, and by whom."""
        self.resigned: dict[str, int] = {}
        """The link number from which each has agreed to be left out."""

    @property
    def now(self) -> Position:
        """The furthest position, unless an ending has at least as many rounds behind it."""
        ending, furthest = self._ending, self._furthest
        return ending if ending and ending.settled >= furthest.settled else furthest

    def add(self, author: str, message: Play) -> None:
        """Take in a message from one of the game's players."""
        self._work.append((author, message))
        if isinstance(message, Act) and message.links:
            self._work.append((author, cup_of(message)))
        if isinstance(message, Vote) and self._against(message) == {author}:
            self._resign(author, message.number)
        while self._work:
            self._apply(*self._work.pop())

    def agreed(self, key: str, position: Position) -> bool:
        """Whether that key has resigned, at or before that position's step."""
        return key in self.resigned and self.resigned[key] <= position.number

    def _apply(self, author: str, message: Play) -> None:
        position = self._positions.get(message.at)
        if position is None:
            self._early[message.at].append((author, message))
        elif position.over or position.number > MAX_LINKS or author not in position.holders:
            return
        elif isinstance(message, Act):
            self._act(position, author, message.action)
        elif isinstance(message, Open):
            self._open(position, author, message)
        elif position.id == position.step:
            against = self._against(message)
            if against and against < position.holders:
                self.votes[position.id, message.moves].setdefault(against, set()).add(author)
                self._count(position, message.moves, against)

    def _act(self, position: Position, author: str, action: Action) -> None:
        turn = position.state.table.turn
        if position.opening or turn is None or position.keys[turn] != author:
            self.offences[author].add(Cause.ILLEGAL_MOVE)
            return
        if self._actions.setdefault(position.id, action) != action:
            self.offences[author].add(Cause.TWO_MOVES)
        try:
            self._reach(position.after(action))
        except IllegalMoveError:
            self.offences[author].add(Cause.ILLEGAL_MOVE)

    def _open(self, position: Position, author: str, cup: Open) -> None:
        if not position.opening:
            return
        seats, links = position.seats_of(author), self.links[position.id]
        pairs = list(zip(seats, cup.links, strict=False))
        whole = cup.number == position.number and len(cup.links) == len(seats)
        if not (whole and all(_follows(position, seat, link) for seat, link in pairs)):
            self.offences[author].add(Cause.WRONG_CUP)
            return
        links.update(pairs)
        if len(links) == len(position.seats):
            self._reach(position.opened(links))

    def _against(self, vote: Vote) -> frozenset[str]:
        return frozenset(key for seat, key in enumerate(self.first.keys) if seat in vote.seats)

    def _resign(self, author: str, number: int) -> None:
        before = self.resigned.get(author, MAX_LINKS + 1)
        if number >= before:
            return
        self.resigned[author] = number
        for (step_id, moves), tallies in self.votes.items():
            step = self._positions[step_id]
            for against in tallies if number <= step.number < before else ():
                self._count(step, moves, against)

    def _count(self, step: Position, moves: int, against: frozenset[str]) -> None:
        voters = self.votes[step.id, moves][against] - against
        if len(voters) >= step.quorum or all(self.agreed(key, step) for key in against):
            self._reach(step.without(against))

    def _reach(self, position: Position) -> None:
        if position.id in self._positions:
            return
        self._positions[position.id] = position
        self._work += self._early.pop(position.id, ())
        self._furthest = max(self._furthest, position, key=lambda p: p.rank)
        if position.over:
            endings = (self._ending or position, position)
            self._ending = max(endings, key=lambda p: (p.settled, p.played_out, p.rank))


def _follows(position: Position, seat: int, link: str) -> bool:
    """Whether `link` hashes down to the last one that the seat opened."""
    known = position.record.chains[seat]
    for number in range(position.number, known.length, -1):
        link = digest(link_text(number, link))
    return link == known.last
