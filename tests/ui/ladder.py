"""A player part of the way up the ladder, however the regulars play."""

from liarsdice.features.ladder.public.steps import STEPS, step_players
from liarsdice.games import Kind, Lineage, Result
from liarsdice.rules import Rules
from tests.store.samples import played
from tests.ui.driver import TODAY


def finish(tab, step, won=True, rules="wild-ones"):
    """Store a made-up game at a step, and return its address."""
    players, number = step_players(step), len(tab.store.recent(99))
    games = (played(rules, len(players), "ladder", way) for way in range(99))
    record = next(game for game in games if (game.replay().winner == 0) == won)
    head = f"{0xAD000000 + number:08x}", Kind.LADDER, TODAY, Rules.parse(rules), players
    result = Result(*head, record.replay().place(0), record=record, lineage=Lineage())
    return f"game/{tab.store.finish(result).id}"


def climb(tab, steps):
    for step in STEPS[:steps]:
        finish(tab, step)
    return tab
