"""What the regulars promise: legal play, their styles, and learning from lifted cups alone."""

from functools import cache
from random import Random
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from liarsdice import Bid, Call, Rules, View, bot
from liarsdice.arena import new_player, play_meeting
from liarsdice.bots import REGULARS, learner, learns
from liarsdice.bots.regulars import bidding
from liarsdice.bots.regulars.profile import profile_of
from liarsdice.formats.lineage import MAX_MEMORY_BYTES
from tests.bots.positions import check_weights, every_rules, wander
from tools.benchmark.players.styles import signs_of
from tools.scripts.tricks import NAMED

LEARNERS = [name for name in REGULARS if learns(name)]


@cache
def memory_of(script, rules="wild-ones", duels=2):
    """What some duels with a script teach."""
    zora, deals = new_player("zora"), [(f"memory-{n}", n % 2) for n in range(duels)]
    play_meeting([zora, NAMED[script].policy], Rules.parse(rules), deals)
    return zora.memories[1]


@cache
def some_views():
    """One for each of `every_rules`, and its last in a Palifico round."""
    random, views = Random(2), []
    for number, rules in enumerate(every_rules()):
        moments = list(wander(rules, 2 + number % 5, str(number)))
        special = [match for match in moments if match.now.palifico][-1:]
        views += [match.view() for match in [random.choice(moments), *special]]
    return views


def share(weights, wanted):
    return sum(weight for action, weight in weights.items() if wanted(action)) / sum(
        weights.values()
    )


@pytest.mark.parametrize("name", REGULARS)
def test_play_is_legal_and_sane_under_many_combinations(name):
    views = some_views()[list(REGULARS).index(name) % 2 :: 2]
    assert len({(view.palifico, view.out_of_turn) for view in views}) == 4
    for view in views:
        memories = [memory_of("bluffer")] * len(view.counts)
        check_weights(view, bot(name).policy(view, memories))


@pytest.mark.parametrize("name", REGULARS)
def test_a_bid_that_must_lose_is_never_made(name):
    assert set(bot(name).policy(View.parse("pub 1,1 2 1x5 2x1 2x2"))) == {Call.LIAR}


def test_finch_never_lies_while_the_rules_leave_him_a_choice():
    for view in some_views():
        if any(view.held(bid.suit) for bid in view.legal_bids()):
            bids = [action for action in bot("finch").policy(view) if isinstance(action, Bid)]
            assert all(view.held(bid.suit) for bid in bids), view


# Zora has no style, so one game is enough to compare her with the others.
@pytest.mark.parametrize(("rules", "names", "duels"), [("wild-ones", 6, 6), ("dahua", 5, 15)])
def test_each_style_is_the_most_marked(rules, names, duels):
    seen = {name: signs_of(name, Rules.parse(rules), duels) for name in list(REGULARS)[:names]}
    for name, sign in [
        ("mabel", "calls a likely bid"),
        ("otto", "jumps"),
        ("ines", "follows"),
        ("bram", "begins with bait"),
    ]:
        assert max(seen, key=lambda other, sign=sign: fmean(seen[other][sign])) == name


def test_only_the_top_three_heed_a_memory():
    views = [match.view() for match in wander(Rules(), 2, "heed")][:12]
    heeding = [
        name
        for name in REGULARS
        if any(
            bot(name).policy(v, [memory_of("bluffer")] * 2) != bot(name).policy(v) for v in views
        )
    ]
    assert heeding == LEARNERS == ["ines", "bram", "zora"]


def test_zora_plays_as_master_until_she_has_evidence():
    opening = View.parse("wild-ones 5,5 23446")
    glimpse = learner("zora").learn(b"", [(opening, max(bot("master-1").policy(opening)))])
    view = View.parse("wild-ones 5,5 12335 3x4")
    assert glimpse
    assert learner("zora").policy(view, [glimpse, b""]) == bot("master-1").policy(view)


@pytest.mark.parametrize("name", LEARNERS)
def test_a_learner_calls_a_bluffer_sooner_than_an_honest_player(name):
    views = [View.parse(f"wild-ones 5,5 23356 {quantity}x4") for quantity in (2, 3, 4)]

    def calls(script):
        policies = (learner(name).policy(view, [memory_of(script), b""]) for view in views)
        return sum(share(weights, lambda action: action is Call.LIAR) for weights in policies)

    assert calls("bluffer") > calls("honest") + 0.5


def test_a_double_is_remembered_as_liar_is():
    view = View.parse("dahua 5,5 23356 5x4")
    liar, double = (
        profile_of(learner("zora").learn(b"", [(view, call)])) for call in (Call.LIAR, Call.DOUBLE)
    )
    assert liar._replace(evidence=0) == double._replace(evidence=0) != profile_of(b"")


@pytest.mark.parametrize("rules", ["bluff", "dahua"])
@pytest.mark.parametrize(("script", "way"), [("honest", "most"), ("bluffer", "fewest")])
def test_every_game_teaches_the_same_habits(rules, script, way):
    ways = profile_of(memory_of(script, rules, 4)).openings.faces
    assert max(ways, key=ways.get) == way


def test_zora_wins_more_than_master_against_a_habit():
    deals = [(f"habit-{number}", number % 2) for number in range(20)]
    zora, master = (
        sum(play_meeting([new_player(name), NAMED["honest"].policy], Rules(), deals))
        for name in ("zora", "master-1")
    )
    assert zora >= master + 3


def test_a_mix_keeps_its_weight_through_years_of_bids():
    random, ways = Random(1), bidding.FACE_WAYS
    mix = bidding.unknown(ways, raising=True)
    for _ in range(5000):
        shares = {way: random.randint(1, 60) for way in random.sample(list(ways), 12)}
        mix = bidding.updated(dict(zip(ways, mix, strict=True)), shares, 255)
    assert 0.95 * bidding.MIX < sum(mix) <= bidding.MIX


@settings(max_examples=40)
@given(st.data())
def test_any_bytes_can_be_read_as_a_memory(data):
    size = len(memory_of("honest"))
    extremes = st.sampled_from([bytes(size), b"\xff" * size, b"\xff\x7f" + bytes(size - 2)])
    memory = data.draw(extremes | st.binary(min_size=size, max_size=size) | st.binary())
    view = data.draw(st.sampled_from(some_views()))
    zora = learner("zora")
    weights = zora.policy(view, [memory] * len(view.counts))
    check_weights(view, weights)
    assert len(zora.learn(memory, [(view, next(iter(weights)))])) <= MAX_MEMORY_BYTES
