"""Five a day, through what is shown and pressed."""

from datetime import date, timedelta

import pytest

from liarsdice.features.practice.lines import Answer
from liarsdice.features.practice.public.answered import keep_five
from liarsdice.review import puzzles
from liarsdice.review.puzzles import FIVE, numbers_on, puzzle
from liarsdice.rules import Bid, Call
from liarsdice.ui.board_address import board_address
from liarsdice.ui.messages import Copy, Refresh
from tests.ui.answering import answer, marks, take, wrong_move
from tests.ui.driver import TODAY, WORDS, FakeClock, Tab, backup_of, restored

TOMORROW = TODAY + timedelta(1)


def five_on(day):
    return [puzzle(FIVE, number) for number in numbers_on(day)]


def test_it_is_played_explained_scored_and_shared():
    tab = Tab("five")
    for number, (view, answers) in enumerate(five_on(TODAY)):
        assert (tuple(tab.hand), tab.standing) == (view.hand, view.standing)
        assert f"{number + 1} of 5" in tab.text(css="titles")
        assert len(tab.find(css="dice")) == 1
        assert not tab.find(css="reasons")
        move = answer(tab, puzzle(FIVE, numbers_on(TODAY)[number]), right=number != 2)
        assert tab.text(css="marked").startswith("Right" if number != 2 else "Not this time")
        if isinstance(answers[0], Bid):
            assert WORDS(answers[0]) in tab.text(css="marked")
        assert tab.text(css="why")
        assert tab.control("Analyse").attributes["href"] == f"#{board_address(view, move)}"
        tab.click("Next position" if number < 4 else "See your score")
    assert "4 of 5 right" in tab.text()
    tab.click("Copy")
    assert [effect.text for effect in tab.effects if isinstance(effect, Copy)] == [
        "Liar's Dice, Five a day 2026-12-25: 4/5\n✅✅🟥✅✅\nhttps://dice.example/#five/2026-12-25"
    ]
    assert (tab.address, tab.control("Today’s five")) == ("five", None)


def test_every_equally_good_answer_counts_and_names_the_others():
    day = next(d for n in range(99) if len(five_on(d := TODAY + timedelta(n))[0].answers) > 1)
    answers = five_on(day)[0].answers
    for move in answers:
        tab = Tab("five", clock=FakeClock(day))
        tab.bid(move)
        assert marks(tab)[0] == "right"
        others = [WORDS(other) for other in answers if other != move]
        assert all(other in tab.text(css="note").lower() for other in others)


def test_an_answer_survives_a_reload_and_cannot_be_taken_again():
    tab = Tab("five")
    answer(tab, five_on(TODAY)[0], right=False)
    explained = tab.text()
    assert tab.reload().text() == explained
    for address in ("five", f"five/{TODAY}", f"five/{TODAY}/2", f"five/{TODAY}/5"):
        tab = Tab(address, tab.storage)
        assert "2 of 5" in tab.text(css="titles")
        assert marks(tab) == ["wrong", *["open"] * 4]


def test_the_first_tab_to_answer_counts():
    first = Tab("five")
    second, third = first.reload(), first.reload()
    answer(first, five_on(TODAY)[0], right=False)
    answer(second, five_on(TODAY)[0], right=True)
    assert second.text() == first.text()
    third.send(Refresh(True))
    assert "2 of 5" in third.text(css="titles")


def test_a_finished_five_leads_back_to_each_explanation():
    tab = take(Tab("five"), five_on(TODAY), "11011")
    tab.click("Position 3: missed")
    assert tab.text(css="marked").startswith("Not this time")
    tab.click("Back")
    assert "4 of 5 right" in tab.text()


def test_a_five_begun_before_midnight_is_finished_after_it():
    tab = take(Tab("five"), five_on(TODAY), "10")
    tab.clock.day = TOMORROW
    tab.send(Refresh(True))
    tab = take(tab.reload(), five_on(TODAY)[2:], "111")
    assert "2026-12-25: 4/5" in tab.shared
    tab.click("Today’s five are ready")
    assert (tab.address, tuple(tab.hand)) == ("five", five_on(TOMORROW)[0].view.hand)
    assert marks(tab) == ["open"] * 5


def test_an_untouched_five_moves_on_at_midnight_unless_its_date_was_asked_for():
    clock = FakeClock()
    tabs = Tab("five", clock=clock), Tab(f"five/{TODAY}", clock=clock)
    clock.day = TOMORROW
    for tab, day in zip(tabs, (TOMORROW, TODAY), strict=True):
        tab.send(Refresh(True))
        view = five_on(day)[0].view
        assert (tuple(tab.hand), tab.standing) == (view.hand, view.standing)


@pytest.mark.parametrize("day", [date(2000, 1, 1), date(2028, 2, 29), date(2099, 12, 31)])
def test_any_date_opens_without_a_wait(day):
    tab = Tab("drills", clock=FakeClock(day))
    tab.patient = False
    tab.go("five")
    assert tab.control("Liar!")


@pytest.mark.parametrize(
    ("address", "said"),
    [
        (f"five/{TOMORROW}", "not out yet"),
        ("five/2026-02-30", "Write the date like"),
        (f"five/{TODAY}/6", "no such page"),
        ("five/2024-12-26", "began on 1 Dec"),
        ("drills/ones/score3", "no such page"),
        ("drills/calling/junk", "no such page"),
        ("drills/poker", "no such page"),
    ],
)
def test_an_address_that_leads_nowhere_says_why(address, said):
    assert said in Tab(address).text()


def test_a_restore_adds_answers_but_replaces_none():
    here = take(Tab("five"), five_on(TODAY), "00")
    there = take(Tab("five"), five_on(TODAY), "11111")
    restored(here, backup_of(there))
    assert "3 of 5 right" in here.reload().text()


def test_the_frozen_answer_decides_even_if_the_review_disagrees(monkeypatch):
    view, answers = found = five_on(TODAY)[0]
    frozen = wrong_move(found)
    monkeypatch.setattr(puzzles, "puzzle", lambda *_: puzzles.Puzzle(view, (frozen,)))
    tab = Tab("five")
    answer(tab, puzzles.Puzzle(view, answers), right=True)
    assert marks(tab)[0] == "wrong"
    assert "ahead in trials" in tab.text(css="why")


def test_it_can_be_played_by_keyboard_and_is_read_out():
    tab = Tab("five")
    for _ in range(5):
        tab.key("l")
        assert tab.text(css="decisive") in tab.announced[-1]
        tab.key("Enter")
    assert tab.announced[-1].endswith("of 5 right")


@pytest.mark.parametrize("page", ["https://dice.example/", "http://localhost:8000/"])
def test_a_shared_line_opens_the_same_five_for_a_friend(page):
    shared = take(Tab("five", page=page), five_on(TODAY), "10101").shared
    friend = Tab("open", clock=FakeClock(TOMORROW))
    friend.click("Open", shared)
    assert "25 Dec 2026 · 1 of 5" in friend.text(css="titles")
    answer(friend, five_on(TODAY)[0], right=True)


def test_a_stored_move_that_is_not_legal_is_said_and_the_rest_goes_on():
    tab = Tab()
    keep_five(tab.store, TODAY, (Answer(Call.CALZA, True),))
    tab.go(f"five/{TODAY}/1")
    assert "does not fit" in tab.text()
    tab.go("five")
    answer(tab, five_on(TODAY)[1], right=True)
