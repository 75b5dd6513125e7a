"""Explanations: as data, and in the words that a player reads."""

import re
from itertools import islice, permutations

import pytest

from liarsdice import assess
from liarsdice.review import Analysis
from liarsdice.review.holdings import holding, holdings
from liarsdice.review.outlook import outlook
from liarsdice.rules import FACES, PRESETS, Bid, Call, IllegalMoveError, View, parse_action
from liarsdice.ui.coach.advice import advice
from liarsdice.ui.coach.card import YOURS, reasons_fields
from liarsdice.ui.coach.sentences import tell_reasons
from tests.ui.driver import WORDS
from tools.benchmark.review.cards import HOUSE_RULES, cards, untrue
from tools.training.puzzles.clarity import is_argued


def explained(position, move, other=None, against="sound"):
    return Analysis(View.parse(position), against).explain(
        parse_action(move), other and parse_action(other)
    )


def faulted(explanation):
    return not explanation.close and explanation.better is explanation.other


def said(explanation):
    return WORDS(tell_reasons(explanation))


@pytest.fixture(scope="module")
def sample():
    kinds = [cards(rules, 0) for rules in (*PRESETS, *HOUSE_RULES)]
    kinds += [cards("wild-ones", 1, level) for level in ("easy", "medium")]
    return [card for kind in kinds for card in islice(kind, 115)]


def test_a_raise_as_likely_as_the_bid_it_beats_is_safer_for_not_always_being_called():
    found = explained("wild-ones 4,5,5,5 23456 5x5 5x6 3x1 7x2 7x3", "liar")
    assert (found.other.action, faulted(found)) == (Bid(7, 5), True)
    assert found.move.plain == found.other.plain == pytest.approx(0.31, abs=0.005)
    assert found.other.called < 0.7
    call, bid = map(int, re.findall(r"(\d+)%", said(found))[:2])
    assert call > bid
    assert "is caught only" in said(found)


def test_a_face_that_the_table_has_bid_is_said_to_be_likelier_than_the_plain_odds():
    found = explained("spot-on 5,5,5,5 12346 3x1 4x1 5x1", "5x6", "6x1", "medium")
    assert [round(100 * move.plain) for move in (found.move, found.other)] == [23, 9]
    assert faulted(found)
    assert found.other.holds > found.move.holds
    assert "After the bidding on 1s, six 1s is" in said(found)


def test_a_call_that_nearly_always_loses_is_the_least_bad_move_and_not_bad_luck():
    found = explained("pub 1,1 4 1x6", "liar")
    assert found.move.fails > 0.98
    assert found.cornered
    assert not faulted(found)
    assert said(found).startswith("Even the safest move costs a die")


def test_every_claim_is_true_and_nearly_every_mistake_has_an_argument(sample):
    assert [untrue(card.analysis, card.explanation) for card in sample] == [[]] * len(sample)
    mistakes = [card for card in sample if card.kind == "mistake"]
    assert len(mistakes) > 100
    assert sum(is_argued(card.explanation) for card in mistakes) >= 0.98 * len(mistakes)


def test_words_and_figures_find_fault_exactly_where_the_grade_does(sample):
    for card in sample:
        found, words = card.explanation, said(card.explanation)
        assert faulted(found) == (card.kind != "sound")
        assert found.close == bool(re.search("are close|only move", words))
        wins = [WORDS(column["wins"]) for column in reasons_fields(found, None)["columns"]]
        assert found.better.wins - found.worse.wins < 0.02 if found.close else wins[0] != wins[1]
        assert 1 <= len(tell_reasons(found)) <= 2
        assert not re.search(r"point|stake|None|[{}]|!\.", words)


def test_a_plainly_likelier_bid_is_said_to_be_so_first_in_the_tables_own_figures(sample):
    plain = [
        found
        for _, found, _ in sample
        if {type(found.move.action), type(found.other.action)} == {Bid}
        and not (found.close or found.cornered)
        and found.better.holds > found.worse.holds + 0.07
    ]
    assert len(plain) > 30
    for found in plain:
        holds = sorted((c["holds"] for c in reasons_fields(found, None)["columns"]), reverse=True)
        assert (
            said(found).partition(". ")[0].rstrip(".").endswith(" against ".join(map(WORDS, holds)))
        )


def test_the_best_move_is_at_the_top_and_is_no_bid_that_must_lose(sample):
    for analysis, _, _ in sample:
        view, best = analysis.view, analysis.best
        assert analysis.values[best] >= max(analysis.values.values()) - 0.02
        assert (
            not isinstance(best, Bid) or outlook(analysis, best).fails < 0.95 or view.chance(best)
        )


def test_the_check_of_claims_notices_a_false_one(sample):
    for analysis, found, _ in sample:
        lies = tuple(r._replace(ours=r.theirs, theirs=r.ours) for r in found.reasons)
        lies = tuple(lie for lie in lies if lie.ours != lie.theirs)
        assert untrue(analysis, found._replace(reasons=lies)) == list(lies)


