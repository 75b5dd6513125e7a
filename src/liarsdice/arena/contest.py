"""One player against a table of others, from every seat, on the same dice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from liarsdice.arena.players import ArenaError, Policy, load
from liarsdice.arena.progress import progress
from liarsdice.arena.score import Score
from liarsdice.arena.workers import results_of
from liarsdice.engine import Match, choose
from liarsdice.rules import Action, Rules, View

MAX_MATCHES = 1_000_000
MAX_JOBS = 60
MAX_SEED_LENGTH = 50
_DEALS_A_BATCH = 10


class Turn(NamedTuple):
    """What a seat saw, what it did, and the match that followed."""

    seat: int
    view: View
    action: Action
    after: Match


def turns(match: Match, policies: Sequence[Policy]) -> Iterator[Turn]:
    """Play a match out with one policy for each seat, drawing choices just as the page does."""
    while match.winner is None:
        seat, view = match.turn, match.view()
        action = choose(match.seed, match.round_number, view, policies[seat](view))
        match = match.play(action)
        yield Turn(seat, view, action, match)


@dataclass(frozen=True, slots=True)
class Contest:
    """A player against one opponent for each other seat, all named as `load` takes them."""

    player: str
    opponents: tuple[str, ...]
    rules: Rules
    seed: str = "arena"

    @property
    def seats(self) -> int:
        """The size of the table."""
        return 1 + len(self.opponents)

    def run(self, matches: int, jobs: int = 1) -> Score:
        """Play `matches`, rounded up to whole deals. The score does not depend on `jobs`."""
        self._check(matches, jobs)
        deals = range(-(-matches // self.seats))
        batches = [deals[first : first + _DEALS_A_BATCH] for first in deals[::_DEALS_A_BATCH]]
        with results_of(self._play, batches, min(jobs, len(batches))) as results:
            played = progress(results, len(batches))
            return Score(self.seats, tuple(wins for batch in played for wins in batch))

    def _check(self, matches: int, jobs: int) -> None:
        if not 1 <= matches <= MAX_MATCHES:
            raise ArenaError(f"matches run from 1 to {MAX_MATCHES:,}, not {matches:,}")
        if not 1 <= jobs <= MAX_JOBS:
            raise ArenaError(f"jobs run from 1 to {MAX_JOBS}, not {jobs}")
        if not (0 < len(self.seed) <= MAX_SEED_LENGTH and self.seed.isprintable()):
            raise ArenaError(f"a seed is 1 to {MAX_SEED_LENGTH} printable characters")
        for name in (self.player, *self.opponents):
            load(name)

    def _play(self, deals: range) -> list[int]:
        return [sum(self._wins(deal, seat) for seat in range(self.seats)) for deal in deals]

    def _wins(self, deal: int, seat: int) -> bool:
        names = (self.player, *self.opponents)
        policies = [load(names[other - seat]) for other in range(self.seats)]
        start = Match.start(self.rules, self.seats, f"{self.seed}-{deal}")
        # Once the player is out, the rest of the match cannot change the result.
        return all(turn.after.hands[seat] for turn in turns(start, policies))
