"""After a live game: the places, the running score, a rematch, and the player's own review."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TypedDict

from liarsdice.features.live.invitation import Invitation, TelevisionFields
from liarsdice.features.live.protocol import Cause, LiveGame, Member, Room
from liarsdice.features.live.results import places, result_id
from liarsdice.features.live.status import trouble
from liarsdice.features.live.talk import FAREWELL, Talk
from liarsdice.features.live.visit import Command, Visit
from liarsdice.formats import FormatError, Link, Purpose, write_link
from liarsdice.games import NO_PLACE, is_reviewed
from liarsdice.ui.cast import Cast, level_name, sent_name
from liarsdice.ui.context import Context
from liarsdice.ui.podium import PodiumFields, podium_fields
from liarsdice.ui.screen import Handlers, Phase, Screen
from liarsdice.ui.words import Say, Text, say


class ScoreFields(TypedDict):
    name: str
    wins: Say
    notes: list[Say]


class EndFields(PodiumFields, TelevisionFields):
    scores: list[ScoreFields]
    again: Say | None
    farewell: Say | None
    news: Text
    review: str | None
    replay: str | None


class EndScreen(Screen):
    template = "live/end"
    phase: Phase = "over"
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
        self._talk = Talk(context, visit, self._cast, self.later)
        self._invitation = Invitation(context, visit)
        self._won = game.seat is not None and game.winner == game.seat

    def title(self) -> Say:
        return say.ui.live_title()

    def enter(self) -> None:
        self._invitation.prepare()
        if self._won:
            self.context.sound("fanfare")

    def refresh(self) -> None:
        if not self._move_on(self):
            self._talk.listen()

    def handlers(self) -> Handlers:
        return {
            "again": lambda _: self._again(),
            "farewell": lambda _: self._do(lambda room: room.remark(FAREWELL)),
        }

    def _again(self) -> None:
        self._visit.join()
        self.refresh()

    def _do(self, command: Command) -> None:
        self._visit.do(command)
        self.refresh()

    def fields(self) -> EndFields:
        game, room = self.game, self._room
        headline, notes = self._outcome()
        may_join, id_ = bool(self._visit.joining(room)), result_id(game)
        stored = self.context.store.result(id_)
        again = say.live.join_next() if game.seat is None else say.live.rematch()
        company = any(not (member.me or member.player.bot) for member in room.members)
        podium = podium_fields(
            self._cast, places(game), headline, notes, self._won, unfinished=bool(game.stop)
        )
        if game.seat is None:  # Unlike at a shared device, none of these people is the reader.
            podium["won"] = False
            podium["standings"] = [{**place, "mine": False} for place in podium["standings"]]
        return {
            **podium,
            **self._invitation.television(game.seat is None),
            "scores": self._scores(),
            "farewell": say.live.farewell() if company and room.remark(FAREWELL) else None,
            "again": again if may_join else None,
            "news": trouble(self._visit) or ("" if may_join else say.live.no_seat()),
            "review": f"review/{id_}" if stored and is_reviewed(stored.rules) else None,
            "replay": f"history/{id_}" if stored else self._replay_link(),
        }

    def _scores(self) -> list[ScoreFields]:
        """The leader comes first. Those who have gone keep their wins."""
        members = (*self._room.members, *self._room.former_members)
        you = next((seat for seat, member in enumerate(members) if member.me), None)
        cast = Cast(tuple(member.player for member in members), self.context.words, you)
        return [
            {
                "name": cast.name(seat),
                "wins": say.live.wins(n=member.wins),
                "notes": self._notes(member),
            }
            for seat, member in sorted(enumerate(members), key=lambda pair: -pair[1].wins)
        ]

    def _notes(self, member: Member) -> list[Say]:
        keys = self.game.keys
        said = self._talk.last_word(keys.index(member.id)) if member.id in keys else None
        notes = [say.live.said(remark=said)] if said else []
        if member.player.bot:
            return [say.live.member_computer(level=level_name(member.player.level))]
        return notes + [say.live.member_ready()] * member.ready

    def _outcome(self) -> tuple[Say, list[Say]]:
        game, cast = self.game, self._cast
        left = [seat for seat, place in enumerate(places(game)) if place == NO_PLACE]
        notes = [say.live.left(name=cast.name(seat)) for seat in left if not game.players[seat].bot]
        if stop := game.stop:
            if stop.cause is Cause.ENDED and stop.seat is not None:
                return say.live.unfinished(), [say.live.ended(name=cast.name(stop.seat)), *notes]
            seat = stop.seat
            name = "" if seat is None else sent_name(game.players[seat].name) or cast.name(seat)
            why = say.live.stop(cause=stop.cause.value, name=name)
            return say.live.stopped() if name else say.live.unfinished(), [why, *notes]
        notes += [say.live.resigned(name=cast.name(seat)) for seat in game.now.state.table.left]
        if game.winner is None:
            return say.live.over(), notes
        return say.ui.result_wins(name=cast.name(game.winner)), notes

    def _replay_link(self) -> str | None:
        game = self.game
        with suppress(FormatError):
            if game.record.actions:
                return write_link(
                    Link(Purpose.REPLAY, game.players, game.record, 0, game.portraits)
                )
        return None
