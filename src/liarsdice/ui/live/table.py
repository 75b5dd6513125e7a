"""A live game on the felt: the usual table, with who is waited for, remarks and votes."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Literal, TypedDict

from liarsdice.engine import State
from liarsdice.live import LiveGame, Remark, Room
from liarsdice.ui.context import Context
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

_Dialog = Literal["talk", "vote", "leave"]


class RemarkFields(TypedDict):
    id: str
    label: Say


class TalkFields(TypedDict):
    remarks: list[RemarkFields]
    no_remark: bool
    chatter_off: bool
    patience: Say
    playing: bool


class ConfirmFields(TypedDict):
    question: Say
    consequence: Say
    yes: Say


class LiveTableFields(TableFields):
    news: Say
    troubled: bool
    vote: Say | None
    talk: TalkFields | None
    confirm: ConfirmFields | None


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
        self._dialog: _Dialog | None = None
        self._asked_at = ""
        self._heard = self._latest_remarks()
        self._remarks: dict[int, Remark] = {}
        self._timed = 0
        self._lasting = Scheduler(context.device.clock.ticks, context.do)
        """For waits that a move does not cancel."""

    def title(self) -> Say:
        return Say("live.title")

    def tab_title(self) -> Say:
        return Say("live.your-turn") if self.game.my_turn else self.title()

    def enter(self) -> None:
        super().enter()
        self._keep_time()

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
        if self._dialog == "vote" and self._asked_at != self.game.progress:
            self._dialog = None
        self._hear_remarks()
        self._keep_time()

    def moved(self) -> None:
        if not self._move_on(self):
            super().moved()
            self._keep_time()

    def wake(self, wake: Wake) -> None:
        super().wake(wake)
        self._lasting.wake(wake)

    def _keep_time(self) -> None:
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
        context, heard, self._heard = self.context, self._heard, self._latest_remarks()
        for seat, remark in self._heard.items():
            if remark != heard.get(seat) and (seat == self.game.seat or self._chatty()):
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
        handlers = super().handlers()
        del handlers["show"]  # Nobody else has this device.
        return {
            **handlers,
            "talk": lambda _: self._ask("talk"),
            "ask-vote": lambda _: self._ask("vote"),
            "ask-leave": lambda _: self._ask("leave"),
            "close": lambda _: self._close(),
            "remark": lambda id_: self._do(lambda room: room.remark(id_)),
            "mute-remarks": lambda _: self.context.settings.flip("chatter"),
            "confirm": lambda _: self._do(Room.vote if self._dialog == "vote" else Room.leave),
        }

    def key(self, key: Key) -> bool:
        if self._dialog and key.key == "Escape":
            self._close()
            return True
        return not self._dialog and super().key(key)

    def _ask(self, dialog: _Dialog) -> None:
        self._dialog, self._asked_at = dialog, self.game.progress

    def _close(self) -> None:
        self._dialog = None
        self.context.do(Focus("talk"))

    def _do(self, command: Callable[[Room], list[bytes]]) -> None:
        self._close()
        self._visit.do(command)
        self.refresh()

    # Drawing.

    def fields(self) -> LiveTableFields:
        fields, problem = super().fields(), trouble(self._visit)
        return {
            **fields,
            "no_hint": fields["no_hint"] or not self.game.settings.hints,
            "news": problem or self._news(),
            "troubled": bool(problem),
            "vote": Say("live.vote", names=self._absent()) if self._may_vote() else None,
            "talk": self._talk_fields() if self._dialog == "talk" else None,
            "confirm": self._confirm_fields() if self._dialog in ("vote", "leave") else None,
        }

    def _absent(self) -> tuple[str, ...]:
        """The people being waited for. A computer seat moves on the host's device."""
        game = self.game
        seats = dict.fromkeys(game.keys.index(game.keys[seat]) for seat in game.waiting)
        return tuple(self.cast.name(seat) for seat in seats if seat != game.seat)

    def _may_vote(self) -> bool:
        room = self._visit.room
        return bool(room and self._visit.overdue and room.vote())

    def _news(self) -> Say:
        game, sight = self.game, self.sight()
        if game.seat in self._remarks:
            return self._told_remark(game.seat)
        for against, voters in game.votes.items():
            if game.seat in against:
                return Say("live.voting-on-you")
            names = tuple(map(self.cast.name, against))
            return Say("live.voting", names=names, votes=len(voters), needed=game.votes_needed)
        if self._visit.overdue and self._absent():
            return Say("live.still-waiting", names=self._absent())
        gone = sight.table.left or (sight.past[-1].left if sight.past else ())
        if gone and len(sight.table.moves) < len(sight.table.order):
            if game.seat in gone:
                return Say("live.you-left")
            return Say("live.gone", names=tuple(map(self.cast.name, gone)))
        if game.my_turn:
            return Say("live.news.your-turn")
        others = tuple(self.cast.name(seat) for seat in game.waiting if seat != game.seat)
        if not others:
            return Say("live.connected")
        return Say("live.waiting" if self._has_dice() else "live.watching", names=others)

    def _talk_fields(self) -> TalkFields:
        room = self._visit.room
        return {
            "remarks": [{"id": id_, "label": Say(f"remark.{id_}")} for id_ in REMARKS],
            "no_remark": not (room and room.remark(REMARKS[0])),
            "chatter_off": not self._chatty(),
            "patience": Say("live.patience", seconds=PATIENCE_SECONDS),
            "playing": self.game.in_play,
        }

    def _confirm_fields(self) -> ConfirmFields:
        if self._dialog == "vote":
            return {
                "question": Say("live.vote-question", names=self._absent()),
                "consequence": Say("live.vote-consequence", n=self.game.votes_needed),
                "yes": Say("live.vote-yes"),
            }
        hosting = self._visit.room and self._visit.room.hosting
        return {
            "question": Say("live.leave-question"),
            "consequence": Say("live.leave-host" if hosting else "live.leave-guest"),
            "yes": Say("live.leave-yes"),
        }
