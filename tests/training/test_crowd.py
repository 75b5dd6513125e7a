import random

import pytest

pytest.importorskip("numba")
pytest.importorskip("torch")

import numpy as np
import torch

from liarsdice.bots.master import features as f
from liarsdice.bots.master import world
from liarsdice.bots.master.data import read
from liarsdice.bots.master.heads_up import FEATURES, describe_duel
from liarsdice.bots.master.network import ONE, Network
from liarsdice.bots.master.position import flatten, offers
from liarsdice.engine import Match
from liarsdice.rules import FACES, Call, Rules
from liarsdice.rules.families import BLUFF, CLASSIC, DAHUA, LIVES
from tools.benchmark.exploits.exploiter import rounds_won, train_exploiter
from tools.training.bulk import game
from tools.training.bulk.compiled import ODDS
from tools.training.bulk.counters import counter_move, draw_counters
from tools.training.bulk.export import network_bytes
from tools.training.bulk.model import Model
from tools.training.bulk.rollout import describe_tables, network_rival, policy_rival
from tools.training.master import train
from tools.training.master.heads_up.lines import describe_duels
from tools.training.master.shipped import shipped_model


def side_by_side(rules, seats, seed):
    """Each moment of a random match, in the engine and in the compiled game."""
    chance = random.Random(seed)
    match, table = Match.start(rules, seats, str(seed)), game.new_table(rules, seats)
    table[game.WHO : game.WHO + seats] = match.order
    while match.winner is None:
        if not match.now.bids:
            dice = [match.hands[seat].count(face) for seat in match.order for face in FACES]
            table[game.DICE : game.DICE + len(dice)] = dice
            game.open_round(table)
        yield match, table
        action = chance.choice(match.now.legal_bids()[:9] + match.now.legal_calls() * 2)
        match = match.play(action)
        if isinstance(action, Call) and action is not Call.PASS:
            game.next_round(table, game.settle(table, game.move_of(action)))
        else:
            game.play(table, game.move_of(action))
        assert tuple(table[game.WHO : game.WHO + table[f.SEATS]]) == match.order


def features_of(table, width=f.WIDTH):
    features = np.empty((1, f.ROWS * width), np.uint8)
    describe_tables(table[None], np.arange(1), features)
    return features


def test_the_compiled_game_agrees_with_the_engine_under_all_rules():
    moves, counters = np.zeros(f.OFFERS, np.int16), draw_counters(np.random.default_rng(0), 600)
    odds, games = ODDS.tolist(), [*CLASSIC.games()[::3], *LIVES.games()[::7]]
    games += [*BLUFF.games() * 7, *DAHUA.games()]
    for seed, rules in enumerate(games):
        for match, table in side_by_side(rules, 2 + seed % 7 % 5, seed):
            view = match.view()
            position = flatten(view)
            assert table[: len(position)].tolist() == position
            assert game.view_of(table) == view
            game.list_offers(table, moves)
            on_offer = {at: game.move_of(action) for action, at in offers(view, position).items()}
            assert on_offer == {at: move for at, move in enumerate(moves.tolist()) if move}
            assert counter_move(table, counters[seed]) in map(game.move_of, view.legal_actions())
            described = [0] * (f.ROWS * world.WIDTH)
            f.describe(position, odds, described)
            world.describe_world(position, odds, described)
            assert features_of(table, world.WIDTH).tobytes() == bytes(described)
            if len(view.counts) == 2:
                described = [0] * FEATURES
                describe_duel(position, odds, described)
                assert describe_duels(table[None]).tobytes() == bytes(described)


@pytest.mark.parametrize(
    ("name", "rules", "rounding"), [("crowd", "dudo", 0.1), ("world", "dahua", 0.2)]
)
def test_the_integer_network_computes_what_the_float_one_does(name, rules, rounding):
    """Rounding grows with the logits, which are larger in `world`. The chances are as close."""
    network, model = Network(read(f"{name}.bin")), shipped_model(name)
    for match, table in side_by_side(Rules.parse(rules), 4, 1):
        features = features_of(table, model.width)
        faces, calls = model.outputs(features, torch.float32)
        expected = [*faces[:, 0, : f.STEPS].flat, *calls[0, :3]]
        logits = [logit / ONE for logit in network.logits(features[0].tolist())]
        assert logits == pytest.approx(expected, abs=rounding)
        on_offer = list(offers(view := match.view(), flatten(view)).values())
        ours, floats = torch.tensor([logits, expected])[:, on_offer].softmax(1).tolist()
        assert ours == pytest.approx(floats, abs=0.01)


def test_weights_that_could_overflow_are_refused():
    model = Model()
    for values in model.parameters():
        torch.nn.init.constant_(values, 100)
    with pytest.raises(OverflowError, match="31 bits"):
        network_bytes(model)


@pytest.mark.parametrize(
    ("train_one", "schedule"),
    [
        (train.train_crowd, train.Schedule(steady=4, cooling=4, tables=64, split=4, steadied=4)),
        (train.train_world, train.Schedule(steady=4, cooling=4, tables=64, split=None, steadied=4)),
        (train.train_duel, train.DuelSchedule(first=8, second=2, lines=16)),
        (train.train_world_duel, train.DuelSchedule(first=8, second=2, lines=16)),
    ],
    ids=["crowd", "world", "duel", "world-duel"],
)
def test_training_goes_on_from_a_checkpoint_as_if_never_stopped(
    train_one, schedule, tmp_path, monkeypatch
):
    monkeypatch.setattr(train, "_STAGE", 4)
    monkeypatch.setattr(train, "_DUEL_STAGE", 4)
    whole, halves = tmp_path / "whole", tmp_path / "halves"
    for folder in (whole, halves):
        folder.mkdir()
    unbroken = network_bytes(train_one(whole, 7, schedule))

    def interrupt(*_, **__):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(train, "print", interrupt, raising=False)
        with pytest.raises(KeyboardInterrupt):
            train_one(halves, 7, schedule)
    assert network_bytes(train_one(halves, 8, schedule)) == unbroken


def test_a_fresh_network_soon_learns_to_beat_a_player_who_always_calls():
    def doubter(view):
        return {Call.LIAR if view.bids else view.legal_bids()[31]: 1}

    rules = Rules.parse("wild-ones")
    victim = policy_rival(doubter, np.random.default_rng(0))
    assert rounds_won(network_rival(Model(), 1.0), victim, rules, 400).share < 0.6
    assert rounds_won(train_exploiter(victim, rules, 30, 128, 0), victim, rules, 400).share > 0.85
