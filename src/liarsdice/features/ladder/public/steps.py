"""The steps of the ladder, and how far the player's results have taken them."""

from __future__ import annotations

from collections.abc import Iterable

from liarsdice.bots import REGULARS
from liarsdice.games import FINAL, Kind, Player, Save, step_of
from liarsdice.play import Lobby
from liarsdice.rules import Rules
from liarsdice.store import Store

STEPS = (*REGULARS, FINAL)
"""A duel with each regular, and then a table of the best three."""


def step_players(step: str) -> tuple[Player, ...]:
    """Who sits at a step."""
    names = list(REGULARS)[-3:] if step == FINAL else [step]
    return (Player(), *(Player(REGULARS[name]) for name in names))


def step_address(step: str) -> str:
    """It resumes the game under way at a step, or begins one."""
    return f"ladder/{step}"


def step_game(lobby: Lobby, step: str, rules: Rules) -> str:
    """The address of the game under way at a step, whatever its rules, or else of a new one."""
    under_way = steps_under_way(lobby.under_way()).get(step)
    return under_way or lobby.table(rules, step_players(step), Kind.LADDER)


def steps_won(store: Store) -> int:
    """How many steps are behind the player: the highest that they have won, and all below it."""
    return highest_step(map(step_of, store.history.won(Kind.LADDER)))


def highest_step(steps: Iterable[str]) -> int:
    """Its number, from 1; or 0 if there is none that we know."""
    return max((STEPS.index(step) + 1 for step in steps if step in STEPS), default=0)


def step_after(won: int) -> str:
    """The step to play once that many are won. From the top, it is the last duel."""
    return STEPS[won if won < len(STEPS) else -2]


def steps_under_way(saves: dict[str, Save]) -> dict[str, str]:
    """The slot of each step that has one of these games: the first, if a restore brought more."""
    games = ((slot, save.game) for slot, save in reversed(saves.items()))
    return {step_of(game.players): slot for slot, game in games if game.kind is Kind.LADDER}
