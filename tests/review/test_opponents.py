"""Every figure that a player is shown is for the opponents who are at the table."""

import re
from dataclasses import replace

import pytest

from liarsdice import View, assess
from liarsdice.games import Fault, Mistake, Player
from liarsdice.games.result import REVIEW, Note
from liarsdice.rules import Bid, parse_action
from tests.review.test_screen import own_moves
from tests.ui.driver import TODAY, Tab, name_of, walk

EASY, MEDIUM = Player("easy-1"), Player("medium-1")


def board(position, *rest):
    return Tab("/".join(["analyse", *position.split(), *rest]))


def grid(tab):
    cells = (node.attributes for node in tab.find(data_do="move"))
    return {parse_action(cell["data-action"]): float(cell["data-chance"]) for cell in cells}


def star(tab):
    (best,) = (n.attributes for n in tab.find(data_do="move") if "data-best" in n.attributes)
    return parse_action(best["data-action"])


def table_of(tab):
    """The card's three rows of figures."""
    return re.search(r"the bid is true.*you win the game\D*\S+ \S+", tab.text(css="reasons"))[0]


def test_the_review_trying_again_and_the_board_show_one_set_of_figures():
    tab = Tab().sit("dudo+dice=3", Player(), EASY, Player("hard-1"), MEDIUM).play_out()
    (result,) = tab.store.recent(1)
    views = own_moves(result.record)
    bids = [at for at in views if isinstance(result.record.actions[at], Bid)]
    named = set()
    for at in (*bids[:2], *bids[-2:]):
        tab.go(f"review/{result.id}/0/{at}/answer")
        card = table_of(tab)
        named.add(re.search(r"against (\D*) \d", card)[1])
        rival = re.search(r"Your move .*? (?:Better|Weaker|Close) (.*?) the bid", tab.text())[1]
        tab.click("Analyse")
        options = (node for node in walk(tab.page) if node.tag == "option")
        (option,) = (node for node in options if name_of(node).lower().startswith(rival.lower()))
        tab.choose(option.attributes["value"], "Compare with")
        assert table_of(tab) == card
        tab.go(f"retry/{result.id}/{at}")
        tab.bid(result.record.actions[at])
        assert table_of(tab) == card
    assert "Easy, Hard and Medium" in named


def test_a_safe_bid_is_better_against_easy_than_one_that_it_would_call():
    tab = board("wild-ones 3,3,4 225", "against/easy/then/3x2/vs/2x1")
    assert re.search("Better three 2s Weaker two 1s", tab.text(css="reasons"))
    assert re.match(r"Three 2s is likelier than two 1s: 9\d%", tab.text(css="why"))


def test_the_board_changes_its_opponents_and_its_links_keep_them():
    position = "wild-ones 4,5 33456 3x4 3x5 4x4"
    tab, view = board(position, "then/2x1"), View.parse(position)
    assert grid(tab).items() <= assess(view).items()
    before = table_of(tab)
    tab.choose("easy", "Against")
    assert tab.address.endswith("/4x4/against/easy-1/then/2x1")
    assert grid(tab).items() <= assess(view, against="easy").items()
    assert "against Easy" in table_of(tab) != before
    assert table_of(tab.reload()) == table_of(tab)
    tab.click("Edit")
    tab.choose("players=3")
    tab.click("Analyse")
    assert tab.address.endswith("/against/easy-1")
    tab.click("Play from here")
    assert tab.text(css="name") == "Tick Spool You"


def test_a_mixed_table_can_be_gone_back_to():
    tab = board("pub 3,3,3 123 2x2", "against/zora,sound")
    mixed = grid(tab)
    tab.choose("medium", "Against")
    assert grid(tab) != mixed
    tab.choose("", "Against")
    assert (grid(tab), tab.address[-20:]) == (mixed, "against/zora-1,sound")


def test_a_pasted_link_keeps_its_opponents():
    tab = Tab("analyse")
    tab.click("Analyse", "Look! https://dice.example/#analyse/pub/3,3/123/2x2/against/otto.")
    assert tab.address == "analyse/pub/3,3/123/2x2/against/otto-1"


@pytest.mark.parametrize("names", ["brutal", "easy,easy,easy", "easy,,easy"])
def test_opponents_that_do_not_fit_are_refused_by_name(names):
    tab = board("pub 3,3,3 123 2x2", "against", names, "then/liar")
    assert f"“{names}” does not fit" in tab.text()


@pytest.mark.parametrize("against", ["sound", "easy", "medium", "hard", "master"])
@pytest.mark.parametrize(
    "position", ["2,1 3 2x6 3x3 2x1", "2,1 3 2x6", "2,2 25 1x2 1x5 2x5", "3,3 146 1x1 3x4 4x6"]
)
def test_the_star_is_at_the_top_of_the_grid_and_could_be_true(position, against):
    tab, view = (
        board(f"wild-ones {position}", "against", against),
        View.parse(f"wild-ones {position}"),
    )
    values, best = assess(view, against), star(tab)
    assert values[best] >= max(values.values()) - 0.02
    assert not isinstance(best, Bid) or view.chance(best)


def test_a_certain_loss_is_shown_as_one_everywhere():
    tab = board("wild-ones 2,1 3 2x6 3x3 2x1", "then/3x1")
    assert re.search(r"is true 0% .* is called 100% – you win the game \D+ 0% ", table_of(tab))
    assert name_of(tab.find(data_action="3x1")[0]).startswith("Three 1s: 0% to win")
    assert [name_of(reply) for reply in tab.find(data_do="reply")] == ["Liar! 100%"]


def test_the_other_cup_holds_what_the_card_says_it_does():
    tab = board("wild-ones 2,1 3 2x6 3x3 2x1", "then/liar")
    both = int(re.search(r"is true (\d+)%", table_of(tab))[1]) / 100
    ones = float(re.search(r"2 dice (\d\.\d)", tab.text(css="board-cups"))[1])
    assert 2 * both - 0.06 <= ones <= 1 + both + 0.06


def test_the_coach_advises_the_boards_star_for_that_table():
    tab = Tab()
    tab.setting("coach=on")
    tab.sit("wild-ones", Player(), EASY, EASY).play_until("your-turn")
    tab.click("Hint")
    view = tab.match.view()
    chance = round(100 * max(assess(view, "easy").values()))
    assert chance != round(100 * max(assess(view).values()))
    assert re.search(rf"Best move: [^(]+ \(chance to win about {chance}%\)", tab.text())


def test_five_a_day_is_against_sound_play_on_the_board_too():
    tab = Tab("five")
    assert "Medium" not in tab.text() + tab.announced[-1]
    tab.click("Liar!")
    assert "against sound play" in table_of(tab)
    assert "/against/" not in tab.control("Analyse").attributes["href"]


def test_practice_drops_what_only_an_earlier_review_called_a_mistake():
    tab = Tab("daily")
    tab.call_everything()
    result = tab.store.daily(TODAY)
    tab.click("Skill")
    graded = {
        m.attributes["data-grade"]: m.attributes["data-value"] for m in tab.find(css="graded")
    }
    real, sound = (Mistake(int(graded[grade]), Fault.EARLY_CALL) for grade in ("mistake", "good"))
    old = replace(result.scores, skill=41, mistakes=(sound, real), note=Note(REVIEW - 1, ()))
    tab.store.set_scores(result, old)
    tab.go("drills")
    assert "Next five" in tab.text()
    tab.store.set_scores(result, replace(old, mistakes=(sound,)))
    assert "Next five" not in tab.reload().text()
    tab.go(f"review/{result.id}")
    assert tab.text(css="verdicts").startswith("41 Skill")
