"""A wait belongs to one moment of one screen, and does nothing after it."""

from liarsdice.ui.messages import Wait
from liarsdice.ui.scheduler import Scheduler
from tests.ui.driver import Tab


def test_a_computer_player_does_not_move_at_a_table_that_has_been_left():
    tab = Tab("daily", lacks="players", pace="brisk", reduced_motion=True, patient=False)
    assert tab.phase == "waiting"
    tab.go("help")
    tab.wait(60_000)
    assert Tab(f"daily/{tab.clock.day}", tab.storage, patient=False).match.moves == ()


def test_coming_back_to_a_table_does_not_hurry_the_computer_players():
    tab = Tab("daily", lacks="players", pace="brisk", reduced_motion=True, patient=False)
    tab.wait(500)
    tab.go("help")
    tab.back()
    tab.wait(500)
    assert tab.standing is None
    tab.wait(500)
    assert tab.standing


def test_the_end_of_a_skipped_animation_does_not_cut_the_next_one_short():
    tab = Tab("daily", lacks="players", pace="relaxed").to_a_bid()
    tab.patient = False
    tab.click("Liar!")
    length = [effect.ms for effect in tab.effects if isinstance(effect, Wait)][-1]
    tab.key("x", after=0)
    tab.click("Next round", after=length - 100)
    tab.wait(200)
    assert tab.find(data_motion="deal")


def test_a_wait_runs_out_only_once():
    waits, calls = [], []
    later = Scheduler(lambda: 0, waits.append)
    later.after(5, lambda: calls.append("called"))
    for _ in range(2):
        later.wake(waits[0].wake)
    assert calls == ["called"]
