import io
from random import Random

import pytest

from liarsdice import Match, Rules, bot
from liarsdice.arena import Contest, Score, progress, turns

SHORT = Rules.parse("wild-ones+dice=2")


def test_equal_players_win_exactly_one_match_of_each_deal():
    assert Contest("medium", ("medium",) * 3, SHORT).run(40).wins_by_deal == (1,) * 10


def test_the_score_is_that_of_whole_matches_with_the_table_rotated():
    names, wins = ["medium", "easy", "hard"], []
    for deal in range(12):
        wins.append(0)
        for seat, table in enumerate([names, names[2:] + names[:2], names[1:] + names[:1]]):
            start = Match.start(SHORT, 3, f"mine-{deal}")
            *_, last = turns(start, [bot(name).policy for name in table])
            wins[-1] += last.after.winner == seat
    assert Contest("medium", ("easy", "hard"), SHORT, "mine").run(34) == Score(3, tuple(wins))


def test_the_score_does_not_depend_on_the_processes():
    contest = Contest("medium", ("easy",), SHORT)
    assert contest.run(50, jobs=2) == contest.run(50, jobs=1)


def test_no_wins_at_all_still_has_a_wide_interval():
    assert Score(2, (0,) * 5).interval == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize("alike", [0, 1])
def test_the_interval_covers_the_truth_however_alike_a_deals_matches_are(alike):
    random = Random(1)

    def deal():
        wins = [random.random() < 0.3 for _ in range(4)]
        return 4 * wins[0] if alike else sum(wins)

    intervals = [Score(4, tuple(deal() for _ in range(80))).interval for _ in range(500)]
    assert 0.92 < sum(low < 0.3 < high for low, high in intervals) / 500 < 0.98


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_shows_only_on_a_terminal(monkeypatch, terminal):
    screen = io.StringIO()
    screen.isatty = lambda: terminal
    monkeypatch.setattr("sys.stderr", screen)
    assert list(progress("ab", 2)) == ["a", "b"]
    assert ("50%" in screen.getvalue()) == terminal == bool(screen.getvalue())
