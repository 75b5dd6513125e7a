"""A live game on the felt: the usual table, with who is waited for, remarks and votes."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Literal, TypedDict

from liarsdice.engine import State
from liarsdice.features.live.absence import Absence, AbsenceFields, holds_computers
from liarsdice.features.live.identity import has_namesake
from liarsdice.features.live.invitation import Invitation, TelevisionFields
from liarsdice.features.live.protocol import LiveGame
from liarsdice.features.live.results import places
from liarsdice.features.live.session import LiveSession
from liarsdice.features.live.status import trouble
from liarsdice.features.live.talk import Talk, TalkFields
from liarsdice.features.live.terms import terms_of, wait_of
from liarsdice.features.live.visit import Visit
from liarsdice.relay.channel import Status
from liarsdice.ui.cast import Cast
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Focus
from liarsdice.ui.screen import Handlers, Phase, Screen
from liarsdice.ui.table.screen import TableFields, TableScreen
from liarsdice.ui.words import Say, say

_REVEAL_SECONDS = 7
"""How long a reveal stays unasked, once it has played and is in somebody's way."""
_MOST_NAMED = 2
"""More people than this are counted instead, so that the news keeps to its room."""


class AsideFields(TypedDict):
    headline: Say
    note: Say
    overdue: bool


class OptionsFields(TypedDict):
    terms: list[Say]
    patience: Say


