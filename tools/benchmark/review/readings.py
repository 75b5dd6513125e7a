"""Whether raises are called as often as a card says, and cups hold what the board says."""

import numpy as np

from liarsdice.bots.master import features as f
from liarsdice.review.game import CHECKED
from liarsdice.review.holdings import holdings
from liarsdice.review.opponents import opponents_of
from liarsdice.review.outlook import outlook
from liarsdice.review.values import Valuation
from liarsdice.rules import FACES, Rules
from tools.benchmark.reports import row
from tools.benchmark.review.calibration import print_tenths, tenths
from tools.benchmark.review.trials import TABLES, your_turns
from tools.training.bulk import game
from tools.training.review.pool import PlayerPool
from tools.training.review.seating import learners_moves, with_odd_bids

_RAISES = 6
_TURNS_A_MATCH = 8


def calls(pool: PlayerPool, positions: int) -> None:
    """Print how often raises are true and are called, less their forecasts. Presets are pooled."""
    found = {
        name: np.vstack([_raises(pool, r, opponent, positions) for r in CHECKED])
        for name, opponent in TABLES.items()
    }
    for number, figure in enumerate(("True", "Called")):
        print(f"\n{figure}")
        print_tenths({n: tenths(*rows[:, :, number].T, _RAISES) for n, rows in found.items()})


def _raises(pool: PlayerPool, rules: Rules, opponent: str, positions: int) -> list[object]:
    """By raise: the forecasts of its being true and called, and then whether it was."""
    tables = your_turns(pool, rules, opponent, positions // _TURNS_A_MATCH, learners_moves)
    tables = tables[tables[:, f.LEAST : f.BIDS].any(1)][:positions]
    ended = tables.repeat(_RAISES, 0)
    usual = learners_moves(pool, ended)
    moves = with_odd_bids(pool, ended, usual, np.where(usual > game.PASS, 0.5, 1.0))
    made = ended[:, f.MADE].copy()
    pool.finish_round(ended, moves)
    called, rows = ended[:, f.MADE] == made + 1, []
    for at, table in enumerate(tables):
        valuation = Valuation(game.view_of(table), opponent)
        for trial in range(_RAISES * at, _RAISES * (at + 1)):
            said = outlook(valuation, game.action_of(moves[trial], valuation.view))
            holds = game.count_of(table, said.bid.suit) >= said.bid.quantity
            rows.append([(said.holds, said.called), (holds, called[trial])])
    return rows


def cups(pool: PlayerPool, positions: int) -> None:
    """Print the dice that opponents held towards a face, by how far their bids moved the guess."""
    found = []
    for rules in CHECKED:
        for opponent in TABLES.values():
            tables = your_turns(pool, rules, opponent, positions // _TURNS_A_MATCH, learners_moves)
            for table in tables[:positions]:
                view = game.view_of(table)
                for player, plain, read, _ in holdings(view, opponents_of(view, opponent)):
                    hand = np.repeat(FACES, table[game.DICE + 6 * player :][:6]).tolist()
                    found += [(plain[n], read[n], view.ones.count(hand, n)) for n in FACES]
    plains, reads, helds = np.array(found).T
    bands = {"Down by 0.2 or more": -0.2, "Moved less": 0.2, "Up by 0.2 to 0.6": 0.6, "Up more": 9}
    band = np.searchsorted(list(bands.values()), reads - plains)
    row("The guess", "Cups and faces", "Plain odds", "Read with the bids", "Held")
    for number, name in enumerate(bands):
        means = (f"{column[band == number].mean():.2f}" for column in (plains, reads, helds))
        row(name, f"{(band == number).sum():,}", *means)
