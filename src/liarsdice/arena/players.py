"""Finding a player by name: one of ours, or anyone's as `module:name`."""

import importlib
import traceback
from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import TypeAlias

from liarsdice.bots import bot
from liarsdice.rules import Action, Bid, Call, View

Policy: TypeAlias = Callable[[View], Mapping[Action, int]]


class ArenaError(ValueError):
    """A contest that cannot be held, or a player that broke it off."""


@cache
def load(name: str) -> Policy:
    """The policy of a level, an id, or `module:name`.

    The last is a function from a `View` to weights, or an object or class with such a `policy`.
    Its answers are checked, and any fault of its own becomes an `ArenaError`.
    """
    if ":" in name:
        return partial(_ask, name, _imported(name))
    try:
        return bot(name).policy
    except ValueError as error:
        raise ArenaError(f"{error}, or give your own as module:name") from None


def _imported(name: str) -> Callable[[View], object]:
    module, _, attribute = name.partition(":")
    parts = (*module.split("."), attribute)
    if module.endswith(".py") or not all(part.isidentifier() for part in parts):
        raise ArenaError(f"cannot load {name}: write mybot:policy for policy in mybot.py")
    try:
        player = getattr(importlib.import_module(module), attribute)
        if isinstance(player, type):
            player = player()
    except (Exception, SystemExit) as error:
        raise ArenaError(f"cannot load {name}: {type(error).__name__}: {error}") from None
    policy: object = getattr(player, "policy", player)
    if not callable(policy):
        raise ArenaError(f"cannot load {name}: it is not a function, and has no policy method")
    return policy


def _ask(name: str, policy: Callable[[View], object], view: View) -> Mapping[Action, int]:
    try:
        weights = policy(view)
    except (Exception, SystemExit) as error:
        below_here = error.__traceback__ and error.__traceback__.tb_next
        trace = "".join(traceback.format_exception(type(error), error, below_here))
        raise ArenaError(f'{name} failed at "{view}":\n{trace.rstrip()}') from None
    try:
        return _checked(view, weights)
    except ValueError as error:
        raise ArenaError(f'{name} gave a bad answer at "{view}": {error}') from None


def _checked(view: View, weights: object) -> Mapping[Action, int]:
    if not isinstance(weights, Mapping):
        raise ValueError(f"expected a dict of actions and weights, not {type(weights).__name__}")
    if not weights:
        raise ValueError("it offered no action")
    for action, weight in weights.items():
        if isinstance(action, Bid) and {type(action.quantity), type(action.face)} != {int}:
            raise ValueError(f"a bid is two ints, not {action!r}")
        if not isinstance(action, Bid | Call):
            raise ValueError(f"an action is a Bid or a Call, not {action!r}")
        view.check(action)
        if not isinstance(weight, int) or weight < 1:
            raise ValueError(f"the weight of {action} is {weight!r}, not a positive int")
    return weights