class LiveTableFields(TableFields, AbsenceFields, TelevisionFields):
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
        self._lasting = self.later.branch()
        """For waits that a move does not cancel."""
        self._absence = Absence(visit, game, cast, self._close_dialog)
        self._talk = Talk(context, visit, cast, self._lasting)
        self._invitation = Invitation(context, visit)
        self._my_turn = visit.my_turn
        self._dialog: Literal["talk", "options"] | None = None
        self._seconds_left: dict[int, int] = {}
        """By round, until its reveal goes unasked."""

    def title(self) -> Say:
        return say.ui.live_title()

    @property
    def phase(self) -> Phase:
        """The turn on the felt is not yet this seat's to take, if the table may have moved on."""
        phase = super().phase
        return "waiting" if phase == "your-turn" and not self._my_turn else phase

    def enter(self) -> None:
        self.session.follow()
        super().enter()
        self._invitation.prepare()
        self._time_reveal()

    def thinking_time(self) -> None:
        return None

    def remarks(self) -> dict[int, Say]:
        return self._talk.showing

    def finish(self) -> None:
        self._move_on(self)

    def refresh(self) -> None:
        before, was_my_turn = self.session.table, self._my_turn
        self._my_turn = self._visit.my_turn
        self.session.follow()
        if self._move_on(self):
            return
        table = self.session.table
        if table.round_number != before.round_number and not table.ended:
            self.deal()
        elif table != before:
            self.moved()
        elif self._my_turn != was_my_turn and not (table.ended or self._motion.running):
            self._motion.stop()
        self._talk.listen()
        self._time_reveal()

    def moved(self) -> None:
        self._my_turn = self._visit.my_turn
        if not self._move_on(self):
            super().moved()
            self._time_reveal()

    def _has_dice(self) -> bool:
        return self.game.seat is not None and bool(self.session.table.counts[self.game.seat])

    # A reveal that goes by itself.

    def _time_reveal(self) -> None:
        """Count a reveal down if the others need this seat's move or vote, or it only watches."""
        game, table = self.game, self.session.table
        in_the_way = game.running and (game.my_turn or game.votes or not self._has_dice())
        goes = in_the_way or game.seat is None  # At a television, nobody presses even the last.
        if table.reveal and goes and table.round_number not in self._seconds_left:
            self._seconds_left[table.round_number] = _REVEAL_SECONDS
            self.context.announce(say.live.coming_soon(coming=self._coming(), n=_REVEAL_SECONDS))
            self._lasting.after(1000, partial(self._count_down, table.round_number))

    def _coming(self) -> Literal["next", "result"]:
        return "result" if self.session.ending else "next"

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
        del handlers["show"], handlers["hide"]  # Nobody else has this device.
        return {
            **handlers,
            "talk": lambda _: self._open_dialog("talk"),
            "options": lambda _: self._open_dialog("options"),
            "remark": self._say,
            "mute-remarks": lambda _: self.context.settings.flip("chatter"),
        }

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
        overdue = bool(absence["vote"] or absence["may_end"] or absence["may_move_on"])
        slow = self._visit.channel.status is Status.SLOW
        subtitle = say.live.round_slow(number=number) if slow else say.live.round(number=number)
        aside = self._aside(overdue) if self.phase == "waiting" else None
        dialog = None if self._absence.asking else self._dialog
        seconds = self._seconds_left.get(number, 0)
        countdown = say.live.coming_in(coming=self._coming(), seconds=seconds)
        return {
            **fields,
            **absence,
            **self._invitation.television(self.game.seat is None),
            "subtitle": fields["subtitle"] if problem else subtitle,
            "next": countdown if seconds else fields["next"],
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
            return [said, *[say.live.turn()] * game.my_turn]
        gone = sight.table.left or (sight.past[-1].left if sight.past else ())
        lately = len(sight.table.moves) < len(sight.table.order) and not self._visit.patience.slow
        if gone and lately and game.seat not in gone:
            return [say.live.gone(names=tuple(map(self.cast.name, gone))), *self._turn_news()]
        return self._turn_news()

    def _reveal_news(self) -> Say:
        number = self.session.table.round_number
        if not self.game.running:
            return say.live.reveal_last()
        if self.game.my_turn:
            return say.live.reveal_you_next(number=number)
        if self.game.seat is None:
            return say.live.reveal_watching(number=number)
        if (state := self.game.state) and state.table.round_number > number and state.table.moves:
            return say.live.reveal_behind(number=number)
        return say.live.reveal(number=number)

    def _turn_news(self) -> list[Say]:
        game, patience = self.game, self._visit.patience
        wait = wait_of(game.settings)
        way: Literal["go-on", "end"] = "go-on" if game.may_go_on else "end"
        if game.my_turn:
            hurry = say.live.hurry(way=way, wait=wait)
            warning = say.live.hurry_now(way=way) if patience.overdue else hurry
            return [say.live.turn(), *[warning] * (patience.slow and game.people_in > 1)]
        absent = self._absence.absent
        if len(absent) > _MOST_NAMED:
            news = [say.live.waiting_for_many(n=len(absent))]
        else:
            names = (self._mover(*game.waiting),) if len(game.waiting) == 1 else absent
            news = [say.live.waiting(names=names)] if names else []
        told = bool(patience.slow and absent and game.in_play)
        return news + [say.live.soon(way=way, wait=wait)] * told

    def _mover(self, seat: int) -> Say | str:
        holder, name = self.game.holder(seat), self.cast.name(seat)
        if holder in (seat, self.game.seat):
            return name
        return say.live.hosted(name=name, host=self.cast.name(holder))

    def _aside(self, overdue: bool) -> AsideFields | None:
        """What stands in place of the controls, for someone who has no use for them."""
        game = self.game
        if overdue:
            waited = say.live.waited(wait=wait_of(game.settings))
            note = say.live.waited_note() if game.in_play else say.live.waited_watching()
            return {"headline": waited, "note": note, "overdue": True}
        if self._has_dice() and (game.in_play or not game.running):
            return None
        if holds_computers(game):
            note = say.live.watching_host()
            return {"headline": say.live.stay(), "note": note, "overdue": False}
        why: Literal["out", "left", "removed", "elsewhere", "chosen", "late"]
        if game.seat is not None:
            why = "out" if places(game)[game.seat] else "left"
        elif self._visit.room and self._visit.room.removed:
            why = "removed"
        elif has_namesake(self.context, game.players):
            why = "elsewhere"
        else:
            why = "chosen" if self._visit.watching else "late"
        note = say.live.watching_note(why=why)
        return {"headline": say.live.watching(), "note": note, "overdue": False}

    def _options(self) -> OptionsFields:
        return {
            "terms": terms_of(self.game.settings),
            "patience": say.live.patience(wait=wait_of(self.game.settings)),
        }
