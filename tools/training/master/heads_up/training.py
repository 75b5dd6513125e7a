"""Self-play for two, on every cup at once."""

import copy
from functools import cache

import numpy as np
import torch

from liarsdice.bots.master import features as f
from liarsdice.bots.master.duel_columns import WIDTH
from liarsdice.rules import MIN_SEATS
from tools.training.bulk import line_ups
from tools.training.bulk.compiled import Array
from tools.training.bulk.equity import Equity
from tools.training.bulk.export import model_of
from tools.training.bulk.learner import descend, drift, optimisers_for
from tools.training.bulk.model import rows_of
from tools.training.master.heads_up import lines
from tools.training.master.heads_up.cups import CUPS, Answers
from tools.training.master.heads_up.honest import draw_duel_counters
from tools.training.master.heads_up.network import (
    CRITIC,
    DUEL,
    answers_of,
    blank_answers,
    fresh_model,
    pass_back,
)
from tools.training.master.heads_up.slopes import MINE, POLICY, find_slopes

_DICE = 8, 10  # or fewer, and full hands
_DRIFT = 0.02
_TURNS_A_LINE = 16  # room for three times the average


class HeadsUp:
    """All that a run must keep to go on exactly where it stopped."""

    rate, critic_rate = 3e-3, 2.5e-3
    entropy = 0.04, 0.008  # at first, and from four fifths of the way
    entropy_scale = 1.0, 1.0
    """What the entropy bonus is multiplied by, at `_DICE`."""
    pull, gain_floor = 0.1, 0.03
    """The pull towards the magnet, and the least attention that a move which gains is given."""
    counters = 0.08, 0.08
    """The chance that each player gives to the other's being an odds counter, at `_DICE`."""
    counters_with_lives = 0.0
    """The least such chance where no die is ever lost."""
    exploration = 0.4, 0.1
    """The share of moves that each player of a line makes to explore."""
    noise = lines.Noise(tremble=0.003, safe=1.0, rash=0.04)
    full_hands = 0.3  # the share of lines; every match of two begins there
    waiting = 0
    """The first rounds, in which only the critic learns."""

    def __init__(
        self, seed: int, width: int, rounds: int, mix: line_ups.Mix = line_ups.CLASSIC_MIX
    ) -> None:
        torch.manual_seed(seed)
        self.random = np.random.default_rng(seed)
        self.width, self.last_round = width, rounds
        self.network, self.critic = fresh_model(DUEL), fresh_model(CRITIC)
        self.magnet = copy.deepcopy(self.network)
        self.optimisers = optimisers_for(self.network), optimisers_for(self.critic)
        fresh = line_ups.draw_tables(self.random, 64 * width, mix)
        self.fresh = fresh[fresh[:, f.SEATS] == MIN_SEATS]
        self.rounds = self.decisions = 0

    def play(self, rounds: int) -> None:
        """Draw `width` lines and learn from them, a few times over."""
        turns = lines.make_room(_TURNS_A_LINE * self.width)
        for _ in range(rounds):
            self._learn(turns, self.draw_lines(turns))

    def begin_second_part(self, rounds: int) -> None:
        """Begin the second part, which meets more jump bids, and more ordinary play.

        At full hands the rounds are longest, and trust in ordinary play gives an exploiter the
        most room. So there the network expects next to none, and mixes its moves more.
        """
        self.rounds, self.last_round = 0, rounds
        self.rate = self.critic_rate = 1.5e-3
        self.entropy, self.entropy_scale = (0.008, 0.007), (1.0, 1.7)
        self.counters, self.exploration, self.full_hands = (0.23, 0.01), (0.6, 0.05), 0.55
        self.noise = lines.Noise(tremble=0.02, safe=0.15, rash=0.03)

    @torch.no_grad()
    def begin_from(self, weights: bytes) -> None:
        """Take a network that plays other games well to these, in one part like the second."""
        self.begin_second_part(self.last_round)
        self.rate, self.critic_rate, self.waiting = 2e-3, 2e-3, 100
        self.entropy, self.counters, self.exploration = (0.018, 0.008), (0.2, 0.03), (0.5, 0.08)
        for network in (self.network, self.magnet):
            network.load_state_dict(model_of(weights, DUEL).state_dict())
        trunk = model_of(weights, CRITIC).state_dict()
        self.critic.load_state_dict(
            {k: v for k, v in trunk.items() if "_out" not in k}, strict=False
        )

    def lean_with_lives(self, rounds: int) -> None:
        """Begin a last part, which expects more ordinary play in the games with lives.

        Every round there has full hands, so no later round can make up for the caution.
        Bluff is the easiest to exploit, and at full hands it expects none.
        """
        self.rounds, self.last_round = 0, rounds
        self.rate, self.entropy, self.counters_with_lives = 1e-3, (0.008, 0.008), 0.22
        self.counters, self.entropy_scale, self.full_hands = (0.2, 0.0), (1.0, 2.2), 0.7

    def deal(self) -> Array:
        """The rules and stocks for each line."""
        tables = self.random.choice(self.fresh, self.width)
        short = self.random.random(self.width) >= self.full_hands
        lots = self.random.random((self.width, MIN_SEATS))
        for first, which in ((f.COUNTS, short & (tables[:, f.LIVES] == 0)), (f.LIVES, short)):
            stock = tables[:, first : first + MIN_SEATS]
            stock[which] = np.ceil(stock * (1 - lots))[which]
        return tables

    def answer(self, turns: lines.Turns, first: int, features: Array) -> Answers:
        """The policy at the turns from `first` on."""
        return answers_of(*self.network.outputs(features), len(features))

    def slopes(self, turns: lines.Turns, answers: tuple[Answers, ...]) -> tuple[Answers, ...]:
        """The loss's slope at each of the answers."""
        done, (first, last) = self.rounds / self.last_round, self.entropy
        slopes = tuple(blank_answers(len(answer.scores)) for answer in answers)
        entropy = first * (last / first) ** min(done / 0.8, 1)
        entropies = entropy * _by_dice(turns.table, self.entropy_scale)
        find_slopes(turns, CUPS, answers, slopes, entropies, self.pull, self.gain_floor)
        return slopes

    def draw_lines(self, turns: lines.Turns) -> int:
        """Fill `turns` with new lines, and return how many are in use."""
        tables = self.deal()
        least = self.counters_with_lives * (tables[:, f.LIVES] > 0)
        counters = np.maximum(_by_dice(tables, self.counters), least)
        lines.open_lines(turns, tables, CUPS, counters, _chances())
        drawn = draw_duel_counters(self.random, self.width)
        exploration = self.random.permuted(np.tile(self.exploration, (self.width, 1)), axis=1)
        first, used = 0, self.width
        while first < used:
            features = lines.describe_duels(turns.table[first:used])
            turns.features[first:used, :, :WIDTH] = features.reshape(-1, f.ROWS, WIDTH)
            policy = self.answer(turns, first, features)
            now = lines.extend_lines(turns, first, CUPS, policy, drawn, exploration, self.noise)
            first, used = used, now
        return used

    def _learn(self, turns: lines.Turns, count: int) -> None:
        rows = rows_of(turns.features[:count])
        public = rows[..., :WIDTH].contiguous()
        own, critic = self.network(public), self.critic(rows)
        with torch.no_grad():
            magnet = self.magnet(public)
        answers = tuple(
            answers_of(faces.detach().numpy(), table.detach().numpy(), count, head)
            for (faces, table), head in ((own, 0), (magnet, 0), (critic, 0), (critic, 1))
        )
        slopes = self.slopes(turns, answers)
        pass_back(own, slopes[POLICY])
        pass_back(critic, *slopes[MINE:])
        pace = min((self.rounds + 1) / 20, 1, 1.25 * (1 - self.rounds / self.last_round))
        rates = self.rate * (self.rounds >= self.waiting), self.critic_rate
        for optimisers, rate in zip(self.optimisers, rates, strict=True):
            descend(optimisers, rate * pace)
        drift(self.magnet, self.network, _DRIFT)
        self.rounds += 1
        self.decisions += count


@cache
def _chances() -> Array:
    """Between two players, the untrained estimate is near enough."""
    return Equity().table()


def _by_dice(tables: Array, values: tuple[float, float]) -> Array:
    return np.interp(tables[:, f.COUNTS : f.COUNTS + MIN_SEATS].sum(1), _DICE, values)
