"""Training on every cup at once, against the page's own network and plain arithmetic."""

from itertools import combinations_with_replacement, product

import pytest

pytest.importorskip("numba")
pytest.importorskip("torch")

import numpy as np
import torch

from liarsdice.bots.master import features as f
from liarsdice.bots.master import heads_up
from liarsdice.bots.master.data import read
from liarsdice.bots.master.network import ONE, Network
from liarsdice.bots.master.position import flatten, offers
from liarsdice.rules import FACES, Rules, View
from tools.benchmark.exploits.exploiter import rounds_won
from tools.benchmark.exploits.hunter import Hunter, train_hunter
from tools.training.bulk import game, line_ups
from tools.training.bulk.compiled import seed_compiled
from tools.training.bulk.export import model_of
from tools.training.master.heads_up import lines
from tools.training.master.heads_up.cups import CUPS
from tools.training.master.heads_up.network import (
    DUEL,
    answers_of,
    blank_answers,
    duel_logits,
    duel_rival,
    fresh_model,
)
from tools.training.master.heads_up.slopes import POLICY, find_slopes
from tools.training.master.heads_up.training import HeadsUp
from tools.training.master.shipped import shipped_model

NETWORK, MODEL, ODDS = Network(read("duel.bin")), model_of(read("duel.bin"), DUEL), f.packed_odds()


def logits_of(view, network=NETWORK):
    position = flatten(view)
    logits = heads_up.logits(network, position, ODDS)
    return {offer: logits[offer] / ONE for offer in offers(view, position).values()}


def shipped_lines(rules):
    seed_compiled(0)
    run, turns = Hunter(MODEL, rules, 0, 1), lines.make_room(4000)
    return turns, run.draw_lines(turns)


@pytest.mark.parametrize(
    ("name", "position"),
    [
        *product(["duel"], ["wild-ones 5,5 12446", "dudo 3,5 11256 2x3"]),
        *product(["duel"], ["spot-on 4,2 3356 1x3 1x5", "pub 1,5 1 2x2 4x6"]),
        *product(["world-duel"], ["bluff 4,5 1246 2x3 2x1", "dahua 5,5 11256 lives=3,1 3x2 3x5z"]),
    ],
)
def test_the_integer_network_computes_what_the_float_one_does(name, position):
    view = View.parse(position)
    flat, tables = flatten(view), np.zeros((1, game.ROW), np.int16)
    tables[0, : len(flat)] = flat
    answers = answers_of(
        *shipped_model(name).outputs(lines.describe_duels(tables), torch.float32), 1
    )
    (expected,), found = (
        duel_logits(tables, answers)[1],
        logits_of(view, Network(read(f"{name}.bin"))),
    )
    assert found == pytest.approx({offer: expected[offer] for offer in found}, abs=0.25)


def test_a_range_follows_bayes_rule():
    rules = Rules.parse("wild-ones+dice=3")
    turns, count = shipped_lines(rules)
    cups = list(combinations_with_replacement(FACES, 3))
    replies = [at for at in range(count) if turns.table[at, f.MADE] == 1]
    likely = max(replies, key=lambda at: turns.odds[turns.before[at]])
    expected = dict.fromkeys(cups, 0.0)
    for roll in product(FACES, repeat=3):
        cup = tuple(sorted(roll))
        weights = {o: np.exp(x) for o, x in logits_of(View(rules, (3, 3), hand=cup)).items()}
        expected[cup] += weights[turns.taken[turns.before[likely]]] / sum(weights.values())
    shares = np.array(list(expected.values())) / sum(expected.values())
    assert abs(turns.ranges[likely, 1, lines.NETWORK, : len(cups)] - shares).sum() < 0.1
    assert abs(CUPS.chance[3, : len(cups)] - shares).sum() > 0.3


def test_a_call_is_encouraged_when_the_other_range_makes_it_right():
    turns, count = shipped_lines(Rules.parse("wild-ones+dice=3"))
    # With blank answers every bid is worth 0, and every offer is as likely as the next.
    answers, slopes = (tuple(blank_answers(count) for _ in range(4)) for _ in range(2))
    turns.taken[:] = f.LIAR
    find_slopes(turns, CUPS, answers, slopes, np.zeros(count), 0.0, 0.0)
    seen = set()
    for at in np.flatnonzero(turns.offers[:count, 0]):
        quantity = f.standing_bid(turns.table[at]) // 8
        edge = turns.other_holds[at, :quantity].sum() - 0.5  # for a cup with none of the face
        if 0 < quantity < 6 and abs(edge) > 0.01:
            slope = slopes[POLICY].scores[at, f.LIAR, heads_up.need_of(quantity, 0)]
            assert (slope < 0) == (edge > 0)
            seen.add(edge > 0)
    assert seen == {True, False}


def test_a_call_is_priced_by_what_it_costs_each_side():
    def prices(rules, call):
        return shipped_lines(Rules.parse(rules))[0].prices[0, 0, call].tolist()

    assert prices("spot-on", 0) == pytest.approx([0.5] * 5 + [-0.5] * 6)
    assert prices("spot-on", 1) == pytest.approx([-0.5] * 5 + [0.5] + [-0.5] * 5)
    bluff, double = prices("bluff", 0), prices("dahua", 1)
    assert bluff[4:7] == pytest.approx([0.5, -0.5, -0.5])
    assert bluff[2] > bluff[3] > bluff[4] > bluff[6] > bluff[7] > bluff[8]
    assert double[0] == double[4] == pytest.approx(-double[5]) != pytest.approx(0.5, abs=0.25)


def test_tempering_opens_more_lines_with_a_long_shot(monkeypatch):
    only = game.new_table(Rules.parse("wild-ones"), 2)[None]
    monkeypatch.setattr(line_ups, "draw_tables", lambda *_: only)

    def long_shots(run):
        seed_compiled(0)
        run.network.load_state_dict(MODEL.state_dict())
        run.full_hands = 1
        turns = lines.make_room(16 * run.width)
        run.draw_lines(turns)
        opened = np.arange(run.width)
        return np.mean(turns.offers[opened, turns.taken[opened]] // 8 >= 5)

    first, second = HeadsUp(0, 1024, 1), HeadsUp(0, 1024, 1)
    second.begin_second_part(1)
    assert long_shots(second) > 2 * long_shots(first) > 0


def test_self_play_and_a_hunter_both_soon_beat_a_network_that_knows_nothing():
    rules, blank = Rules.parse("spot-on+dice=2"), fresh_model(DUEL)
    seed_compiled(0)
    run = HeadsUp(0, 32, 40)
    run.play(40)
    victim = duel_rival(blank, 0.0)
    assert 0.4 < rounds_won(victim, victim, rules, 600).share < 0.6
    assert rounds_won(duel_rival(run.network, 0.0), victim, rules, 600).share > 0.7
    assert rounds_won(train_hunter(blank, rules, 20, 0), victim, rules, 600).share > 0.7
