"""Who trains against whom, and under which rules."""

from typing import NamedTuple

import numpy as np

from liarsdice.bots.master import features as f
from liarsdice.rules import MAX_SEATS, MIN_SEATS, PRESETS, Rules
from liarsdice.rules.families import BLUFF, CLASSIC, DAHUA, LIVES, Family
from tools.training.bulk import game
from tools.training.bulk.compiled import Array, compiled
from tools.training.bulk.equity import chance_after, family_of
from tools.training.bulk.rollout import FIRST_COUNTER, FIRST_RIVAL, LEARNER

COUNTERS = 4096
_SEAT_SHARES = (0.32, 0.14, 0.36, 0.09, 0.09)
# A table's other seats are all the learner, all counters, or any mix with an earlier self.
_OPPOSITION_SHARES = (0.3, 0.5, 0.2)


class Mix(NamedTuple):
    """The games that one set of weights is trained on."""

    shares: dict[Rules, float]
    """The usual ones. The rest of the matches have any rules of their families."""
    families: tuple[Family, ...]
    duel_opposition: tuple[float, float, float]

    def games(self) -> list[Rules]:
        """Every set of rules in its families."""
        return [rules for family in self.families for rules in family.games()]


CLASSIC_MIX = Mix(
    {PRESETS[name]: share for name, share in zip(PRESETS, (0.33, 0.25, 0.15, 0.15), strict=False)},
    (CLASSIC,),
    (0.55, 0.3, 0.15),
)
WORLD_MIX = Mix(
    {BLUFF.usual: 0.4, DAHUA.usual: 0.26, LIVES.usual: 0.24}, (LIVES, BLUFF, DAHUA), (0.7, 0.2, 0.1)
)


def draw_tables(random: np.random.Generator, count: int, mix: Mix = CLASSIC_MIX) -> Array:
    """New matches: mostly the usual games, and some under any house rules."""
    choices, shares = list(mix.shares), list(mix.shares.values())
    rest = (1 - sum(shares)) / len(mix.families)
    for family in mix.families:
        house = [rules for rules in family.games() if rules.starting_counts(MIN_SEATS)[0] >= 2]
        choices, shares = choices + house, shares + [rest / len(house)] * len(house)
    picks = random.choice(len(choices), count, p=shares)
    sizes = random.choice(range(MIN_SEATS, MAX_SEATS + 1), count, p=_SEAT_SHARES)
    tables = np.stack([game.new_table(choices[p], s) for p, s in zip(picks, sizes, strict=True)])
    for table, seats in zip(tables, sizes, strict=True):
        opposition = random.choice(3, p=mix.duel_opposition if seats == 2 else _OPPOSITION_SHARES)
        labels = FIRST_COUNTER + random.integers(COUNTERS, size=seats)
        if opposition == 0:
            labels[:] = LEARNER
        elif opposition == 2:
            kinds = random.integers(3, size=seats)
            labels = np.choose(kinds, [LEARNER, FIRST_RIVAL, labels])
        labels[random.integers(seats)] = LEARNER
        table[game.WHO : game.WHO + seats] = labels
    return tables


@compiled
def move_on(
    tables: Array, calls: Array, fresh: Array, chances: Array, over_at: int = 1
) -> tuple[Array, ...]:
    """Settle every round, and replace each match that is over for the learner from `fresh`.

    A match is over with `over_at` seats left.
    Returns the family, state and resulting chances of each round that was all self-play.
    """
    family, state = np.zeros(len(tables), np.int64), np.zeros(len(tables), np.int64)
    after, found = np.zeros((len(tables), MAX_SEATS), np.float32), 0
    for at, table in enumerate(tables):
        opener = game.settle(table, calls[at])
        if table[game.WHO : game.WHO + table[f.SEATS]].max() == LEARNER:
            family[found] = family_of(table)
            for player in range(table[f.SEATS]):
                state[found] += f.stock_of(table, player) * 6**player
                after[found, player] = chance_after(table, chances, opener, player)
            found += 1
        game.next_round(table, opener)
        seats = table[f.SEATS]
        if seats <= over_at or table[game.WHO : game.WHO + seats].min() != LEARNER:
            table[:] = fresh[np.random.randint(len(fresh))]
    return family[:found], state[:found], after[:found]
