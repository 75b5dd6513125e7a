"""Computer players against scripted habits, in meetings that begin with no memory."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from liarsdice import Rules
from liarsdice.arena import MEETING_MATCHES, Policy, new_player, play_meeting, progress
from liarsdice.arena.workers import results_of
from tools.bots.habits import NAMED
from tools.bots.sparring import starter
from tools.regulars.tuning_habits import TuningHabit

TUNING = {f"tuning-{number}": TuningHabit.drawn(number) for number in range(16)}
_POLICIES: Mapping[str, Policy] = {
    "starter": starter,
    **{name: habit.policy for name, habit in {**NAMED, **TUNING}.items()},
}


class Meeting(NamedTuple):
    """Matches against some habits. Its dice do not depend on who the player is."""

    player: str
    rules: str
    tables: tuple[tuple[str, ...], ...]
    """The habits in the other seats. Each table has an equal part of the matches, in turn."""
    number: int
    matches: int = MEETING_MATCHES

    def play(self) -> list[bool]:
        """Whether the player wins each match."""
        player, each, wins = new_player(self.player), self.matches // len(self.tables), []
        for part, habits in enumerate(self.tables):
            table = [player, *(_POLICIES[name] for name in habits)]
            deals = [
                (f"{'+'.join(habits)}-{self.number}-{n}", (self.number + n) % len(table))
                for n in range(part * each, (part + 1) * each)
            ]
            wins += play_meeting(table, Rules.parse(self.rules), deals)
        return wins


def play_all(meetings: Sequence[Meeting], jobs: int) -> dict[Meeting, list[bool]]:
    """The wins in each meeting."""
    with results_of(Meeting.play, meetings, jobs) as results:
        return dict(zip(meetings, progress(results, len(meetings)), strict=True))
