"""Points, ranks, champions and head-to-head records."""

from liarsdice.features.league.lines import Entry
from liarsdice.features.league.scoring import champions, meetings, ranks, tallies, total
from liarsdice.games.result import REVIEW


def week(**places):
    """Each row's places as digits, with `-` for a missed day. Skill is the name's length."""
    return [
        {
            row: Entry(row, "", place=int(p), review=REVIEW, skill=len(row))
            for row, p in day
            if p != "-"
        }
        for day in zip(*([(row, p) for p in text] for row, text in places.items()), strict=True)
    ]


def points(days):
    return {row: tally.points for row, tally in tallies(days).items()}


def test_one_missed_day_costs_nothing_even_in_the_middle_of_a_week():
    assert points(week(a="1111111", b="111-111", c="11--111")) == {"a": 24, "b": 24, "c": 20}
    assert points(week(a="122", b="1-2")) == {"a": 7, "b": 7}


def test_a_day_that_nobody_played_does_not_use_up_the_dropped_day():
    assert points(week(a="--222", b="--2-2")) == {"a": 6, "b": 6}


def test_skill_breaks_ties_and_never_beats_points():
    days = week(a="1", bbb="2", cccc="2", ddd="2")
    assert points(days) == {"a": 4, "bbb": 3, "cccc": 3, "ddd": 3}
    assert list(ranks(tallies(days)).items()) == [("a", 1), ("cccc", 2), ("bbb", 3), ("ddd", 3)]


def test_all_time_adds_up_the_weeks():
    weeks = tallies(week(a="14", b="22")), tallies(week(b="3"))
    assert {row: t[:2] for row, t in total(weeks).items()} == {"a": (4, 2), "b": (5, 3)}


def test_a_champion_needs_a_rival_and_waits_for_a_tie_to_be_broken():
    assert champions(week(a="11")) == []
    assert champions(week(a="1", b="1", c="2")) == ["a", "b"]
    (day,) = week(a="1", bb="1")
    assert champions([day]) == ["bb"]
    assert champions([day | {"a": day["a"]._replace(review=REVIEW - 1)}]) is None
    assert champions([day | {"c": Entry("c", "")}]) is None


def test_a_record_counts_the_days_that_both_played():
    found = meetings(week(me="123-", bo="2211", sam="1-41"), "me")
    assert found == {("bo", 1): 1, ("bo", 0): 1, ("bo", -1): 1, ("sam", 0): 1, ("sam", 1): 1}
