"""Finding a player by name: one of ours, or anyone's as `module:name`."""

import importlib
import inspect
import math
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from functools import cache, partial
from numbers import Real
from typing import cast

from liarsdice.arena.meeting import Decision, Forgetting, Player, Policy, Remembering, Watcher
from liarsdice.bots import Bot, bot, learner, learns, reads_table, supports
from liarsdice.rules import Action, Bid, Call, Reveal, Rules, View

_STEPS = 2**53
"""Moves are drawn with whole weights, and this many lose nothing of a float."""


class ArenaError(ValueError):
    """A contest that cannot be held, or a player that broke it off."""


def new_player(name: str) -> Player:
    """A player for one seat of one meeting. One who remembers starts from nothing."""
    if learns(name):
        return Remembering(learner(name))
    if reads_table(name):
        return Forgetting(learner(name))
    if ":" in name and hasattr(_imported(name), "on_reveal"):
        return _OwnWatcher(name)
    return load(name)


@cache
def load(name: str) -> Policy:
    """The policy of a level, a regular, an id, or `module:name`, which is told of no reveal.

    The last is a function from a `View` to an action or weights, or an object or class with
    such a `policy`. Its answers are checked, and any fault of its own becomes an `ArenaError`.
    """
    if ":" in name:
        player = _imported(name)
        with _loading(name):
            player = player() if isinstance(player, type) else player
        return partial(_ask, name, _policy_of(name, player))
    return _ours(name).policy


def id_of(name: str) -> str:
    """The id that a level or a regular stands for. Anyone's own bot goes by its name."""
    return name if ":" in name else _ours(name).id


def check_plays(name: str, rules: Rules) -> None:
    """Refuse one of our players under rules that it was not made for. Anyone's own may try any."""
    if ":" not in name and not supports(rules):
        raise ArenaError(f"{_ours(name).id} does not play {rules}: only your own bots can")


def _ours(name: str) -> Bot:
    try:
        return bot(name)
    except ValueError as error:
        raise ArenaError(f"{error}, or give your own as module:name") from None


class _OwnWatcher:
    """A new instance of someone's class, or a copy of their object, with its faults reported."""

    def __init__(self, name: str) -> None:
        original = _imported(name)
        if inspect.isroutine(original) or inspect.ismodule(original):
            raise ArenaError(f"cannot load {name}: on_reveal must be a method of a class")
        with _loading(name):
            player = original() if isinstance(original, type) else deepcopy(original)
        self._name, self._policy = name, _policy_of(name, player)
        self._player = cast("Watcher", player)
        with _loading(name):
            self._takes_seats = "seats" in inspect.signature(self._policy).parameters

    def policy(self, view: View, seats: tuple[int, ...]) -> Mapping[Action, int]:
        policy = partial(self._policy, seats=seats) if self._takes_seats else self._policy
        return _ask(self._name, policy, view)

    def on_reveal(self, reveal: Reveal, decisions: tuple[Decision, ...]) -> None:
        try:
            self._player.on_reveal(reveal, decisions)
        except (Exception, SystemExit) as error:
            where = f'in on_reveal, after {reveal.call} at "{decisions[-1].view}"'
            raise ArenaError(f"{self._name} failed {where}:\n{_trace(error)}") from None


def _imported(name: str) -> object:
    module, _, attribute = name.partition(":")
    parts = (*module.split("."), attribute)
    if module.endswith(".py") or not all(part.isidentifier() for part in parts):
        raise ArenaError(f"cannot load {name}: write mybot:policy for policy in mybot.py")
    with _loading(name):
        return getattr(importlib.import_module(module), attribute)


@contextmanager
def _loading(name: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        _pass_on_closed_output(error)
        raise ArenaError(f"cannot load {name}: {type(error).__name__}: {error}") from None


def _policy_of(name: str, player: object) -> Callable[..., object]:
    policy: object = getattr(player, "policy", player)
    if not callable(policy):
        raise ArenaError(f"cannot load {name}: it is not a function, and has no policy method")
    return policy


def _ask(name: str, policy: Callable[[View], object], view: View) -> Mapping[Action, int]:
    try:
        weights = policy(view)
    except (Exception, SystemExit) as error:
        raise ArenaError(f'{name} failed at "{view}":\n{_trace(error)}') from None
    try:
        return _checked(view, weights)
    except ValueError as error:
        raise ArenaError(f'{name} gave a bad answer at "{view}": {error}') from None


def _pass_on_closed_output(error: BaseException) -> None:
    """A bot that prints is not at fault when the arena's reader has left, as `head` does."""
    if isinstance(error, BrokenPipeError):
        print(flush=True)  # Raises again, unless the pipe that broke was the bot's own.


def _trace(error: BaseException) -> str:
    _pass_on_closed_output(error)
    below_here = error.__traceback__ and error.__traceback__.tb_next
    return "".join(traceback.format_exception(type(error), error, below_here)).rstrip()


def _checked(view: View, answer: object) -> Mapping[Action, int]:
    weights = {answer: 1} if isinstance(answer, Bid | Call) else answer
    if not isinstance(weights, Mapping):
        kind = type(answer).__name__
        raise ValueError(f"expected an action, or a dict of actions and weights, not {kind}")
    for action, weight in weights.items():
        if isinstance(action, Bid) and {type(action.quantity), type(action.face)} != {int}:
            raise ValueError(f"a bid is two ints, not {action!r}")
        if not isinstance(action, Bid | Call):
            raise ValueError(f"an action is a Bid or a Call, not {action!r}")
        view.check(action)
        if not (isinstance(weight, Real) and weight < math.inf and not weight < 0):
            raise ValueError(f"the weight of {action} is {weight!r}, not a number of 0 or more")
    if not any(weights.values()):
        raise ValueError("it offered no action with a weight above 0")
    if all(isinstance(weight, int) for weight in weights.values()):
        return weights
    most = float(max(weights.values()))
    return {action: round(float(w) / most * _STEPS) for action, w in weights.items()}