@pytest.mark.parametrize(
    "position",
    [
        "dudo 2,1,2 16",
        "dudo 1,2,2 45 palifico 2x4",
        "spot-on 1,1 4 1x2",
        "pub 1,1 6 2x6",
        "spot-on 2,1,1 3 1x3",
        "dudo+anyone-calls=yes 2,2,2 12 3x4",
        "wild-ones 2,1 4 3x6",
    ],
)
def test_any_two_moves_can_be_explained_either_way_round(position):
    view = View.parse(position)
    analysis, values = Analysis(view), assess(view)
    moves = view.legal_actions()
    for move, other in [(moves[0], moves[0]), *permutations({*moves[:8], *moves[-4:]}, 2)]:
        found = analysis.explain(move, other)
        assert found.move.wins == values[move]
        assert not untrue(analysis, found)
        assert WORDS(reasons_fields(found, None)["sentences"])
        if move != other and values[move] != values[other]:
            assert found.reasons == analysis.explain(other, move).reasons


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMoveError):
        explained("pub 5,5 12345 4x4", "liar", "2x2")


def test_a_true_bid_can_cost_a_die_only_where_spot_on_can_be_called():
    def fails(rules):
        return outlook(Analysis(View.parse(f"{rules} 2,5 13336 1x2")), Bid(3, 3)).fails

    assert fails("spot-on") > 0.02
    assert fails("spot-on+exact=none") == 0


def test_the_highest_bid_is_sure_to_be_called_and_a_low_one_seldom_is():
    analysis = Analysis(View.parse("pub 5,5,5 23456"))
    assert outlook(analysis, analysis.view.legal_bids()[-1]).called == pytest.approx(1)
    assert outlook(analysis, Bid(2, 3)).called < 0.02


def test_a_card_names_who_made_each_earlier_bid_and_marks_the_better_move():
    found = explained("wild-ones 4,5,5,5 23456 5x5 5x6 3x1 7x2 7x3", "liar")
    card = reasons_fields(found, ["Otto", "You", "Mabel", "Ines"], YOURS)
    earlier = [f"{bid['bidder']} {bid['bid']}" for bid in card["context"]["earlier"]]
    assert earlier == ["Otto 5x5", "You 5x6", "Mabel 3x1", "Ines 7x2", "Otto 7x3"]
    heads = [(WORDS(c["role"]), WORDS(c["name"]), c["better"]) for c in card["columns"]]
    assert heads == [("Your move", "Liar!", False), ("Better", "seven 5s", True)]


def test_the_coach_gives_the_cards_reasons():
    view = View.parse("wild-ones 5,5,5 23346 11x5")
    assert WORDS(advice(view, ("sound", "sound"))["why"]) == said(explained(str(view), "liar"))


def test_bids_say_what_their_maker_holds_and_silence_says_nothing():
    silent, bidder = holdings(View.parse("wild-ones 5,4,3 2346 4x5"), ("sound", "medium-1"))
    assert (silent.player, bidder.player) == (2, 0)
    assert silent.read == pytest.approx(silent.plain)
    assert bidder.read[5] > bidder.plain[5] + 0.5
    assert bidder.read[2] < bidder.plain[2]


def test_a_cups_hands_add_up_to_its_figures():
    view = View.parse("dudo 5,4,3 12346 2x5 4x3 2x1")
    _, _, read, hands = holding(view, 1, "easy-1")
    assert sum(hands.values()) == pytest.approx(1)
    for face in FACES:
        mean = sum(chance * view.ones.count(hand, face) for hand, chance in hands.items())
        assert read[face] == pytest.approx(mean)


def test_a_reason_speaks_of_what_its_game_costs_and_of_no_call_but_those_on_the_card(sample):
    for _, found, _ in sample:
        rules, words = found.view.rules, said(found)
        costs = set(
            re.findall(r"(?:costs?|loses|risks|fewer|their) (a die|dice|a life|lives)", words)
        )
        one, several = ("a life", "lives") if rules.lives else ("a die", "dice")
        assert costs <= {several if rules.prices_vary else one}, words
        assert ("Liar!" in words) <= (Call.LIAR in (found.move.action, found.other.action)), words


def test_the_double_is_set_beside_liar_by_the_lives_that_each_takes():
    words = said(explained("dahua 5,5,5 23446 11x5", "liar", "double"))
    assert "Double! takes more of their lives at once than Liar!: 2.00 against 1.00." in words


def test_a_card_gives_everyones_lives_from_the_movers():
    card = reasons_fields(explained("dahua 5,5,5 23446 lives=3,1,2 6x5", "liar"), "ABC")
    assert WORDS(card["context"]["hidden"]).endswith("You have 1 life. The others have 2 and 3.")
