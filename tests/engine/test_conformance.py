"""Every combination of rules, at every size of table, against the rules as they are worded."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from liarsdice.engine import Match
from liarsdice.rules import Bid, Call, IllegalMoveError, Round, Rules, View
from tests.rules import referee
from tests.rules.referee import Referee

SENSIBLE = list(filter(referee.makes_sense, referee.COMBINATIONS))

every_kind = pytest.mark.parametrize(
    "combinations",
    [
        pytest.param(
            [
                options
                for options in SENSIBLE
                if (options["ones"], options["exact"]) == (ones, exact)
            ],
            id=f"{ones}, {exact}",
        )
        for ones in referee.CHOICES["ones"]
        for exact in referee.CHOICES["exact"]
    ],
)


def pick(view, judge, rng):
    """A legal action. Bids lean to the true count, so that exact calls are often right."""
    bids, calls = view.legal_bids(), view.legal_calls()
    if Call.PASS in calls and rng.random() < 0.6:
        return Call.PASS
    if not bids or (calls and rng.random() < 0.65):
        return rng.choice(calls)
    face = rng.choice(bids).face
    true = Bid(judge.count_of(face), face)
    return true if true in bids and rng.random() < 0.4 else rng.choice(bids)


def check_moment(match, view, judge):
    assert (match.turn, view.palifico) == (judge.turn(), judge.palifico)
    assert list(map(list, match.hands)) == judge.cups
    assert list(view.hand) == sorted(judge.cups[judge.turn()])
    assert set(view.legal_bids()) == judge.bids()
    assert list(map(str, view.legal_calls())) == judge.calls()


def check_closely(match, view, judge, rng):
    assert View.parse(str(view)) == view

    rerolled = tuple(
        hand if seat == match.turn else tuple(rng.choices(range(1, 7), k=len(hand)))
        for seat, hand in enumerate(match.hands)
    )
    assert replace(match, hands=rerolled, seed="other", reveals=()).view() == view

    bid, call = Bid(rng.randint(0, view.total + 1), rng.randint(1, 6)), rng.choice(list(Call))
    for action, allowed in ((bid, bid in judge.bids()), (call, str(call) in judge.calls())):
        if not allowed:
            with pytest.raises(IllegalMoveError):
                match.play(action)


def play_out(options, seats):
    seed = f"{''.join(value[-2:] for value in options.values())}{seats}"
    match, rng = Match.start(referee.spelled(options), seats, seed), Random(seed)
    judge = Referee(options, seats, seed)
    while match.winner is None:
        assert len(match.moves) < 2000, "the game must end"
        view = match.view()
        check_moment(match, view, judge)
        if rng.random() < 0.05 or len(match.moves) == 1:
            check_closely(match, view, judge, rng)
        action = pick(view, judge, rng)
        match = match.play(action)
        judge.play(action if isinstance(action, Bid) else str(action))
    assert [match.place(seat) for seat in range(seats)] == judge.places
    paid = zip(*(reveal.changes for reveal in match.reveals), strict=True)
    assert [int(options["dice"]) + sum(changes) for changes in paid] == judge.dice
    return match


@every_kind
def test_whole_games(combinations):
    met = Counter()
    for options in combinations:
        for seats in range(2, 7):
            for reveal in play_out(options, seats).reveals:
                met[str(reveal.call), reveal.caller_right] += 1
                met["palifico"] += bool(reveal.palifico)
    calls = {"liar", combinations[0]["exact"]} - {"none"}
    assert all(met[call, right] > 20 for call in calls for right in (True, False))
    assert met["palifico"] > 20


def endings(opening):
    """The leaves of a round's move tree. What follows depends only on the last bid and passes."""

    @cache
    def below(now):
        leaves = 0
        for action in now.legal_actions():
            if isinstance(action, Bid) or action is Call.PASS:
                later = now.after(action)
                leaves += below(replace(later, bids=later.bids[-1:]))
            else:
                leaves += 1
        return leaves

    return below(opening)


def endings_by_formula(options, counts, palifico):
    """After the opening bid, any set of the higher ones can be made; then someone calls."""
    ones, total = "plain" if palifico else options["ones"], sum(counts)
    may_open_ones = palifico or options["open-ones"] == "yes"
    sequences = sum(
        2 ** len(referee.legal_bids(ones, total, bid, may_open_ones, palifico))
        for bid in referee.legal_bids(ones, total, None, may_open_ones, palifico)
    )
    calza = options["exact"] == "calza" and len(counts) > 2 and not palifico
    calls = 2 if calza or options["exact"] == "spot-on" else 1
    callers = len(counts) - 1 if options["anyone-calls"] == "yes" else 1
    return sequences * calls * callers


@every_kind
def test_move_tree_counts(combinations):
    for options in combinations:
        rules, dice = Rules.parse(referee.spelled(options)), int(options["dice"])
        tables = [((1, 1), False), ((1, 1, 1), False)]
        tables += [((1, dice, 1), True)] * (options["palifico"] == "yes")
        for counts, palifico in tables:
            expected = endings_by_formula(options, counts, palifico)
            assert endings(Round(rules, counts, palifico=palifico)) == expected, (rules, counts)
