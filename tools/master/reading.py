"""Print how well Master reads a table: `python -m tools.master.reading [TABLE ...]`."""

from collections.abc import Iterable
from itertools import chain, product

from liarsdice.arena import MEETING_MATCHES, Score
from tools.bots.habits import NAMED
from tools.bots.tables import MAIN_RULES, Effort, Rows, print_tables
from tools.regulars.meetings import TUNING, Meeting, play_all
from tools.regulars.report import page_rows

_COMPARED = ("master-2", "hard-2")
_HELD_OUT = (*NAMED, "starter")


def _against(habits: Iterable[str], rules: str, duels: int, effort: Effort) -> Rows:
    """Each habit fills the other seats. Four seats play half as many matches as two."""
    columns = list(product((2, 4), _COMPARED))
    cells = {
        (habit, seats, level): [
            Meeting(level, rules, ((habit,) * (seats - 1),), number, min(matches, MEETING_MATCHES))
            for matches in [effort.matches(2 * duels // seats)]
            for number in range(-(-matches // MEETING_MATCHES))
        ]
        for habit, (seats, level) in product(habits, columns)
    }
    wins = play_all(list(chain(*cells.values())), effort.jobs)

    def scores(*names: str) -> Iterable[str]:
        for column in columns:
            meetings = chain(*(cells[name, *column] for name in names))
            # Neither level carries anything from one match to the next.
            yield str(Score(1, tuple(int(won) for each in meetings for won in wins[each])))

    names = list(dict.fromkeys(habit for habit, _, _ in cells))
    yield [f"Against, `{rules}`", *(f"`{level}`, {seats} seats" for seats, level in columns)]
    yield ["All", *scores(*names)]
    for name in names:
        yield [f"`{name}`", *scores(name)]


def habits(effort: Effort) -> Rows:
    """Against habits that `master-2` was not tuned on."""
    return _against(_HELD_OUT, "wild-ones", 400, effort)


def spot_on(effort: Effort) -> Rows:
    """The same, with plain 1s and Spot On!"""
    return _against(_HELD_OUT, "spot-on", 40, effort)


def tuning(effort: Effort) -> Rows:
    """Against the habits to tune on."""
    return _against(TUNING, "wild-ones", 200, effort)


def levels(effort: Effort) -> Rows:
    """Against Hard, and its own first version."""
    yield ["Against", "Matches", *(f"`{rules}`" for rules in MAIN_RULES)]
    for opponent, seats, matches in (
        ("master-1", 2, 3000),
        ("master-1", 4, 600),
        ("hard-2", 2, 1500),
    ):
        scores = [effort.score("master-2", opponent, r, seats, matches) for r in MAIN_RULES]
        yield [f"{seats - 1} `{opponent}`", f"{effort.matches(matches):,}", *scores]


def page(effort: Effort) -> Rows:
    """Decision times in Chromium, and how many decisions differ from CPython's."""
    return page_rows(["master-2"], "master-2")


TABLES = (habits, spot_on, levels, page, tuning)


def main(arguments: list[str] | None = None) -> None:
    """Print the tables named, or all of them."""
    print_tables("Measure how well Master reads a table.", TABLES, arguments)


if __name__ == "__main__":
    main()
