"""The reports on Easy, Medium and Hard."""

import time
from statistics import fmean

from liarsdice import Match, Rules, bot
from liarsdice.arena import turns
from tools.benchmark.players.manners import SIGNS, manners_of
from tools.benchmark.reports import GAMES, MAIN_RULES, WORLD_RULES, Effort, Rows

LEVELS = ("easy", "medium", "hard")
MATCHES = {
    "wild-ones": 2000,
    "spot-on": 2000,
    "dudo": 1000,
    "pub": 1000,
    "dudo+anyone-calls=yes": 400,
    "pub+ones=wild-high+exact=spot-on+dice=3": 400,
    **dict.fromkeys(WORLD_RULES, 300),
}
COUNTERS = (
    "honest_counter",
    "bold_counter",
    "threshold_caller",
    "bid_reader",
    "bluffer",
    "follower",
)
MINDLESS = ("always_calls", "never_calls", "least_raise")
_MEASURED = (*MAIN_RULES, *WORLD_RULES)


def levels(effort: Effort) -> Rows:
    """Each level against the one below."""
    yield [
        "Rules",
        "Matches",
        "Medium, 3 Easy",
        "Medium, 1 Easy",
        "Hard, 3 Medium",
        "Hard, 1 Medium",
    ]
    pairs = [("medium", "easy"), ("hard", "medium")]
    for rules, matches in MATCHES.items():
        scores = [effort.score(*pair, rules, seats, matches) for pair in pairs for seats in (4, 2)]
        yield [f"`{rules}`", f"{effort.matches(matches):,}", *scores]


def hard(effort: Effort) -> Rows:
    """Hard against its first version, and against Master."""
    tables = [(opponent, seats) for opponent in ("hard-1", "master-1") for seats in (4, 2)]
    yield ["Rules", *(f"{seats - 1} `{opponent}`" for opponent, seats in tables)]
    for rules in GAMES:
        yield [f"`{rules}`", *(effort.score("hard", o, rules, s, 1000) for o, s in tables)]


def counters(effort: Effort) -> Rows:
    """Medium and Hard against the named odds counters."""
    tables = [(rules, seats) for rules in _MEASURED for seats in (4, 2)]
    yield ["Level", "Against", *(f"{seats - 1}, `{rules}`" for rules, seats in tables)]
    for level in LEVELS[1:]:
        for name in COUNTERS:
            counter = f"tools.scripts.counters:{name}"
            scores = [effort.score(level, counter, *table, 300) for table in tables]
            yield [level.title(), f"`{name}`", *scores]


def mindless(effort: Effort) -> Rows:
    """Strategies that take no thought, against three Medium."""
    yield ["Strategy", *(f"`{rules}`" for rules in _MEASURED)]
    for name in MINDLESS:
        script = f"tools.scripts.mindless:{name}"
        scores = [effort.score(script, "medium", rules, 4, 600) for rules in _MEASURED]
        yield [f"`{name}`", *scores]


def manners(effort: Effort) -> Rows:
    """How each level plays."""
    yield ["Rules", "Level", *(sign.capitalize() for sign in SIGNS)]
    for rules in (*_MEASURED, "dudo"):
        for level in LEVELS:
            tally = manners_of(level, Rules.parse(rules), effort.matches(300))
            shares = [f"{fmean(tally[sign]):.0%}" if tally[sign] else "–" for sign in SIGNS]
            yield [f"`{rules}`", level.title(), *shares]


def speed(effort: Effort) -> Rows:
    """Processor time for a decision, over the positions of four-seat matches."""
    yield ["Level", "Mean", "99th percentile"]
    views = [
        turn.view
        for rules in _MEASURED
        for number in range(effort.matches(15))
        for turn in turns(Match.start(rules, 4, f"speed-{number}"), [bot("medium").policy] * 4)
    ]
    for level in LEVELS:
        policy, times = bot(level).policy, []
        for view in views:
            start = time.process_time()
            policy(view)
            times.append((time.process_time() - start) * 1000)
        slow = sorted(times)[len(times) * 99 // 100]
        yield [level.title(), f"{fmean(times):.2f} ms", f"{slow:.2f} ms"]


REPORTS = (levels, hard, counters, mindless, manners, speed)
