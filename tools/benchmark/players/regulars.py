"""The reports on the regulars."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, product
from random import Random
from statistics import fmean

from liarsdice import Rules
from liarsdice.arena import MEETING_MATCHES, Score
from liarsdice.bots import REGULARS, level_of
from tools.benchmark.players.meetings import TUNING, Meeting, play_all
from tools.benchmark.players.styles import SIGNS, signs_of
from tools.benchmark.reports import MAIN_RULES, WORLD_RULES, Effort, Rows
from tools.scripts.tricks import NAMED, OPPOSITES

_COMPARED = ("zora", "master-1")
_HEADS = [f"{level_of(name).title()}, `{rules}`" for rules in MAIN_RULES for name in _COMPARED]
_FIRST_MATCHES = 3
_Tables = tuple[tuple[str, ...], ...]


class _Trial:
    """Zora and Master on the same dice, under both rules, in some meetings with each line-up."""

    def __init__(self, line_ups: Sequence[_Tables], meetings: int, effort: Effort) -> None:
        matches = max(min(effort.matches(meetings * MEETING_MATCHES), MEETING_MATCHES), 2)
        every = [
            Meeting(name, rules, tables, number, matches)
            for rules in MAIN_RULES
            for name in _COMPARED
            for tables in line_ups
            for number in range(effort.matches(meetings))
        ]
        self._wins = play_all(every, effort.jobs)

    def scores(self, line_ups: Sequence[_Tables], part: slice = slice(None)) -> list[str]:
        """A cell for each of `_HEADS`, over some of each meeting's matches."""

        def score(name: str, rules: str) -> Score:
            chosen = [m for m in self._wins if m[:2] == (name, rules) and m.tables in line_ups]
            return Score.of_meetings([self._wins[meeting][part] for meeting in chosen])

        return [str(score(name, rules)) for rules in MAIN_RULES for name in _COMPARED]


def styles(effort: Effort) -> Rows:
    """How often each regular shows each sign."""
    yield ["Rules", "Regular", *(sign[0].upper() + sign[1:] for sign in SIGNS)]
    for rules, name in product(("wild-ones", *WORLD_RULES), REGULARS):
        seen = signs_of(name, Rules.parse(rules), effort.matches(200))
        shares = (f"{fmean(seen[sign]):.0%}" if seen[sign] else "–" for sign in SIGNS)
        yield [f"`{rules}`", name.title(), *shares]


def ladder(effort: Effort) -> Rows:
    """Each regular against the one below, and the ends of the ladder against levels."""
    return _ladder(MAIN_RULES, 1000, effort)


def ladder_world(effort: Effort) -> Rows:
    """The same in Bluff, Chinese dice and a game with lives."""
    return _ladder(WORLD_RULES, 200, effort)


def _ladder(games: Sequence[str], duels: int, effort: Effort) -> Rows:
    yield ["Player", "Against", *(f"`{rules}`" for rules in games)]
    for below, name in [("easy", "finch"), *pairwise(REGULARS), ("master-1", "zora")]:
        scores = [effort.score(name, below, rules, 2, duels) for rules in games]
        yield [name.title(), level_of(below).title(), *scores]


def _duels(names: Iterable[str], effort: Effort) -> Rows:
    line_ups = {name: ((name,),) for name in names}
    every = list(line_ups.values())
    trial = _Trial(every, 8, effort)
    yield ["Against", *_HEADS]
    yield ["All, first 20 matches", *trial.scores(every)]
    yield ["All, first 3 matches", *trial.scores(every, slice(_FIRST_MATCHES))]
    for name, tables in line_ups.items():
        yield [f"`{name}`", *trial.scores([tables])]


def zora_tricks(effort: Effort) -> Rows:
    """Against tricks that no regular was tuned on."""
    return _duels(NAMED, effort)


def zora_tuning(effort: Effort) -> Rows:
    """Against the counters to tune a new learner on."""
    return _duels(TUNING, effort)


def zora_switches(effort: Effort) -> Rows:
    """Against a player who changes to the opposite trick halfway."""
    pairs = {pair: [(pair[:1], pair[1:]), (pair[1:], pair[:1])] for pair in OPPOSITES}
    trial = _Trial([tables for both in pairs.values() for tables in both], 3, effort)
    yield ["Between", *_HEADS]
    for (first, second), both in pairs.items():
        yield [f"`{first}` and `{second}`", *trial.scores(both)]


def zora_crowds(effort: Effort) -> Rows:
    """At a table of four, with three tricks drawn at random for each meeting."""
    random = Random(1)
    line_ups = [(tuple(random.sample(list(NAMED), 3)),) for _ in range(effort.matches(24))]
    yield _HEADS
    yield _Trial(line_ups, 1, effort._replace(scale=min(effort.scale, 1))).scores(line_ups)


REPORTS = (styles, ladder, ladder_world, zora_tricks, zora_switches, zora_crowds, zora_tuning)
