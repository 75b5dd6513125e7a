"""How often a player who always takes the top move of `assess` wins, against the real players."""

from functools import partial
from itertools import product

from liarsdice import assess
from liarsdice.arena import progress
from liarsdice.bots import bot
from liarsdice.rules import Action, View
from tools.benchmark.reports import row, share
from tools.benchmark.review.scores import played
from tools.training.bulk.line_ups import WORLD_MIX

_TABLES = (("easy", 2), ("medium", 3), ("easy", 1), ("medium", 1), ("hard", 1))


def top_move(against: str, view: View) -> dict[Action, int]:
    """The policy of following the coach."""
    values = assess(view, against)
    return {max(values, key=values.__getitem__): 1}


def following(games: int, seed: int) -> None:
    """Print the share of games won at each table."""
    row("Rules", "Against", "Even", "Won")
    world = product(map(str, WORLD_MIX.shares), _TABLES[:2])
    for rules, (level, others) in (*product(["wild-ones"], _TABLES), *world):
        policies = [partial(top_move, level), *[bot(level).policy] * others]
        records = (
            played(f"following-{seed}-{n}", policies, rules) for n in progress(range(games), games)
        )
        won = [record.replay().winner == 0 for record in records]
        row(rules, f"{others} {level.title()}", f"{1 / (others + 1):.0%}", share(won))
