"""The reports on Master."""

from collections.abc import Iterable
from itertools import chain, product

from liarsdice.arena import MEETING_MATCHES, Score
from tools.benchmark.players.levels import COUNTERS
from tools.benchmark.players.meetings import TUNING, Meeting, play_all
from tools.benchmark.reports import GAMES, MAIN_RULES, WORLD_RULES, Effort, Rows
from tools.scripts.tricks import NAMED

_COMPARED = ("master-2", "hard-2")
_HELD_OUT = (*NAMED, "starter")
# The opponent, the seats, and the matches under each game.
_CONTESTS = (
    ("hard-1", 4, 4000),
    ("medium", 4, 4000),
    ("hard-1", 2, 4000),
    ("hard-1", 3, 600),
    ("hard-1", 5, 600),
    ("hard-1", 6, 600),
)


def _against(scripts: Iterable[str], rules: str, duels: int, effort: Effort) -> Rows:
    """Each script fills the other seats. Four seats play half as many matches as two."""
    columns = list(product((2, 4), _COMPARED))
    cells = {
        (script, seats, level): [
            Meeting(level, rules, ((script,) * (seats - 1),), number, min(matches, MEETING_MATCHES))
            for matches in [effort.matches(2 * duels // seats)]
            for number in range(-(-matches // MEETING_MATCHES))
        ]
        for script, (seats, level) in product(scripts, columns)
    }
    wins = play_all(list(chain(*cells.values())), effort.jobs)

    def scores(*names: str) -> Iterable[str]:
        for column in columns:
            meetings = chain(*(cells[name, *column] for name in names))
            # Neither level carries anything from one match to the next.
            yield str(Score(1, tuple(int(won) for each in meetings for won in wins[each])))

    names = list(dict.fromkeys(script for script, _, _ in cells))
    yield [f"Against, `{rules}`", *(f"`{level}`, {seats} seats" for seats, level in columns)]
    yield ["All", *scores(*names)]
    for name in names:
        yield [f"`{name}`", *scores(name)]


def master_tricks(effort: Effort) -> Rows:
    """Against tricks that `master-2` was not tuned on."""
    return _against(_HELD_OUT, "wild-ones", 400, effort)


def master_spot_on(effort: Effort) -> Rows:
    """The same, with plain 1s and Spot On!"""
    return _against(_HELD_OUT, "spot-on", 40, effort)


def master_tuning(effort: Effort) -> Rows:
    """Against the counters to tune on."""
    return _against(TUNING, "wild-ones", 200, effort)


def master_levels(effort: Effort) -> Rows:
    """Against Hard, and its own first version."""
    yield ["Against", "Matches", *(f"`{rules}`" for rules in MAIN_RULES)]
    for opponent, seats, matches in (
        ("master-1", 2, 3000),
        ("master-1", 4, 600),
        ("hard-2", 2, 1500),
    ):
        scores = [effort.score("master-2", opponent, r, seats, matches) for r in MAIN_RULES]
        yield [f"{seats - 1} `{opponent}`", f"{effort.matches(matches):,}", *scores]


def master_world(effort: Effort) -> Rows:
    """In Bluff, Chinese dice and a game with lives: against Hard, and against three counters."""
    counters = [(f"tools.scripts.counters:{name}", 4, 300) for name in COUNTERS]
    yield ["Against", "Matches", *(f"`{rules}`" for rules in WORLD_RULES)]
    for opponent, seats, matches in (("hard-2", 2, 1000), ("hard-2", 4, 600), *counters):
        scores = [effort.score("master-2", opponent, r, seats, matches) for r in WORLD_RULES]
        name = opponent.rpartition(":")[2]
        yield [f"{seats - 1} `{name}`", f"{effort.matches(matches):,}", *scores]


def balanced(effort: Effort) -> Rows:
    """`master-1` against levels that it never trained against."""
    yield ["Against", "Even", "Matches", *(f"`{rules}`" for rules in GAMES)]
    for opponent, seats, matches in _CONTESTS:
        scores = [effort.score("master-1", opponent, rules, seats, matches) for rules in GAMES]
        played = f"{effort.matches(matches):,}"
        yield [f"{seats - 1} `{opponent}`", f"{1 / seats:.0%}", played, *scores]


REPORTS = (master_tricks, master_spot_on, master_levels, master_world, master_tuning, balanced)
