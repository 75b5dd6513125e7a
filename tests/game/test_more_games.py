"""Results, links and comparisons of games with zhai, stars, lives and the double."""

from dataclasses import replace
from fractions import Fraction

import pytest

from liarsdice.bots import supports
from liarsdice.formats import Link, Purpose, write_link
from liarsdice.games import Game, Kind, Player, Save, Scores, is_reviewed
from liarsdice.play.honours import Deed, feat_at
from liarsdice.rules import Bid
from liarsdice.store import MemoryStorage, Store
from liarsdice.ui.bundles import COACH
from tests.store.more_games import BLUFF, DAHUA, LIVES, friends, record, result_of, solo
from tests.store.samples import TODAY, played, upto
from tests.ui.driver import Tab, backup_of, restored

ODD = played("bluff+ones=wild+dice=2", 3, "0dd")
"""Under rules that neither the computer players nor the review know."""
REFUSAL = "The computer players do not know these rules."


def opened(result, address="game", **options):
    storage = MemoryStorage()
    Store(storage).finish(result)
    return Tab(f"{address}/{result.id}", storage, **options)


@pytest.mark.parametrize(
    ("game", "told", "costs"),
    [
        (DAHUA, "won the call, won the call, lost 2 lives, won the call and won the call", "2"),
        (BLUFF, "looked on, lost 2 dice, won the call and won the call", "2"),
        (LIVES, "won the call, lost a life and won the call", ""),
    ],
    ids=["dahua", "bluff", "lives"],
)
def test_a_result_says_what_each_round_cost(game, told, costs):
    tab = opened(result_of(game, solo(game)), lacks=COACH)
    assert tab.text(id="heading") == "You win!"
    (strip,) = tab.find(css="strip")
    assert (strip.attributes["aria-label"], tab.text(css="strip")) == (told, costs)


def test_seats_that_go_out_together_share_a_place():
    assert opened(result_of(BLUFF, friends(BLUFF))).text(css="standings").count("2nd") == 2


def test_a_feat_counts_zhai_as_zhai_and_the_double_as_doubt():
    end = DAHUA.end()
    caught, view = feat_at(end, 0, 5), end.finished[0].decisions(0)[-1][0]
    assert (caught.deed, caught.bid) == (Deed.CAUGHT, Bid(10, 6, zhai=True))
    assert caught.odds == 1 - view.chance(caught.bid) > Fraction(99, 100)
    # Five dice count for 2s with the wild 1s, but not without.
    hands = sum(end.finished[0].cups, ())
    assert hands.count(2) < 5 <= hands.count(2) + hands.count(1)
    assert feat_at(record("dahua", 3, DAHUA.seed, "5x2z 5x1 liar").end(), 1, 0).deed is Deed.BLUFF


def test_a_game_with_no_review_is_offered_none():
    assert not is_reviewed(ODD.rules)
    tab = opened(result_of(ODD, solo(ODD)))
    assert (tab.phase, tab.control("Review"), tab.store.recent(1)[0].scores) == ("over", None, None)
    tab = opened(result_of(ODD, friends(ODD)))
    assert tab.control("Play again") and not tab.control("Review")
    tab.click("Replay")
    assert tab.text(id="heading") == "Replay"


def test_the_statistics_do_not_review_again_what_only_a_later_release_could():
    tab = opened(replace(result_of(ODD, solo(ODD)), scores=Scores(70, 0, 9, 5, 1, ())))
    tab.go("stats")
    assert tab.store.recent(1)[0].scores.skill == 70
    assert tab.text(id="heading") == "Statistics"


def test_a_link_is_refused_if_its_computer_players_do_not_know_its_rules():
    assert not supports(ODD.rules)
    for purpose in Purpose:
        tab = Tab(write_link(Link(purpose, solo(ODD), ODD)))
        assert REFUSAL in tab.text() and tab.store.is_empty()
    assert Tab(write_link(Link(Purpose.REPLAY, friends(ODD), ODD))).text(id="heading") == "Replay"
    tab = Tab(f"play/{ODD.rules}/easy")
    assert REFUSAL in tab.text() and not tab.store.slots()


def test_such_games_in_a_backup_are_kept_whole():
    result = result_of(ODD, solo(ODD))
    save = Save(Game("0badcafe", Kind.FREE, TODAY, solo(ODD), upto(ODD, 2)))
    later = opened(result)
    later.store.save("game/0badcafe", save)
    tab = restored(Tab(), backup_of(later)).reload()
    for address in ("game/0badcafe", f"history/{result.id}"):
        tab.go(address)
        assert REFUSAL in tab.text()
    tab.go(f"game/{result.id}")
    assert tab.phase == "over" and not tab.control("Play again")
    assert (tab.store.load("game/0badcafe"), tab.store.result(result.id)) == (save, result)


@pytest.mark.parametrize("rules", ["bluff+dice=3", "dahua+lives=2", "pub+ones=plain+lives=2"])
def test_a_challenge_is_sent_played_compared_and_replayed(rules):
    ann = Tab().sit(rules, Player(), Player("easy-1"), Player("medium-1")).play_out()
    (sent,) = ann.store.recent(1)
    ann.click("Challenge a friend")
    assert len(ann.link) < 200
    ben = Tab(ann.link)
    assert not ben.find(css="invited")  # Its pictures are of another game.
    ben.call_everything().click("Compare with your friend")
    assert ben.store.recent(1)[0].rival == sent.record.actions
    rounds = ben.text(css="compare")
    assert ("lives" in rounds or "life" in rounds) == bool(sent.rules.lives)
    assert ("data-stars" in ben.page.attributes) == sent.rules.ones.are_stars
    ben.click("Replay theirs")
    assert ben.text(id="heading") == "Replay"
    assert ("data-stars" in ben.page.attributes) == sent.rules.ones.are_stars


def test_the_comparison_counts_lives_and_shows_a_zhai_split():
    theirs = (*DAHUA.actions[:2], Bid(5, 3, zhai=True), *DAHUA.actions[3:])
    result = replace(result_of(DAHUA, solo(DAHUA)), rival=theirs)
    tab = opened(result, "compare", lacks=COACH)
    assert "3 1 life 1 life" in tab.text(css="compare")
    assert tab.find(aria_label="five 3s zhai")
