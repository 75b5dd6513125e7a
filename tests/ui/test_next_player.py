"""A game's cards know which computer player answers a raise."""

from dataclasses import replace

from liarsdice.games import Player
from liarsdice.review import explain
from liarsdice.rules import Bid
from liarsdice.ui.coach.chances import estimate
from tests.ui.driver import WORDS, Tab


def test_the_review_and_trying_again_give_the_next_players_chance_of_calling():
    tab = Tab().sit("wild-ones", Player(), Player("easy-1"), Player("medium-1")).play_out()
    (result,) = tab.store.recent(1)
    record, compared = result.record, 0
    for at, move in enumerate(record.actions):
        match = replace(record, actions=record.actions[:at]).replay()
        if match.turn != 0 or not isinstance(move, Bid) or len(match.order) < 3:
            continue
        easy, medium = (
            WORDS(estimate(explain(match.view(), move, next_bot=name).move.called))
            for name in ("easy-1", "medium-1")
        )
        tab.go(f"review/{result.id}/0/{at}/answer")
        assert f"your bid is called {easy}" in tab.text(css="reasons")
        tab.go(f"retry/{result.id}/{at}")
        tab.bid(move)
        assert f"your bid is called {easy}" in tab.text(css="reasons")
        if (compared := compared + (easy != medium)) == 3:
            break
    assert compared == 3
