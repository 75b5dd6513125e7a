import gzip
import hashlib
from collections import Counter, defaultdict
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from liarsdice.arena import turns
from liarsdice.bots import bot
from liarsdice.bots.master import Master, data
from liarsdice.bots.master.endgame import solved_policy
from liarsdice.engine import Match
from liarsdice.rules import FACES, PRESETS, Bid, Call, Round, View
from liarsdice.rules.families import BLUFF, CLASSIC, DAHUA, LIVES

policy = Master().policy
RELEASED = ("wild-ones", "spot-on", "dudo", "pub")
WORLD = ("bluff", "dahua", "pub+ones=plain+lives=2")


def checked(view):
    weights = policy(view)
    assert weights, view
    assert set(weights) <= set(view.legal_actions()), view
    assert all(type(weight) is int and weight > 0 for weight in weights.values()), view
    return weights


def anything(view):
    return dict.fromkeys(view.legal_actions(), 1)


def creeping(view):
    return {view.legal_actions()[0]: 1} if view.legal_bids() else anything(view)


def share(position, action):
    weights = policy(View.parse(position))
    return weights.get(action, 0) / sum(weights.values())


def test_the_level_is_this_player():
    assert isinstance(bot("master-1"), Master)
    assert bot("master-1").id == "master-1"


def test_it_plays_legally_under_every_kind_of_rules():
    games = [*CLASSIC.games()[::3], *LIVES.games()[::7], *BLUFF.games() * 3, *DAHUA.games()]
    for number, rules in enumerate(games):
        seats = 2 + number // 5 % 3 if number % 16 else 5 + number // 16 % 2
        players = [checked, anything, creeping, anything, checked, anything][:seats]
        *_, last = turns(Match.start(rules, seats, f"legal-{number}"), players)
        assert last.after.winner is not None


@pytest.mark.parametrize("rules", PRESETS)
def test_it_answers_at_every_bid_of_the_longest_round(rules):
    now = Round(PRESETS[rules], (5,) * 6)
    while now.legal_bids():
        now = now.after(now.legal_bids()[0])
        checked(View(now.rules, now.counts, now.bids, hand=(1, 1, 1, 1, 1)))


@pytest.mark.parametrize(
    "position",
    [
        "wild-ones 5,5,5,5 23346 14x5",
        "spot-on 5,5 12346 6x5",
        "dudo 1,3,3 234 palifico 6x5",
        "pub+anyone-calls=yes 5,5,5 23346 11x5",
        "wild-ones 2,2 23 3x5",
    ],
)
def test_it_calls_an_absurd_bid(position):
    assert share(position, Call.LIAR) == 1


@pytest.mark.parametrize(
    "position",
    ["wild-ones 5,5,5,5 11555 4x5", "spot-on 5,5 25556 2x5", "pub+anyone-calls=yes 3,3,3 155 2x5"],
)
def test_it_does_not_doubt_what_it_holds(position):
    assert share(position, Call.LIAR) == 0


@pytest.mark.parametrize(("opening", "reply"), [(Bid(3, 5), Bid(3, 6)), (Bid(3, 4), Bid(3, 5))])
def test_it_seldom_takes_a_jump_to_three_ones_on_trust(opening, reply):
    """Otherwise any weak cup gains by making that jump, and calling the raise."""
    cups = Counter("".join(sorted(roll)) for roll in product("123456", repeat=5))
    replied = called = 0
    for cup, rolls in cups.items():
        position = f"wild-ones 5,5 {cup} {opening}"
        reach = rolls * share(position, reply)
        replied += reach
        called += reach * share(f"{position} {reply} 3x1", Call.LIAR)
    assert called / replied > 2 / 3


def test_it_doubles_a_bid_that_cannot_hold_and_passes_one_that_it_may_not_doubt():
    assert share("dahua 5,5 23346 8x5", Call.DOUBLE) == 1
    assert share("dudo+anyone-calls=exact 5,5,5 23346 11x5", Call.PASS) == 1
    assert share("dudo+anyone-calls=exact 5,5,5 23346 9x5", Call.PASS) > 0.95


