"""What can be told of an attempt from its moves: how far it has got, and whether two are one."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from liarsdice.engine import Record
from liarsdice.games.game import Game, Save
from liarsdice.games.players import people
from liarsdice.games.result import Result
from liarsdice.rules import Call


@lru_cache(1024)
def touched(save: Save) -> bool:
    """Whether a person has moved or taken a hint. It replays only up to their first move."""
    record, seats = save.game.record, people(save.game.players)
    try:
        before_each = zip(record.actions, record.states(), strict=False)
        return save.shown.hints > 0 or any(state.table.turn in seats for _, state in before_each)
    except ValueError:
        return True  # So that it is kept, and set aside when it is opened.


def decided(game: Game) -> bool:
    """Whether every person's place is settled. It replays the game."""
    places = game.record.end().table.places
    return all(places[seat] for seat in people(game.players))


def rounds_called(record: Record) -> int:
    """How many reveals the record has, counted without replaying it."""
    return sum(isinstance(action, Call) and action is not Call.PASS for action in record.actions)


def extends(later: Record, earlier: Record) -> bool:
    """Whether `later` is `earlier`, or follows from it by further play."""
    if later.chains:
        if not _chains_go_on(later, earlier):
            return False
        later = replace(later, chains=earlier.chains, departures=earlier.departures)
    return replace(later, actions=later.actions[: len(earlier.actions)]) == earlier


def _chains_go_on(later: Record, earlier: Record) -> bool:
    """Whether the further links and departures leave every round of `earlier` as it was."""
    if len(later.chains) != len(earlier.chains):
        return False
    # A chain that had stopped is out of the mix, so a further link would change past dice.
    reached = max(chain.length for chain in earlier.chains)
    grown = all(
        new == old or (new.length > old.length == reached and new.link(reached) == old.last)
        for new, old in zip(later.chains, earlier.chains, strict=True)
    )
    ended = rounds_called(earlier) + len(earlier.departures)
    past = tuple(left for left in later.departures if left.round_number <= ended)
    return grown and past == earlier.departures


def parted(one: Game | Result, other: Game | Result) -> bool:
    """Whether neither can be the other at a later move. Moves that are gone prove nothing."""
    if not (one.record and other.record):
        return False
    same_seats = [p.bot for p in one.players] == [p.bot for p in other.players]
    in_line = extends(one.record, other.record) or extends(other.record, one.record)
    return not (same_seats and in_line)
