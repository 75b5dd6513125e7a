"""What `master-2` adds to `master-1`: it reads the table, for one game."""

from functools import cache
from random import Random

import pytest

from liarsdice import Call, Match, Rules, View, bot
from liarsdice.arena import Contest, new_player, play_meeting, turns
from liarsdice.bots import learner
from liarsdice.engine import Record
from liarsdice.games import Player
from liarsdice.play import Session, seats_of
from tests.bots.positions import check_weights
from tests.bots.test_regulars import some_views
from tools.scripts.mindless import starter

MASTER, FIRST = learner("master"), bot("master-1")
OPENING = View.parse("wild-ones 5,5 14456")


@cache
def moves_of(policy, seed="read"):
    played = turns(Match.start("wild-ones", 2, seed), [policy, FIRST.policy])
    return [(turn.view, turn.action) for turn in played if turn.seat == 0]


def departs(memory):
    return MASTER.policy(OPENING, [b"", memory]) != FIRST.policy(OPENING)


def test_with_no_memory_it_is_the_first_master():
    assert bot("master").id == "master-2"
    for view in some_views()[::3]:
        blank = [b""] * len(view.counts)
        assert bot("master").policy(view) == MASTER.policy(view, blank) == FIRST.policy(view)


def test_play_against_a_habit_is_legal_and_sane_under_many_combinations():
    memory = MASTER.learn(b"", moves_of(starter))
    for view in some_views():
        check_weights(view, MASTER.policy(view, [memory] * len(view.counts)))


def test_any_bytes_are_a_memory():
    size, view = len(MASTER.learn(b"", moves_of(starter))), View.parse("spot-on 3,3 125 2x2")
    for length in (1, 2, 3, size, size, size + 1):
        memory = MASTER.learn(Random(length).randbytes(length), [(view, Call.LIAR)])
        assert set(MASTER.policy(view, [memory, b""])) <= set(view.legal_actions())


def test_a_habit_shows_within_one_game():
    for seed in "abcd":
        assert departs(MASTER.learn(b"", moves_of(starter, seed)))


@pytest.mark.parametrize("sound", ["master-1", "hard-2"])
def test_sound_play_meets_balanced_play_even_after_a_habit_put_on_as_bait(sound):
    bait = MASTER.learn(b"", moves_of(starter))
    assert departs(bait)
    for memory in (b"", bait):
        assert not departs(MASTER.learn(memory, moves_of(bot(sound).policy)))


def test_reading_pays_within_one_game():
    new, old = (
        Contest(name, ("tools.scripts.mindless:starter",), Rules()).run(30)
        for name in ("master", "master-1")
    )
    assert new.wins >= old.wins + 6
    assert not new.meetings, "its matches are not related"


def seen_by_the_last_seat(master, *seeds):
    views = []

    def watching(view):
        views.append(view)
        return starter(view)

    for seed in seeds:
        views.clear()
        play_meeting([master, watching], Rules(), [(seed, 0)])
    return views


def test_in_the_arena_it_forgets_each_match():
    fresh = seen_by_the_last_seat(new_player("master"), "b")
    assert seen_by_the_last_seat(new_player("master"), "a", "b") == fresh
    assert seen_by_the_last_seat(FIRST.policy, "b") != fresh


def test_the_arena_and_the_page_play_the_same_game():
    rules, made = Rules.parse("dudo+dice=3+anyone-calls=yes"), []

    class Scribe:
        def policy(self, view, seats):
            return bot("easy").policy(view)

        def on_reveal(self, reveal, decisions):
            made.extend(decision.action for decision in decisions)

    def in_the_page(master):
        players = tuple(map(Player, ("easy-1", master, "medium-1", master)))
        session = Session(Record(rules, 4, "same").start(), seats_of(players, "same"))
        list(session.run())
        return [move.action for table in session._state.finished for move in table.moves]

    others = map(new_player, ("master", "medium", "master"))
    play_meeting([Scribe(), *others], rules, [("same", 0)])
    assert made == in_the_page("master-2") != in_the_page("master-1")
