"""What a finished game did on the ladder, and where it leads."""

from __future__ import annotations

from liarsdice.features.ladder.public.duel import OutcomeFields
from liarsdice.features.ladder.public.steps import STEPS, step_address, steps_under_way
from liarsdice.features.ladder.rated import read_rated
from liarsdice.features.ladder.ratings import change_at
from liarsdice.features.ladder.route import TO_LADDER
from liarsdice.features.ladder.screen import step_action
from liarsdice.games import Result, step_of
from liarsdice.ui.context import Context
from liarsdice.ui.named_rules import HOUSE, name_of
from liarsdice.ui.naming import game_title, step_name
from liarsdice.ui.notice import Notice, WayFields
from liarsdice.ui.scheduler import Job
from liarsdice.ui.words import say


def outcome_fields(context: Context, result: Result) -> OutcomeFields:
    """What is known at once. After a win, the next opponent comes before a rematch."""
    step = step_of(result.players)
    later = STEPS[STEPS.index(step) :] if step in STEPS else ()
    offered = later[:2][::-1] if result.place == 1 else later[:1]
    under_way = steps_under_way(context.lobby.under_way())
    preset = "" if (name := name_of(result.rules)) == HOUSE else f"/{name}"

    def way(to: str) -> WayFields:
        doing = "resume" if to in under_way else "again" if to == step else "next"
        return {"label": step_action(to, doing), "address": step_address(to) + preset}

    ways = list(map(way, offered))
    return {
        "note": None,
        "change": None,
        "onward": ways[0] if ways else None,
        "rematch": ways[1] if ways[1:] else None,
    }


def rated_outcome(context: Context, result: Result) -> Job[OutcomeFields]:
    """With the step that it opened and the change of rating, which take every earlier game."""
    games, step = (yield from read_rated(context.store)), step_of(result.players)
    yield 0.0
    wins = (game.id for game in games if game.place == 1 and step_of(game.players) == step)
    note = None
    if step in STEPS and next(wins, None) == result.id:
        note = (
            say.ladder.climbed() if step == STEPS[-1] else say.ladder.opened(name=step_name(step))
        )
    change = yield from change_at(games, result.id)
    return {**outcome_fields(context, result), "note": note, "change": change}


class GivenUp(Notice):
    """In place of the result of a game that was not played out."""

    def __init__(self, context: Context, result: Result) -> None:
        super().__init__(context, game_title(result), say.ladder.gave_up(change=""), TO_LADDER)
        self._result = result

    def enter(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        self.later.hurry(rated_outcome(self.context, self._result), self._show)

    def _show(self, outcome: OutcomeFields) -> None:
        self._text = say.ladder.gave_up(change=outcome["change"] or "")
        self._ways = list(filter(None, (outcome["onward"], TO_LADDER)))
