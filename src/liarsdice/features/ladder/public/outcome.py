"""What a finished game did on the ladder, and where it leads."""

from __future__ import annotations

from liarsdice.features.ladder.public.duel import OutcomeFields
from liarsdice.features.ladder.public.steps import STEPS, step_address, steps_under_way
from liarsdice.features.ladder.rated import rated_games
from liarsdice.features.ladder.ratings import change_at
from liarsdice.features.ladder.route import TO_LADDER
from liarsdice.features.ladder.screen import step_action
from liarsdice.games import Result, step_of
from liarsdice.rules import PRESETS
from liarsdice.ui.context import Context
from liarsdice.ui.naming import game_title, step_name
from liarsdice.ui.notice import Notice, WayFields
from liarsdice.ui.words import say


def outcome_fields(context: Context, result: Result) -> OutcomeFields:
    """After a win, the next opponent comes before a rematch."""
    games, step = rated_games(context.store), step_of(result.players)
    wins = (game.id for game in games if game.place == 1 and step_of(game.players) == step)
    later = STEPS[STEPS.index(step) :] if step in STEPS else ()
    offered = later[:2][::-1] if result.place == 1 else later[:1]
    under_way = steps_under_way(context.lobby.under_way())
    preset = next((f"/{name}" for name, rules in PRESETS.items() if rules == result.rules), "")

    def way(to: str) -> WayFields:
        doing = "resume" if to in under_way else "again" if to == step else "next"
        return {"label": step_action(to, doing), "address": step_address(to) + preset}

    note = None
    if later and next(wins, None) == result.id:
        note = say.ladder.opened(name=step_name(step)) if later[1:] else say.ladder.climbed()
    ways = list(map(way, offered))
    return {
        "note": note,
        "change": change_at(games, result.id),
        "onward": ways[0] if ways else None,
        "rematch": ways[1] if ways[1:] else None,
    }


class GivenUp(Notice):
    """In place of the result of a game that was not played out."""

    def __init__(self, context: Context, result: Result) -> None:
        super().__init__(context, game_title(result), say.ladder.gave_up(change=""))
        self._result = result

    def enter(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        outcome = outcome_fields(self.context, self._result)
        self._text = say.ladder.gave_up(change=outcome["change"] or "")
        self._ways = list(filter(None, (outcome["onward"], TO_LADDER)))
