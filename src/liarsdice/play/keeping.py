"""Storing a game as it goes, counting it, and emptying its slot."""

from __future__ import annotations

from dataclasses import replace
from datetime import date

from liarsdice.engine import Record, Table
from liarsdice.games import NO_PLACE, Kind, Result, Save, Shown, extends, parted, people, touched
from liarsdice.play.daily import earliest_today
from liarsdice.rules import Call
from liarsdice.store import Store


def result_at(save: Save, table: Table) -> Result | None:
    """What a game counts as, if every person's place is settled on its latest `table`."""
    game, shown = save
    place, *others = (table.places[seat] for seat in people(game.players))
    if shown.gave_up:
        place = len(game.players)
    if place is None or None in others:
        return None
    head = game.id, game.kind, game.day, table.rules, game.players, place
    course = shown.hints, shown.coached, game.record, game.rival
    return Result(*head, *course, lineage=game.lineage, gave_up=shown.gave_up)


def keep(store: Store, slot: str, save: Save, table: Table) -> None:
    """Store a step. The result counts from the deciding call, before its reveal is seen."""
    store.save(slot, save)
    half_played_out = save.shown.watching and table.winner is None
    if not half_played_out and (result := result_at(save, table)):
        count(store, result)


def count(store: Store, result: Result) -> Result:
    """Store a result, or the further moves of one that is stored; returns the one in force."""
    if result.kind.first_attempt and result.day < earliest_today(store.now()):
        result = replace(result, overdue=True)
    first, record = store.finish(result), result.record
    if result.kind is Kind.LIVE and _outdates(result, first):
        first = replace(result, id=first.id, day=first.day)
        store.revise(first)
    further = record and first.record and record != first.record and extends(record, first.record)
    if record and further and not first.gave_up:
        store.extend(first, record)
        return replace(first, record=record)
    return first


def _outdates(result: Result, stored: Result) -> bool:
    """Whether a live table has settled on other play, or another place, than was first seen."""
    if not (result.record and stored.record):
        return False
    further = len(result.record.actions) - len(stored.record.actions)
    # Until a seat has a place, further rounds may hold moves of its own, to be scored afresh.
    grown = further > 0 and stored.place == NO_PLACE and result.seat not in _gone(stored.record)
    return parted(result, stored) or grown or (further >= 0 and result.place != stored.place)


def _gone(record: Record) -> set[int]:
    return {seat for left in record.departures for seat in left.seats}


def count_if_decided(store: Store, save: Save) -> None:
    """Storage may have had room for the deciding call, but not for the result."""
    record = save.game.record
    just_called = record.actions and isinstance(record.actions[-1], Call)
    if just_called and (result := result_at(save, record.end().table)):
        store.finish(result)


def empty_slot(store: Store, slot: str, game_id: str) -> None:
    """Empty a game's slot, unless another tab has begun a different game in it."""
    save = store.load(slot)
    if save and save.game.id == game_id:
        count_if_decided(store, save)
        store.drop(slot)


def give_up(store: Store, slot: str, game_id: str) -> None:
    """Throw a game away. On the ladder that is a loss, unless the game is decided."""
    save = store.load(slot)
    if save and save.game.id == game_id and save.game.kind is Kind.LADDER:
        table, given_up = save.game.record.end().table, Save(save.game, Shown(gave_up=True))
        result = result_at(save, table) or result_at(given_up, table)
        assert result
        store.finish(result)
    empty_slot(store, slot, game_id)


def dated(save: Save, today: date) -> Save:
    """Until a person has moved in a daily, the date decides whether it is late."""
    game = save.game
    kind = Kind.LATE if game.day < today else Kind.DAILY
    if game.kind.first_attempt and game.kind is not kind and not touched(save):
        return Save(replace(game, kind=kind), save.shown)
    return save
