"""What a computer player went on at one move of a finished game, and the odds that it used."""

from __future__ import annotations

from fractions import Fraction
from typing import TypedDict

from liarsdice.bots import bot, learns, reads_table
from liarsdice.engine import Record, Sight
from liarsdice.play.memories import known_at_start, policy_of, recall
from liarsdice.rules import Action, Bid
from liarsdice.ui.cast import Cast
from liarsdice.ui.scheduler import Job
from liarsdice.ui.table.narration import action_name
from liarsdice.ui.words import Say, say

_OPTIONS_SHOWN = 3


class WeighedFields(TypedDict):
    option: Say | Bid
    chance: Fraction
    made: bool


class ThinkingFields(TypedDict):
    saw: Say
    options: list[WeighedFields]
    likeliest: list[WeighedFields]
    position: str
    bot: str
    swayed: Say | None
    """Set when the position alone would give other odds."""


def thinking(record: Record, cast: Cast, sight: Sight, made: Action) -> Job[ThinkingFields]:
    """For the computer player to move in `sight`, who took the action `made`."""
    seat, view = sight.table.move(made).seat, sight.view()
    bot_id, known = cast.players[seat].bot, known_at_start(cast.players, record.memory)
    yield from recall(bot_id, sight, known)
    options = _options(policy_of(bot_id, sight, known), made)
    lifted = any(table.reveal for table in sight.past)
    taught = (learns(bot_id) and (lifted or record.memory)) or (reads_table(bot_id) and lifted)
    saw = say.table.replay_saw_past if taught else say.table.replay_saw
    swayed = None
    if taught:
        yield 0.0
        if (alone := _options(bot(bot_id).policy(view), made)) != options:
            swayed = say.table.proof_swayed(option=alone[0]["option"], chance=alone[0]["chance"])
    return {
        "saw": saw(name=cast.name(seat), dice=list(view.hand)),
        "options": options,
        "likeliest": [o for n, o in enumerate(options) if n < _OPTIONS_SHOWN or o["made"]],
        "position": str(view),
        "bot": bot_id,
        "swayed": swayed,
    }


def _options(weights: dict[Action, int], made: Action) -> list[WeighedFields]:
    return [
        {
            "option": action_name(action),
            "chance": Fraction(weights[action], sum(weights.values())),
            "made": action == made,
        }
        for action in sorted(weights, key=lambda action: -weights[action])
    ]
