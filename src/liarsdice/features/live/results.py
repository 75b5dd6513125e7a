"""This device's result of each game at a table, and noticing when a late message changes one."""

from __future__ import annotations

from liarsdice.engine.chains import digest
from liarsdice.features.live.protocol import Cause, LiveGame
from liarsdice.games import NO_PLACE, Kind, Result, places_after
from liarsdice.play import count_result
from liarsdice.ui.context import Context


def result_id(game: LiveGame) -> str:
    """The id under which this device's result of a game is stored."""
    return digest(f"{game.id}/{game.seat}")[:8]


def places(game: LiveGame) -> tuple[int | None, ...]:
    """By seat, as `places_after` gives them. Places that a cheat's computers decided are void."""
    state, stop = game.state, game.stop
    if state is None or (stop and stop.cause is Cause.COMPUTER_MOVE):
        return (None,) * len(game.players)
    return places_after((*state.finished, state.table))


class Results:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._shown: dict[str, tuple[object, ...]] = {}
        self._counted: dict[str, object] = {}

    def follow(self, game: LiveGame, hints: int, whole: bool) -> None:
        """`whole` is whether this device has all of the game that it can expect to get."""
        place = None if game.seat is None else places(game)[game.seat]
        outcome = game.winner, place, None if game.running else game.winner is None
        shown, self._shown[game.id] = self._shown.get(game.id, outcome), outcome
        changed = any(old not in (None, new) for old, new in zip(shown, outcome, strict=True))
        if game.seat is not None and (whole or not game.in_play):
            changed |= self._count(game, place or NO_PLACE, hints)
        if changed:
            self._context.notify("result-changed")

    def _count(self, game: LiveGame, place: int, hints: int) -> bool:
        """Store it once this seat is done, and then each further round. Has its place changed?"""
        context, record, id_ = self._context, game.record, result_id(game)
        state = game.in_play or (record, place)
        if self._counted.get(game.id) == state:
            return False
        self._counted[game.id] = state
        before = context.store.history.live(id_)
        if not (before or (record.actions and not game.in_play)):
            return False
        head = id_, Kind.LIVE, context.today(), record.rules, game.players
        now = Result(*head, place, hints, record=record, seat=game.seat, portraits=game.portraits)
        after = count_result(context.store, now)
        return before is not None and before.place not in (NO_PLACE, after.place)
