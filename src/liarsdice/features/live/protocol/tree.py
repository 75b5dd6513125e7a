"""Every line of play that a game's messages allow.

Positions, votes and offences are only ever added, so the order of arrival cannot matter.
"""

from __future__ import annotations

from collections import defaultdict
from enum import Enum

from liarsdice.engine.chains import MAX_LINKS, digest, link_text
from liarsdice.features.live.protocol.messages import Act, Answer, Open, Play, Start, Vote
from liarsdice.features.live.protocol.motion import Motion
from liarsdice.features.live.protocol.position import Position, id_after
from liarsdice.rules import Action, IllegalMoveError


class Cause(Enum):
    """Why a game has stopped with no winner."""

    WRONG_CUP = "wrong-cup"
    ILLEGAL_MOVE = "illegal-move"
    COMPUTER_MOVE = "computer-move"
    ENDED = "ended"
    DESERTED = "deserted"
    CROSSED = "crossed"
    TWO_STARTS = "two-starts"
    TOO_LONG = "too-long"


def cup_of(message: Act | Open) -> Open:
    """The links that a message opens, and the position that they answer."""
    if isinstance(message, Open):
        return message
    return Open(message.game, id_after(message.at, message.action), message.number, message.links)


class Tree:
    """All but `links` and `early` is kept by the id of a step."""

    def __init__(self, game_id: str, start: Start) -> None:
        self.first = first = Position.first(game_id, start)
        self.trusting = start.version == 1
        """Release 1.1.0 trusted the holder of computer seats, who could go on alone with them."""
        self._positions = {first.id: first}
        self._work: list[tuple[str, Play]] = []
        self.size = 0
        """How many messages it has taken in."""
        self.early: defaultdict[str, list[tuple[str, Play]]] = defaultdict(list)
        """By position, the messages about one that nothing here leads to."""
        self.links: defaultdict[str, dict[int, str]] = defaultdict(dict)
        """By position, the links that have been opened there and checked."""
        self.latest = {first.id: first}
        """Where the bidding stands."""
        self.openers: defaultdict[str, set[str]] = defaultdict(set)
        self.following: defaultdict[str, list[Position]] = defaultdict(list)
        """The next step, once everyone has opened."""
        self.motions: defaultdict[str, dict[tuple[int, frozenset[str]], Motion]] = defaultdict(dict)
        self.offences: defaultdict[str, set[Cause]] = defaultdict(set)
        self.resigned: dict[str, int] = {}
        """The link number from which each has agreed to be left out."""

    def add(self, author: str, message: Play) -> None:
        """Take in a message from one of the game's players."""
        self.size += 1
        self._work.append((author, message))
        if isinstance(message, Act) and message.links:
            self._work.append((author, cup_of(message)))
        if isinstance(message, Vote) and self._against(message) == {author}:
            self.resigned[author] = min(message.number, self.resigned.get(author, message.number))
        while self._work:
            self._apply(*self._work.pop())

    def resigning(self, position: Position) -> frozenset[str]:
        """Who has resigned by that position's step. A cup that is out has to be played first."""
        keys = (key for key, number in self.resigned.items() if number <= position.number)
        return frozenset(keys) - self.openers[position.step]

    def _apply(self, author: str, message: Play) -> None:
        position = self._positions.get(message.at)
        if position is None:
            self.early[message.at].append((author, message))
        elif position.over or position.number > MAX_LINKS or author not in position.holders:
            return
        elif isinstance(message, Act):
            self._act(position, author, message.action)
        elif isinstance(message, Open):
            self._open(position, author, message)
        elif position.id == position.step:
            self._vote(position, author, message)

    def _act(self, position: Position, author: str, action: Action) -> None:
        turn = position.state.table.turn
        if position.opening or turn is None or position.keys[turn] != author:
            self.offences[author].add(Cause.ILLEGAL_MOVE)
            return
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
        complete = len(links) == len(position.seats)
        links.update(pairs)
        self.openers[position.step].add(author)
        if len(links) == len(position.seats) and not complete:
            self.following[position.step].append(following := position.opened(links))
            self._reach(following)

    def _vote(self, step: Position, author: str, vote: Vote | Answer) -> None:
        against, motions = self._against(vote) & step.holders, self.motions[step.id]
        if not against:
            return
        if (vote.moves, against) not in motions:
            shake = step if against == step.holders else step.without(against)
            motions[vote.moves, against] = Motion(step, vote.moves, against, shake)
            self._reach(shake)
        motion = motions[vote.moves, against]
        if isinstance(vote, Answer):
            (motion.confirmed if vote.confirms else motion.withdrawn).add(author)
        elif author not in against or against == step.holders:
            motion.cast.add(author)

    def _against(self, vote: Vote | Answer) -> frozenset[str]:
        return frozenset(key for seat, key in enumerate(self.first.keys) if seat in vote.seats)

    def _reach(self, position: Position) -> None:
        if position.id not in self._positions:
            self._positions[position.id] = position
            self._work += self.early.pop(position.id, ())
            rival = self.latest.get(position.step, position)
            self.latest[position.step] = max(rival, position, key=lambda p: p.rank)


def _follows(position: Position, seat: int, link: str) -> bool:
    """Whether `link` hashes down to the last one that the seat opened."""
    known = position.record.chains[seat]
    for number in range(position.number, known.length, -1):
        link = digest(link_text(number, link))
    return link == known.last
