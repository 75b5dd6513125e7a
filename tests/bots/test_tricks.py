from dataclasses import replace

import pytest

from liarsdice import Bid, Call, View
from tests.bots.positions import every_rules, wander
from tools.scripts.trick_moves import Size
from tools.scripts.tricks import NAMED, OPPOSITES, blind_ones, ones


def views():
    for number, rules in enumerate(list(every_rules())[::23]):
        yield from (match.view() for match in list(wander(rules, 2 + number % 5, "trick"))[::9])


def test_the_named_tricks_are_legal_and_all_differ():
    seen = {name: [] for name in NAMED}
    for view in views():
        for name, trick in NAMED.items():
            weights = trick.policy(view)
            assert weights and set(weights) <= set(view.legal_actions()), (name, view)
            seen[name].append(weights)
    assert len(set(map(str, seen.values()))) == len(NAMED)
    assert {name for pair in OPPOSITES for name in pair} <= set(NAMED)


@pytest.mark.parametrize(
    ("position", "action"),
    [("5,5 23456", Bid(1, 1)), ("5,5 23456 3x4", Bid(2, 1)), ("5,5 23456 4x4", Call.LIAR)],
)
def test_the_trick_on_ones(position, action):
    assert list(ones.policy(View.parse(f"wild-ones {position}"))) == [action]


@pytest.mark.parametrize(
    ("position", "action"), [("33344 4x4", "4x3z"), ("11333 2x4z", "6x3"), ("22356 4x4z", "double")]
)
def test_a_trick_goes_zhai_and_back_and_doubles(position, action):
    view = View.parse(f"dahua 5,5 {position}")
    honest = replace(NAMED["honest"], line=2, raise_size=Size.EXPECTED)
    assert list(map(str, honest.policy(view))) == [action]


def test_the_blind_trick_never_looks():
    for bid in View.parse("wild-ones 5,5 23456").legal_bids():
        poor, rich = (View.parse(f"wild-ones 5,5 {hand} {bid}") for hand in ("23456", "11144"))
        assert blind_ones.policy(poor) == blind_ones.policy(rich)
