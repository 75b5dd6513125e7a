"""The page of what the learners have noticed."""

import pytest

from liarsdice.features.noticed.findings import topic_fields
from liarsdice.features.noticed.tally import Habit, Tally
from liarsdice.games import Player
from liarsdice.play.seats import ComputerSeat
from liarsdice.rules import Bid, Call
from liarsdice.ui.messages import Refresh
from tests.ui.driver import WORDS, Tab, seeds, text_of
from tests.ui.ladder import climb


@pytest.fixture(autouse=True)
def learners_who_call_every_bid(monkeypatch):
    def answer(_, sight):
        return Call.LIAR if sight.table.moves else Bid(1, 2)

    monkeypatch.setattr(ComputerSeat, "answer", answer)


def lose(tab, dice=5):
    """Lose a duel by bidding 6s that are not there. Returns the hands that the player opened on."""
    tab.sit(f"spot-on+dice={dice}", Player(), Player("zora-1"))
    opened = []
    while tab.phase != "over":
        if tab.phase == "your-turn":
            opened += [tab.hand] * (tab.standing is None)
            tab.bid(Bid(tab.match.now.total, 6))
        tab.step()
    return opened


def rows(tab, topic):
    (panel,) = (node for node in tab.find(css="panel") if text_of(node).startswith(topic))
    return [text_of(row.children[-1]) for row in panel.children[-1].children]


def test_settings_lead_to_an_empty_page_that_other_opponents_do_not_fill():
    tab = Tab("play/pub/easy").call_everything()
    tab.go("settings")
    tab.click("What the regulars have noticed")
    assert "know nothing about you yet" in tab.text()
    assert tab.control("Meet the regulars")
    assert not tab.control("Erase")


def test_the_counts_are_exact_and_a_habit_is_named_only_from_enough_cases():
    tab = Tab(token=seeds(1))
    opened = lose(tab)
    tab.go("noticed")
    assert "From one game" in tab.text()
    assert tab.text().count("Too few to say") == 4
    assert not tab.find(css="finding")
    opened += lose(tab) + lose(tab)
    tab.go("noticed")
    assert "your last 3 games" in tab.text()
    best = sum(hand.count(6) == max(map(hand.count, hand)) for hand in opened)
    lacked = sum(6 not in hand for hand in opened)
    assert rows(tab, "Your opening") == [f"{n} of {len(opened)}" for n in (best, lacked)]
    assert rows(tab, "The faces") == ["0 of 15"] * 5 + ["15 of 15"]
    assert "You favour 6s." in tab.text(css="finding")


def test_only_the_latest_games_count_and_input_has_its_turns():
    tab = Tab(token=seeds(1))
    for _ in range(11):
        lose(tab, dice=1)
    tab.patient = False
    tab.go("noticed")
    assert "Comparing notes" in tab.text()
    tab.tick()
    assert "Comparing notes" in tab.text()
    tab.wait(1)
    assert "your last 10 games" in tab.text()


def test_a_game_given_up_before_any_cup_was_lifted_is_not_counted():
    def after_giving_up():
        for address in ("ladder/ines", "ladder"):
            tab.go(address)
        tab.click("Give up")
        tab.click("Give it up")
        tab.click("What they have noticed")
        return tab.text()

    tab = climb(Tab(token=seeds(1)), 3)
    assert "know nothing about you yet" in after_giving_up()
    lose(tab)
    assert "From one game" in after_giving_up()


def test_a_player_who_always_opens_on_their_worst_face_is_told():
    tab = Tab(token=seeds(1))
    for _ in range(8):
        tab.sit("wild-ones", Player(), Player("zora-1"))
        while tab.phase != "over":
            if tab.phase == "your-turn":
                tab.bid(Bid(tab.match.now.total, min(range(2, 7), key=tab.hand.count)))
            tab.step()
    tab.go("noticed")
    assert "You seldom open on your best face." in tab.text()


def test_erasing_is_confirmed_keeps_the_results_and_reaches_another_tab():
    tab = Tab(token=seeds(1))
    lose(tab)
    result = tab.address
    other = Tab("noticed", tab.storage, tab.clock)
    tab.go("noticed")
    tab.click("Erase what")
    tab.key("Escape")
    assert "From one game" in tab.reload().text()
    tab.click("Erase what")
    tab.click("Erase now")
    assert tab.announced[-1].startswith("Erased.")
    other.send(Refresh())
    assert "know nothing about you" in other.text()
    tab.go(result)
    assert tab.phase == "over"
    assert tab.sit("pub", Player(), Player("ines-1")).saved.game.record.memory == b""


@pytest.mark.parametrize(
    ("habit", "times", "chances", "finding"),
    [
        (Habit.HONEST_OPENING, 9, 9, None),
        (Habit.HONEST_OPENING, 9, 10, "You usually open on your best face."),
        (Habit.HONEST_OPENING, 7, 10, None),
        (Habit.HONEST_OPENING, 0, 14, "You seldom open on your best face."),
        (Habit.HONEST_OPENING, 2, 14, None),
        (Habit.BLUFFED_OPENING, 15, 20, "You usually open on a face you lack."),
        (Habit.BLUFFED_RAISE, 0, 12, None),
        (Habit.BLUFFED_RAISE, 0, 20, "You seldom raise on a face you lack."),
        (Habit.BLUFFED_RAISE, 12, 20, "You often raise on a face you lack."),
        (Habit.JUMP, 10, 20, "You often raise by more than needed."),
        (Habit.CALLED_TRUE, 10, 20, "You are quick to call."),
        (Habit.LET_BY, 11, 20, None),
        (Habit.LET_BY, 17, 20, "You let most false bids by."),
    ],
)
def test_a_conclusion_needs_a_count_that_chance_would_seldom_give(habit, times, chances, finding):
    tally = Tally()
    tally.times[habit], tally.chances[habit] = times, chances
    found = [row for topic in topic_fields(tally) for row in topic["findings"]]
    assert [WORDS(row["finding"]) for row in found] == [finding] * bool(finding)
    assert all(WORDS(row["danger"]) for row in found)
