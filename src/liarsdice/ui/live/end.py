"""After a live game: the places, the running score, a rematch, and the player's own review."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TypedDict

from liarsdice.formats import FormatError, Link, Purpose, write_link
from liarsdice.live import LiveGame, Room
from liarsdice.ui.context import Context
from liarsdice.ui.live.identity import identity
from liarsdice.ui.live.status import trouble
from liarsdice.ui.live.visit import Visit
from liarsdice.ui.podium import PodiumFields, podium_fields
from liarsdice.ui.screen import Handlers, Phase, Screen
from liarsdice.ui.table.cast import Cast
from liarsdice.ui.words import Say, Text


class ScoreFields(TypedDict):
    name: str
    wins: Say
    ready: bool


class EndFields(PodiumFields):
    scores: list[ScoreFields]
    again: Say | None
    news: Text
    review: str | None
    replay: str | None


class EndScreen(Screen):
    template = "live/end"
    stays_at_table = True

    def __init__(
        self,
        context: Context,
        visit: Visit,
        room: Room,
        game: LiveGame,
        move_on: Callable[[Screen], bool],
    ) -> None:
        super().__init__(context)
        self.game, self._visit, self._room, self._move_on = game, visit, room, move_on
        self._cast = Cast(game.players, context.words, game.seat, game.portraits)
        self._won = game.seat is not None and game.winner == game.seat

    def title(self) -> Say:
        return Say("live.title")

    @property
    def phase(self) -> Phase:
        return "over"

    def enter(self) -> None:
        if self._won:
            self.context.sound("fanfare")

    def refresh(self) -> None:
        self._move_on(self)

    def handlers(self) -> Handlers:
        return {"again": lambda _: self._again()}

    def _join(self, room: Room) -> list[bytes]:
        return room.rematch() or room.join(*identity(self.context))

    def _again(self) -> None:
        self._visit.do(self._join)
        self.refresh()

    def fields(self) -> EndFields:
        game, room, state = self.game, self._room, self.game.state
        places = state.table.places if state else (None,) * len(game.players)
        headline, notes = self._outcome()
        members = room.members
        cast = Cast(tuple(member.player for member in members), self.context.words, None)
        may_join, result_id = bool(self._join(room)), self._visit.result_id(game)
        stored = self.context.store.result(result_id)
        again = Say("live.join-next" if game.seat is None else "live.rematch")
        no_seat = Say("live.outside.closed" if room.closed else "live.no-seat")
        podium = podium_fields(self._cast, places, headline, notes, cheer=self._won)
        if game.seat is None:  # Unlike at a shared device, none of these people is the reader.
            podium["won"] = False
            podium["standings"] = [{**place, "mine": False} for place in podium["standings"]]
        return {
            **podium,
            "scores": [
                {
                    "name": cast.name(seat),
                    "wins": Say("live.wins", n=member.wins),
                    "ready": member.ready and not member.player.bot,
                }
                for seat, member in enumerate(members)
            ],
            "again": again if may_join else None,
            "news": trouble(self._visit) or ("" if may_join else no_seat),
            "review": f"review/{result_id}" if stored else None,
            "replay": f"history/{result_id}" if stored else self._replay_link(),
        }

    def _outcome(self) -> tuple[Say, list[Say]]:
        game, cast = self.game, self._cast
        if stop := game.stop:
            name = "" if stop.seat is None else game.players[stop.seat].name or cast.name(stop.seat)
            return Say("live.stopped"), [Say(f"live.stop.{stop.cause.value}", name=name)]
        left = [seat for departure in game.record.departures for seat in departure.seats]
        notes = [cast.say("live.left", seat) for seat in left if not game.players[seat].bot]
        if game.winner is None:
            return Say("live.over"), notes
        return cast.say("result.wins", game.winner), notes

    def _replay_link(self) -> str | None:
        game = self.game
        with suppress(FormatError):
            if game.winner is not None and game.record.actions:
                return write_link(Link(Purpose.REPLAY, game.players, game.record))
        return None
