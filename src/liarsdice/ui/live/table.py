"""A live game on the felt: the usual table, with who is waited for, remarks and votes."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypedDict

from liarsdice.engine import State
from liarsdice.live import LiveGame, Remark
from liarsdice.ui.context import Context
from liarsdice.ui.live.absence import Absence, AbsenceFields
from liarsdice.ui.live.session import LiveSession
from liarsdice.ui.live.status import trouble
from liarsdice.ui.live.visit import PATIENCE_SECONDS, Visit
from liarsdice.ui.messages import Focus, Key, Wake
from liarsdice.ui.scheduler import Scheduler
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.screens.table import TableFields, TableScreen
from liarsdice.ui.table.cast import Cast
from liarsdice.ui.words import Say

REMARKS = ("hello", "hmm", "really", "nice", "ouch", "thanks")
_REMARK_MS = 5000
_REVEAL_MS = 7000
"""How long a reveal stays unasked, once it is in somebody's way."""


class RemarkFields(TypedDict):
    id: str
    label: Say


class TalkFields(TypedDict):
    remarks: list[RemarkFields]
    no_remark: bool
    chatter_off: bool
    patience: Say


class LiveTableFields(TableFields, AbsenceFields):
    news: Say
    troubled: bool
    talk: TalkFields | None


class LiveTableScreen(TableScreen):
    template = "live/table"
    stays_at_table = True
    session: LiveSession

    def __init__(
        self,
        context: Context,
        visit: Visit,
        game: LiveGame,
        state: State,
        move_on: Callable[[Screen], bool],
    ) -> None:
        cast = Cast(game.players, context.words, game.seat, game.portraits)
        super().__init__(context, LiveSession(visit, game, state), cast)
        self.game, self._visit, self._move_on = game, visit, move_on
        self._absence = Absence(visit, game, cast, self._close_dialog)
        self._talking = False
        self._known_remarks = self._latest_remarks()
        self._remarks: dict[int, Remark] = {}
        self._timed = 0
        self._lasting = Scheduler(context.device.clock.ticks, context.do)
        """For waits that a move does not cancel."""

    def title(self) -> Say:
        return Say("live.title")

    def enter(self) -> None:
        self.session.follow()
        super().enter()
        self._time_reveal()

    def thinking_time(self) -> None:
        return None

    def finish(self) -> None:
        self._move_on(self)

    def refresh(self) -> None:
        before = self.session.table
        self.session.follow()
        if self._move_on(self):
            return
        table = self.session.table
        if table.round_number != before.round_number and not table.ended:
            self.deal()
        elif table != before:
            self.moved()
        self._hear_remarks()
        self._time_reveal()

    def moved(self) -> None:
        if not self._move_on(self):
            super().moved()
            self._time_reveal()

    def wake(self, wake: Wake) -> None:
        super().wake(wake)
        self._lasting.wake(wake)

    def _time_reveal(self) -> None:
        """Dismiss a reveal unasked if the others need this seat, or it only watches."""
        table = self.session.table
        in_the_way = self.game.my_turn or not self._has_dice()
        if table.reveal and in_the_way and self.game.running and self._timed != table.round_number:
            self._timed = table.round_number
            self._lasting.after(_REVEAL_MS, partial(self._dismiss, table.round_number))

    def _dismiss(self, round_number: int) -> None:
        if self.session.table.round_number == round_number:
            self.go_on()

    def _has_dice(self) -> bool:
        return self.game.seat is not None and bool(self.session.table.counts[self.game.seat])

    # Remarks.

    def _latest_remarks(self) -> dict[int, Remark]:
        remarks = self._visit.room.remarks if self._visit.room else {}
        return {seat: remark for seat, remark in remarks.items() if remark.id in REMARKS}

    def _hear_remarks(self) -> None:
        context, known, self._known_remarks = (
            self.context,
            self._known_remarks,
            self._latest_remarks(),
        )
        for seat, remark in self._known_remarks.items():
            if remark != known.get(seat) and (seat == self.game.seat or self._chatty()):
                self._remarks[seat] = remark
                context.announce(self._told_remark(seat))
                self._lasting.after(_REMARK_MS, partial(self._fade, seat, remark))

    def _fade(self, seat: int, remark: Remark) -> None:
        if self._remarks.get(seat) == remark:
            del self._remarks[seat]

    def _chatty(self) -> bool:
        return self.context.settings.on("chatter")

    def _told_remark(self, seat: int) -> Say:
        return self.cast.say("live.says", seat, remark=Say(f"remark.{self._remarks[seat].id}"))

    def remarks(self) -> dict[int, Say]:
        return {seat: Say(f"remark.{remark.id}") for seat, remark in self._remarks.items()}

    # What the player can do.

    def handlers(self) -> Handlers:
        handlers = super().handlers() | self._absence.handlers()
        del handlers["show"]  # Nobody else has this device.
        return {
            **handlers,
            "talk": lambda _: self._open_talk(),
            "remark": self._say,
            "mute-remarks": lambda _: self.context.settings.flip("chatter"),
        }

    def key(self, key: Key) -> bool:
        if not (self._talking or self._absence.asking):
            return super().key(key)
        if key.key == "Escape":
            self._absence.close()
        return key.key == "Escape"

    def _open_talk(self) -> None:
        self._talking = True

    def _say(self, remark: str) -> None:
        self._visit.do(lambda room: room.remark(remark))
        self._close_dialog()

    def _close_dialog(self) -> None:
        self._talking = False
        self.context.do(Focus("talk"))
        self.refresh()

    # Drawing.

    def fields(self) -> LiveTableFields:
        fields, problem = super().fields(), trouble(self._visit)
        return {
            **fields,
            **self._absence.fields(),
            "no_hint": fields["no_hint"] or not self.game.settings.hints,
            "news": problem or self._news(),
            "troubled": bool(problem),
            "talk": self._talk_fields() if self._talking and not self._absence.asking else None,
        }

    def _news(self) -> Say:
        game, sight = self.game, self.sight()
        if game.seat in self._remarks:
            return self._told_remark(game.seat)
        if news := self._absence.news():
            return news
        gone = sight.table.left or (sight.past[-1].left if sight.past else ())
        if gone and len(sight.table.moves) < len(sight.table.order):
            if game.seat in gone:
                return Say("live.you-left")
            return Say("live.gone", names=tuple(map(self.cast.name, gone)))
        if game.my_turn:
            return Say("live.news.your-turn")
        others = tuple(self._waited_for(seat) for seat in game.waiting if seat != game.seat)
        if not others:
            return Say("live.connected")
        return Say("live.waiting" if self._has_dice() else "live.watching", names=others)

    def _waited_for(self, seat: int) -> Say | str:
        holder, name = self.game.keys.index(self.game.keys[seat]), self.cast.name(seat)
        if holder in (seat, self.game.seat):
            return name
        return Say("live.hosted", name=name, host=self.cast.name(holder))

    def _talk_fields(self) -> TalkFields:
        room = self._visit.room
        return {
            "remarks": [{"id": id_, "label": Say(f"remark.{id_}")} for id_ in REMARKS],
            "no_remark": not (room and room.remark(REMARKS[0])),
            "chatter_off": not self._chatty(),
            "patience": Say("live.patience", seconds=PATIENCE_SECONDS),
        }
