"""A live game on the felt: the usual table, with who is waited for, remarks and votes."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Literal, TypedDict

from liarsdice.engine import State
from liarsdice.live import LiveGame
from liarsdice.ui.context import Context
from liarsdice.ui.live.absence import Absence, AbsenceFields
from liarsdice.ui.live.session import LiveSession
from liarsdice.ui.live.status import trouble
from liarsdice.ui.live.talk import Talk, TalkFields
from liarsdice.ui.live.terms import TermFields, term_fields
from liarsdice.ui.live.visit import PATIENCE_SECONDS, Visit
from liarsdice.ui.messages import Focus, Key, Wake
from liarsdice.ui.scheduler import Scheduler
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.screens.table import TableFields, TableScreen
from liarsdice.ui.table.cast import Cast
from liarsdice.ui.words import Say

_REVEAL_SECONDS = 7
"""How long a reveal stays unasked, once it has played and is in somebody's way."""
_MOST_NAMED = 2
"""More people than this are counted instead, so that the news keeps to its room."""


class AsideFields(TypedDict):
    headline: Say
    note: Say


class OptionsFields(TypedDict):
    terms: list[TermFields]
    patience: Say


class LiveTableFields(TableFields, AbsenceFields):
    news: Say | list[Say]
    troubled: bool
    aside: AsideFields | None
    talk: TalkFields | None
    options: OptionsFields | None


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
        self._lasting = Scheduler(context.device.clock.ticks, context.do)
        """For waits that a move does not cancel."""
        self._absence = Absence(visit, game, cast, self._close_dialog)
        self._talk = Talk(context, visit, cast, self._lasting)
        self._dialog: Literal["talk", "options"] | None = None
        self._seconds_left: dict[int, int] = {}
        """By round, until its reveal goes unasked."""

    def title(self) -> Say:
        return Say("live.title")

    def enter(self) -> None:
        self.session.follow()
        super().enter()
        self._time_reveal()

    def thinking_time(self) -> None:
        return None

    def remarks(self) -> dict[int, Say]:
        return self._talk.showing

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
        self._talk.listen()
        self._time_reveal()

    def moved(self) -> None:
        if not self._move_on(self):
            super().moved()
            self._time_reveal()

    def wake(self, wake: Wake) -> None:
        super().wake(wake)
        self._lasting.wake(wake)

    def _has_dice(self) -> bool:
        return self.game.seat is not None and bool(self.session.table.counts[self.game.seat])

    # A reveal that goes by itself.

    def _time_reveal(self) -> None:
        """Count a reveal down if the others need this seat's move or vote, or it only watches."""
        game, table = self.game, self.session.table
        in_the_way = game.running and (game.my_turn or game.votes or not self._has_dice())
        if table.reveal and in_the_way and table.round_number not in self._seconds_left:
            self._seconds_left[table.round_number] = _REVEAL_SECONDS
            self.context.announce(Say("live.next-soon", n=_REVEAL_SECONDS))
            self._lasting.after(1000, partial(self._count_down, table.round_number))

    def _count_down(self, round_number: int) -> None:
        if self.session.table.round_number != round_number:
            return
        self._seconds_left[round_number] -= not self._motion.running
        if self._seconds_left[round_number]:
            self._lasting.after(1000, partial(self._count_down, round_number))
        else:
            self.go_on()

    # What the player can do.

    def handlers(self) -> Handlers:
        handlers = super().handlers() | self._absence.handlers()
        del handlers["show"]  # Nobody else has this device.
        return {
            **handlers,
            "talk": lambda _: self._open_dialog("talk"),
            "options": lambda _: self._open_dialog("options"),
            "remark": self._say,
            "mute-remarks": lambda _: self.context.settings.flip("chatter"),
        }

    def key(self, key: Key) -> bool:
        if not (self._dialog or self._absence.asking):
            return super().key(key)
        if key.key == "Escape":
            self._absence.close()
        return key.key == "Escape"

    def _open_dialog(self, dialog: Literal["talk", "options"]) -> None:
        self._dialog = dialog

    def _say(self, remark: str) -> None:
        self._visit.do(lambda room: room.remark(remark))
        self._close_dialog()

    def _close_dialog(self) -> None:
        self.context.do(Focus(self._dialog or "heading"))
        self._dialog = None
        self.refresh()

    # Drawing.

    def fields(self) -> LiveTableFields:
        fields, absence, problem = super().fields(), self._absence.fields(), trouble(self._visit)
        number = self.session.table.round_number
        aside = self._aside(bool(absence["vote"])) if self.phase == "waiting" else None
        dialog = None if self._absence.asking else self._dialog
        seconds = self._seconds_left.get(number)
        return {
            **fields,
            **absence,
            "subtitle": fields["subtitle"] if problem else Say("live.round", number=number),
            "next": Say("live.next-in", seconds=seconds) if seconds else fields["next"],
            "choosing": fields["choosing"] and not aside,
            "no_hint": fields["no_hint"] or not self.game.settings.hints,
            "hintless": not self.game.settings.hints,
            "news": problem or self._news(),
            "troubled": bool(problem),
            "aside": aside,
            "talk": self._talk.fields() if dialog == "talk" else None,
            "options": self._options() if dialog == "options" else None,
        }

    def _news(self) -> Say | list[Say]:
        """It is about what the felt shows, which may be a reveal that the game has gone past."""
        game, sight = self.game, self.sight()
        said = self._talk.told(game.seat)
        if sight.table.reveal:
            return said or self._reveal_news()
        if news := self._absence.news():
            return news
        if said:
            return [said, *[Say("live.turn")] * game.my_turn]
        gone = sight.table.left or (sight.past[-1].left if sight.past else ())
        lately = len(sight.table.moves) < len(sight.table.order) and not self._visit.slow
        if gone and lately and game.seat not in gone:
            return [Say("live.gone", names=tuple(map(self.cast.name, gone))), *self._turn_news()]
        return self._turn_news()

    def _reveal_news(self) -> Say:
        number = self.session.table.round_number
        if not self.game.running:
            return Say("live.reveal.last")
        if self.game.my_turn:
            return Say("live.reveal.you-next", number=number)
        if self.game.seat is None:
            return Say("live.reveal.watching", number=number)
        if (state := self.game.state) and state.table.round_number > number and state.table.moves:
            return Say("live.reveal.behind", number=number)
        return Say("live.reveal", number=number)

    def _turn_news(self) -> list[Say]:
        game, room = self.game, self._visit.room
        if game.my_turn:
            warned = self._visit.slow and game.people_in > 1
            hurry = "live.hurry-now" if self._visit.overdue else "live.hurry"
            return [Say("live.turn"), *[Say(hurry, seconds=PATIENCE_SECONDS)] * warned]
        absent = self._absence.absent
        if len(absent) > _MOST_NAMED:
            news = [Say("live.waiting-for-many", n=len(absent))]
        else:
            names = (self._mover(*game.waiting),) if len(game.waiting) == 1 else absent
            news = [Say("live.waiting", names=names)] if names else []
        told = bool(self._visit.slow and room and room.vote())
        return news + [Say("live.may-vote-soon", seconds=PATIENCE_SECONDS)] * told

    def _mover(self, seat: int) -> Say | str:
        holder, name = self.game.keys.index(self.game.keys[seat]), self.cast.name(seat)
        if holder in (seat, self.game.seat):
            return name
        return Say("live.hosted", name=name, host=self.cast.name(holder))

    def _aside(self, may_vote: bool) -> AsideFields | None:
        """What stands in place of the controls, for someone who has no use for them."""
        if may_vote:
            waited = Say("live.waited", seconds=PATIENCE_SECONDS)
            return {"headline": waited, "note": Say("live.waited.note")}
        if self._has_dice():
            return None
        seat = self.game.seat
        left = any(seat in departure.seats for departure in self.game.record.departures)
        why = "late" if seat is None else "left" if left else "out"
        return {"headline": Say("live.watching"), "note": Say(f"live.watching.{why}")}

    def _options(self) -> OptionsFields:
        return {
            "terms": term_fields(self.game.settings),
            "patience": Say("live.patience", seconds=PATIENCE_SECONDS),
        }
