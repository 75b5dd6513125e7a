"""Which of a game's lines of play counts, and whether it has ended with no winner."""

from __future__ import annotations

from typing import NamedTuple

from liarsdice.engine.chains import MAX_LINKS
from liarsdice.features.live.protocol.motion import Motion
from liarsdice.features.live.protocol.position import Position
from liarsdice.features.live.protocol.tree import Cause, Tree


class Stop(NamedTuple):
    cause: Cause
    seat: int | None = None
    """Who ended it or is at fault, which is the host for a computer seat; None if nobody."""


class Line:
    """It is worked out afresh from the whole tree, whenever that has grown."""

    def __init__(self, tree: Tree) -> None:
        self._tree, self.size = tree, tree.size
        self._lines: dict[str, tuple[int, tuple[Position, ...]]] = {}
        self.steps = self._onward(tree.first)[1]
        """The position that each step began with."""
        self._deserted = self.steps[-1].over and not self._earned(self.steps[-1])
        if self._deserted:
            self.steps = self.steps[:-1]
        self.now = tree.latest[self.steps[-1].id]
        self.motions = [motion for step in tree.motions.values() for motion in step.values()]
        self.stop = None if self.now.over else self._stop()

    def may_stay(self, step: Position, against: frozenset[str]) -> bool:
        """Whether the others are so many that no second group could play on apart from them."""
        company, stay = self._company(step), step.holders - against
        return len(stay) > 1 and 2 * len(stay) + (company[0] in stay) > len(company)

    def _company(self, step: Position) -> list[str]:
        resigned = self._tree.resigned
        return [key for key in step.company if key in step.holders or key not in resigned]

    def _onward(self, step: Position) -> tuple[int, tuple[Position, ...]]:
        """The best line from a step, after the last link number that all on it have opened."""
        tree, best = self._tree, (0, False, 0, "")
        line: tuple[int, tuple[Position, ...]] = 0, ()
        choices: list[tuple[Position, Motion | None]] = [(p, None) for p in tree.following[step.id]]
        choices += [(m.shake, m) for m in tree.motions[step.id].values() if self._possible(m)]
        for following, motion in choices:
            if following.id not in self._lines:  # Any number of motions may lead to one shake.
                self._lines[following.id] = self._onward(following)
            opened, steps = self._lines[following.id]
            if motion and not (opened or self._decided(motion)):
                continue
            merit = max(opened, step.number), bool(motion), steps[-1].number, following.id
            if merit > best:
                best, line = merit, (opened if motion else merit[0], steps)
        return line[0], (step, *line[1])

    def _possible(self, motion: Motion) -> bool:
        """Whether it stands if all who remain play on after it."""
        step = motion.step
        fewest = 1 if self._tree.trusting else 2
        voted = len(motion.cast) >= step.quorum and len(step.holders - motion.against) >= fewest
        return voted or self._proper(motion)

    def _decided(self, motion: Motion) -> bool:
        """Whether it stands before they have."""
        agreed = motion.carried or motion.against <= self._tree.resigning(motion.step)
        return agreed and self._proper(motion)

    def _proper(self, motion: Motion) -> bool:
        """Whether those who shake after it are entitled to, whatever has been withdrawn since."""
        step, against = motion.step, motion.against
        if against == step.holders:
            return False
        voted = len(motion.cast) >= step.quorum and self.may_stay(step, against)
        return voted or self._resigned(against, step)

    def _resigned(self, keys: frozenset[str], step: Position) -> bool:
        return all(self._tree.resigned.get(key, MAX_LINKS + 2) <= step.number for key in keys)

    def _earned(self, end: Position) -> bool:
        """A game is won by the dice, or once they are dealt, if all who left it had resigned."""
        if end.played_out:
            return True
        gone = (seat for departure in end.record.departures for seat in departure.seats)
        resigned = self._tree.resigned
        willing = all(end.holder(seat) == seat and end.keys[seat] in resigned for seat in gone)
        dealt = any(chain.length for chain in end.record.chains)
        return willing and dealt and end.holders.isdisjoint(resigned)

    def _stop(self) -> Stop | None:
        tree, now = self._tree, self.now
        if self._deserted or now.holders <= tree.resigned.keys():
            return Stop(Cause.DESERTED)
        for seat in now.seats:
            if causes := [c for c in Cause if c in tree.offences.get(now.keys[seat], ())]:
                return Stop(causes[0], now.holder(seat))
        # A vote against everyone else ends the game, for as long as its author has dice.
        played_on = {step.id for step in self.steps if step.shaking}
        endings = [
            (motion.step.number, now.keys.index(key), key in motion.against)
            for motion in self.motions
            for key in motion.cast & now.holders
            if motion.against | {key} == motion.step.holders
            and not self._resigned(motion.against, motion.step)
            and (key in motion.against or motion.shake.id not in played_on)
        ]
        if endings:
            _, seat, crossed = min(endings)
            return Stop(Cause.CROSSED) if crossed else Stop(Cause.ENDED, seat)
        return Stop(Cause.TOO_LONG) if now.number > MAX_LINKS else None
