"""Computer players against scripts, in meetings that begin with no memory."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from liarsdice import Rules
from liarsdice.arena import MEETING_MATCHES, Policy, new_player, play_meeting, progress
from liarsdice.arena.workers import results_of
from tools.scripts.counters import random_counter
from tools.scripts.mindless import starter
from tools.scripts.tricks import NAMED

TUNING = {f"counter-{number}": random_counter(Random(number)) for number in range(16)}
_POLICIES: Mapping[str, Policy] = {
    "starter": starter,
    **{name: trick.policy for name, trick in NAMED.items()},
    **TUNING,
}


class Meeting(NamedTuple):
    """Matches against some scripts. Its dice do not depend on who the player is."""

    player: str
    rules: str
    tables: tuple[tuple[str, ...], ...]
    """The scripts in the other seats. Each table has an equal part of the matches, in turn."""
    number: int
    matches: int = MEETING_MATCHES

    def play(self) -> list[bool]:
        """Whether the player wins each match."""
        player, each, wins = new_player(self.player), self.matches // len(self.tables), []
        for part, scripts in enumerate(self.tables):
            table = [player, *(_POLICIES[name] for name in scripts)]
            deals = [
                (f"{'+'.join(scripts)}-{self.number}-{n}", (self.number + n) % len(table))
                for n in range(part * each, (part + 1) * each)
            ]
            wins += play_meeting(table, Rules.parse(self.rules), deals)
        return wins


def play_all(meetings: Sequence[Meeting], jobs: int) -> dict[Meeting, list[bool]]:
    """The wins in each meeting."""
    with results_of(Meeting.play, meetings, jobs) as results:
        return dict(zip(meetings, progress(results, len(meetings)), strict=True))
