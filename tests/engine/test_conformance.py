"""Every combination of rules, at every size of table, against the rules as they are worded."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from liarsdice.engine import Match
from liarsdice.rules import Bid, Call, IllegalMoveError, Round, Rules, View
from liarsdice.rules.families import BLUFF, DAHUA, LIVES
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
    like = rng.choice(bids)
    true = like.at(judge.count_of(like.face, like.zhai))
    return true if true in bids and rng.random() < 0.4 else rng.choice(bids)


def worded(action):
    return (*action, action.zhai) if isinstance(action, Bid) else str(action)


def check_moment(match, view, judge):
    assert (match.turn, view.palifico) == (judge.turn(), judge.palifico)
    assert list(map(list, match.hands)) == judge.cups
    assert list(view.hand) == sorted(judge.cups[judge.turn()])
    assert set(map(worded, view.legal_bids())) == judge.bids()
    assert list(match.lives) == judge.lives
    assert list(view.lives) == [judge.lives[seat] for seat in match.order if judge.lives]
    assert list(map(str, view.legal_calls())) == judge.calls()


def check_closely(match, view, judge, rng):
    assert View.parse(str(view)) == view

    rerolled = tuple(
        hand if seat == match.turn else tuple(rng.choices(range(1, 7), k=len(hand)))
        for seat, hand in enumerate(match.hands)
    )
    assert replace(match, hands=rerolled, seed="other", reveals=()).view() == view

    bid = Bid(rng.randint(0, view.total + 1), rng.randint(1, 6), rng.random() < 0.3)
    for action in (bid, rng.choice(list(Call))):
        if worded(action) not in [*judge.bids(), *judge.calls()]:
            with pytest.raises(IllegalMoveError):
                match.play(action)


def play_out(options, seats, deal=""):
    seed = f"{''.join(value[-2:] for value in options.values())}{seats}{deal}"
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
        judge.play(worded(action))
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


@pytest.mark.parametrize(
    ("rules", "cases"),
    [
        ("bluff", {("liar", loss) for loss in range(1, 6)}),
        ("dahua", {("liar", 1), ("double", 1), ("double", 2)}),
        ("pub+ones=plain+lives=2", {("liar", 1)}),
        ("dudo+anyone-calls=exact+palifico=open", {("liar", 1), ("calza", 0), ("calza", 1)}),
    ],
)
@pytest.mark.parametrize("seats", range(2, 7))
def test_whole_games_that_the_world_plays(rules, cases, seats):
    matches = [play_out(Rules.parse(rules).settings(), seats, deal) for deal in range(15)]
    met = {(str(it.call), max(it.losses)) for match in matches for it in match.reveals}
    assert met == {case for case in cases if seats > 2 or case[0] != "calza"}


def test_whole_games_under_mixtures_of_every_option():
    rng = Random(1)
    mixtures = list(filter(referee.makes_sense, referee.combinations(referee.ALL_CHOICES)))
    games = [game.settings() for family in (LIVES, BLUFF, DAHUA) for game in family.games()]
    for options in [*rng.sample(mixtures, 300), *rng.sample(games, 60)]:
        assert play_out(options, rng.randint(2, 6)).winner is not None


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