def test_the_network_takes_over_where_a_solution_would_never_have_gone():
    view = View.parse("wild-ones 2,2 23 4x5 4x6")
    assert not solved_policy(view)
    assert share(str(view), Call.LIAR) == 1


def best_response(rules, seat):
    """A perfect player's winnings at one die each, using nothing but the real rules."""

    @cache
    def chances(bids, die):
        weights = policy(View(rules, (1, 1), bids, hand=(die,)))
        return {action: weight / sum(weights.values()) for action, weight in weights.items()}

    def outcome(now, action, reach):
        if isinstance(action, Bid):
            return values(now.after(action), reach)
        quantity, face = now.standing

        def won(*dice):
            count = sum(now.ones.counts_as(die, face) for die in dice)
            right = count < quantity if action is Call.LIAR else count == quantity
            return 1 if right == (now.mover == seat) else -1

        return [sum(p * won(own, die) for die, p in reach.items()) for own in FACES]

    def values(now, reach):
        options = []
        for action in now.legal_actions():
            onward = reach
            if now.mover != seat:
                onward = {
                    d: p * s for d, p in reach.items() if (s := chances(now.bids, d).get(action))
                }
            if onward:
                options.append(outcome(now, action, onward))
        return list(map(max if now.mover == seat else sum, zip(*options, strict=True)))

    return sum(values(Round(rules, (1, 1)), dict.fromkeys(FACES, 1 / 36)))


_PLAINEST = {"palifico": "no", "anyone-calls": "no", "dice": "1"}
ONE_DIE = [rules for rules in CLASSIC.games() if _PLAINEST.items() <= rules.settings().items()]


@pytest.mark.parametrize("rules", [*map(PRESETS.get, RELEASED), *ONE_DIE], ids=str)
def test_a_perfect_opponent_gains_next_to_nothing_at_one_die_each(rules):
    assert -1e-12 <= (best_response(rules, 0) + best_response(rules, 1)) / 2 <= 0.002


@pytest.mark.parametrize(
    ("tables", "frozen"),
    [
        (
            [*RELEASED, "pub+ones=wild-high+anyone-calls=yes+dice=3"],
            "1de3b5c5266ce8b3145919797de5a40a4d760044cf018638f70ce5e697bd320d",
        ),
        (
            [*WORLD, "dudo+anyone-calls=exact+palifico=open+dice=2"],
            "317c03c9afb7a8f07488bcb63bcd648fd76de129e13bd73c7dff7410dab48f74",
        ),
    ],
)
def test_master_1_is_frozen(tables, frozen):
    """If this fails, undo the change: a different policy needs a new id."""
    digest = hashlib.sha256()
    for rules, seats in product(tables, (2, 3, 6)):
        for turn in turns(Match.start(rules, seats, "frozen"), [policy] * seats):
            weights = sorted((str(a), w) for a, w in policy(turn.view).items())
            digest.update(f"{turn.view} {weights}".encode())
    assert digest.hexdigest() == frozen


def test_its_data_is_frozen_and_small():
    files = sorted(Path(data.__file__).parent.glob("*.bin"))
    everything = b"".join(path.name.encode() + path.read_bytes() for path in files)
    assert len(gzip.compress(everything)) < 1_000_000
    digests = defaultdict(hashlib.sha256)
    for path in files:
        digests[path.name.startswith("world")].update(path.name.encode() + path.read_bytes())
    assert [digest.hexdigest() for digest in digests.values()] == [
        "4e7c962b5f4a56cd4272acc55acc877bf6e34ebcc9c67a010baa2e76ad84b8b9",
        "965b1f36e02a2e06a924adf1e5af4f768049776e5c5c58089ba6523a6fecc183",
    ]
