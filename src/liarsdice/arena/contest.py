"""One player against a table of others, from every seat, on the same dice."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, islice

from liarsdice.arena.meeting import MEETING_MATCHES, play_meeting, remembers
from liarsdice.arena.players import ArenaError, check_plays, new_player
from liarsdice.arena.progress import progress
from liarsdice.arena.score import Score
from liarsdice.arena.workers import results_of
from liarsdice.rules import Rules

MAX_MATCHES = 1_000_000
MAX_JOBS = 60
MAX_SEED_LENGTH = 50


@dataclass(frozen=True, slots=True)
class Contest:
    """A player against one opponent for each other seat, all named as `new_player` takes them."""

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
        return run_all([self], matches, jobs)[0]


@dataclass(frozen=True, slots=True)
class _Meeting:
    """Some of a contest's matches, which go through all the deals once for each seat."""

    contest: Contest
    deals: int
    matches: range

    def play(self) -> list[bool]:
        contest = self.contest
        players = [new_player(name) for name in (contest.player, *contest.opponents)]
        laps = (divmod(match, self.deals) for match in self.matches)
        deals = [(f"{contest.seed}-{deal}", (lap + deal) % contest.seats) for lap, deal in laps]
        return play_meeting(players, contest.rules, deals)


def run_all(contests: Sequence[Contest], matches: int, jobs: int = 1) -> list[Score]:
    """The score of each contest, from one set of processes."""
    if not 1 <= matches <= MAX_MATCHES:
        raise ArenaError(f"matches run from 1 to {MAX_MATCHES:,}, not {matches:,}")
    if not 1 <= jobs <= MAX_JOBS:
        raise ArenaError(f"jobs run from 1 to {MAX_JOBS}, not {jobs}")
    for contest in contests:
        check_seed(contest.seed)
        for name in (contest.player, *contest.opponents):
            check_plays(name, contest.rules)
    watched = [_is_watched(contest) for contest in contests]
    plans = [_meetings(contest, matches) for contest in contests]
    meetings = list(chain(*plans))
    with results_of(_Meeting.play, meetings, min(jobs, len(meetings))) as results:
        played = iter(list(progress(results, len(meetings))))
    return [
        _score(contest.seats, list(islice(played, len(plan))), related=related)
        for contest, plan, related in zip(contests, plans, watched, strict=True)
    ]


def check_seed(seed: str) -> None:
    """Refuse a seed that leaves no room for the number of a deal."""
    if not (0 < len(seed) <= MAX_SEED_LENGTH and seed.isprintable()):
        raise ArenaError(f"a seed is 1 to {MAX_SEED_LENGTH} printable characters")


def _is_watched(contest: Contest) -> bool:
    players = [new_player(name) for name in (contest.player, *contest.opponents)]
    return any(map(remembers, players))


def _meetings(contest: Contest, matches: int) -> list[_Meeting]:
    deals = -(-matches // contest.seats)
    # No longer than a lap of the deals, so that nobody meets dice that they have seen.
    length = min(MEETING_MATCHES, deals)
    every = range(deals * contest.seats)
    return [_Meeting(contest, deals, every[first : first + length]) for first in every[::length]]


def _score(seats: int, meetings: list[list[bool]], *, related: bool) -> Score:
    wins = list(chain(*meetings))
    deals = len(wins) // seats
    by_deal = tuple(sum(wins[deal::deals]) for deal in range(deals))
    return Score(seats, by_deal, Score.of_meetings(meetings).meetings if related else ())
