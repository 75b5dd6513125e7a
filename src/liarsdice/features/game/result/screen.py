"""The end of a game: the best of it, the scores, the result to send, and one next step."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypedDict

from liarsdice.features.game.friends import Friends
from liarsdice.features.game.result.findings import Findings, find, recall
from liarsdice.features.game.result.headline import best_honour, headline
from liarsdice.features.game.result.message import Scorecard
from liarsdice.features.game.result.onward import (
    BACKUP,
    RETURNING,
    StepFields,
    make_offer,
    next_step,
)
from liarsdice.features.game.result.sender import Sender, SenderFields
from liarsdice.features.game.result.strip import StripFields, strip_fields
from liarsdice.features.ladder.public.duel import OutcomeFields
from liarsdice.features.settings.public.returning import Returning, ReturningFields
from liarsdice.games import NO_PLACE, Kind, Result, daily_slot, home, is_reviewed, places_after
from liarsdice.play import marks, practice_slot
from liarsdice.play.honours import Bests, personal_bests
from liarsdice.rules import Rules
from liarsdice.ui.bundles import COACH
from liarsdice.ui.cast import Cast
from liarsdice.ui.context import Context, computers_know, unknown_bot
from liarsdice.ui.messages import Command, Go, Rename
from liarsdice.ui.naming import game_title
from liarsdice.ui.parts import ProgressFields, progress_of
from liarsdice.ui.podium import PodiumFields, podium_fields
from liarsdice.ui.scheduler import Task
from liarsdice.ui.screen import Handlers, Phase, Screen
from liarsdice.ui.table.narration import place_name
from liarsdice.ui.words import Say, say

_FETCH_PATIENCE_MS = 6000


class SeatReviewFields(TypedDict):
    seat: int
    label: Say


class ScoreFields(TypedDict):
    skill: int


class ResultFields(PodiumFields, StripFields):
    id: str
    solo: bool
    par: Say | None
    reviewed: bool
    score: ScoreFields | None
    aid: Say | None
    grading: ProgressFields | None
    reviews: list[SeatReviewFields]
    daily: SenderFields | None
    first_step: StepFields | None
    """The comparison is what a friend's link promised, so it comes before sharing."""
    step: StepFields | None
    compare: bool
    small_print: list[Say]
    offer_backup: bool
    offer_returning: ReturningFields | None
    ladder: OutcomeFields | None
    again: bool
    challenge: bool
    watch: bool
    countdown: Say | None


class ResultScreen(Screen):
    """All of it is drawn from what is stored. A `fresh` result has only just been played."""

    template = "game/result"

    def __init__(self, context: Context, result: Result, fresh: bool) -> None:
        super().__init__(context)
        assert result.record
        self._result, self._record, self._fresh = result, result.record, fresh
        self._end = result.record.end()
        reveals = [table.reveal for table in self._end.finished if table.reveal]
        self._marks = [] if result.own_seat is None else marks(reveals, result.own_seat)
        self._places = places_after((*self._end.finished, self._end.table))
        self._daily = result.kind.first_attempt
        self._won = self._end.table.winner in self._cast.people
        self._strip = strip_fields(result.rules, reveals, None if self._daily else result.own_seat)
        self._sender, self._returning = Sender(self), Returning(self)
        self._findings: Findings | None = None
        self._finding: Task[Findings] | None = None
        self._waiting = False
        self._to_send: Callable[[], None] | None = None
        self._friends, self._background = Friends(context, result), self.later.branch()
        self._standing: Say | None = None
        self._honour: Say | None = None
        self._step: StepFields | None = None
        self._ladder: OutcomeFields | None = None

    @property
    def _cast(self) -> Cast:
        """Made anew, since a portrait can be chosen here."""
        return self.context.cast_of(self._result)

    def title(self) -> Say:
        return game_title(self._result)

    def shown_rules(self) -> Rules:
        return self._result.rules

    @property
    def phase(self) -> Phase:
        return "waiting" if self._waiting and self._daily else "over"

    def enter(self) -> None:
        context, result, address = self.context, self._result, home(self._result)
        # Back and reload must find this result, while the game's old address deals a new one.
        context.do(Rename("daily" if address == daily_slot(context.today()) else address))
        if self._fresh and self._won:
            context.sound("fanfare")
        if self._fresh and self._daily:
            context.do(Command.PERSIST)
            make_offer(context, result)
        if (seat := self._cast.you) is not None and is_reviewed(result.rules):
            self._findings = recall(context, result, self._end, seat) if result.scores else None
            self._waiting = self._findings is None
        if self._waiting:
            self.with_bundle(COACH, self._find)
            if not self._finding:
                self.later.after(_FETCH_PATIENCE_MS, self._do_without)
        self.refresh()

    def refresh(self) -> None:
        context = self.context
        result = context.store.result(self._result.id) or self._result
        if result.record != self._record:
            # A restore has put another game under this id, or another tab has played the rest out.
            self.give_way(ResultScreen(context, result, fresh=False))
            return
        self._result = result
        streak = context.store.streak_on(result.day) if result.kind is Kind.DAILY else 0
        self._friends.refresh()
        self._background.cancel()
        if not self._friends.placed:
            self._background.run(self._friends.replay(), lambda _: self.refresh())
        self._standing = self._friends.standing(result.place)
        self._honour, self._step = self._best_honour(streak), next_step(context, result)
        if result.kind is Kind.LADDER:
            from liarsdice.features.ladder.public.outcome import outcome_fields, rated_outcome

            self._ladder = self._ladder or outcome_fields(context, result)
            self.later.hurry(rated_outcome(context, result), self._show_ladder)
        if self._daily:
            self._sender.show(Scorecard(result, self._marks, self._par, streak, self._standing))

    def _show_ladder(self, outcome: OutcomeFields) -> None:
        self._ladder = outcome

    @property
    def _par(self) -> int | None:
        return self._findings.par if self._findings else None

    def _headline(self) -> Say:
        result, cast, winner = self._result, self._cast, self._end.table.winner
        if cast.you is not None and result.place == NO_PLACE:
            left = self._places[cast.you] == NO_PLACE
            return say.game.result_left() if left else say.game.result_unfinished()
        lost_duel = len(result.players) == 2 and result.place != 1 and not self._standing
        if cast.you is not None and not lost_duel:
            return headline(result.place, cast, self._standing)
        if winner is None:
            return say.game.result_house_wins()
        return say.ui.result_wins(name=cast.name(winner))

    def _best_honour(self, streak: int) -> Say | None:
        result = self._result
        if self._cast.you is None or result.place == NO_PLACE or self._waiting:
            return None
        bests = personal_bests(self.context.store, result) if self._daily else Bests()
        return best_honour(result, self._cast, streak, bests, self._findings or Findings())

    def _find(self, can: bool) -> None:
        if not can:
            self._do_without()
            return
        job = find(self.context, self._result, self._end, self._cast.you or 0, self.refresh)
        self._finding = self.later.run(job, self._found)

    def _found(self, findings: Findings) -> None:
        self._findings, self._finding = findings, None
        self._stop_waiting()

    def _do_without(self) -> None:
        if self._waiting and not self._finding:
            self._stop_waiting()

    def _stop_waiting(self) -> None:
        send, self._to_send, self._waiting = self._to_send, None, False
        self.refresh()
        if news := [said for said in (self._honour, self._tell_par()) if said]:
            self.context.announce(news)
        if send:
            send()

    def _send(self, send: Callable[[], None]) -> None:
        if self._finding:
            self._finding.finish()  # Safari copies and shares only during the tap.
        if self._waiting:
            self._to_send = send
            self._sender.wait()
        else:
            send()

    def handlers(self) -> Handlers:
        context, result, sender = self.context, self._result, self._sender
        return {
            **self._returning.handlers(),
            **sender.naming.handlers(),
            "form": sender.choose,
            "share": lambda _: self._send(sender.share),
            "take": lambda _: self._send(sender.take),
            "again": lambda _: context.do(Go(context.lobby.rematch(result))),
            "practice": lambda _: context.do(Go(practice_slot(result.day))),
            "watch": lambda _: context.do(Go(context.lobby.play_out(result))),
        }

    def fields(self) -> ResultFields:
        result, cast, table, store = self._result, self._cast, self._end.table, self.context.store
        playable = computers_know(result.rules, result.players) and not unknown_bot(result.players)
        solo, reviewed = cast.you is not None, is_reviewed(result.rules)
        step = self._step
        comparing = bool(step and step["address"].startswith("compare/"))
        detail = (self._ladder and self._ladder["note"]) or self._honour
        notes = [detail] if detail else []
        notes += [say.game.result_practice_note()] * (result.kind is Kind.PRACTICE)
        scores, hinted = (
            result.scores,
            say.game.result_hinted(n=result.hints) if result.hints else None,
        )
        unfinished = cast.you is not None and self._places[cast.you] is None
        return {
            **podium_fields(
                cast, self._places, self._headline(), notes, self._fresh and self._won, unfinished
            ),
            "id": result.id,
            "solo": solo,
            "par": self._tell_par(),
            **self._strip,
            "reviewed": solo and reviewed,
            "score": {"skill": scores.skill} if scores else None,
            "aid": say.game.result_coached() if result.coached else hinted,
            "grading": progress_of(self._finding) if self._finding and not scores else None,
            "reviews": [
                {"seat": seat, "label": say.game.result_review_seat(name=cast.name(seat))}
                for seat in (cast.people if reviewed and not solo else ())
            ],
            "daily": self._sender.fields() if self._daily else None,
            "first_step": step if comparing else None,
            "step": None if comparing else step,
            "compare": bool(result.rival) and not comparing,
            "small_print": self._sender.notes() if self._daily else [],
            "offer_backup": store.setting(BACKUP) == result.id,
            "offer_returning": self._returning.fields()
            if store.setting(RETURNING) == result.id
            else None,
            "ladder": self._ladder,
            "again": playable and not self._daily and result.kind not in (Kind.LADDER, Kind.LIVE),
            "challenge": solo and not self._daily and result.kind is not Kind.LIVE,
            "watch": playable and table.winner is None and result.kind is not Kind.LIVE,
            "countdown": self._countdown() if self._daily else None,
        }

    def _tell_par(self) -> Say | None:
        if not (par := self._par):
            return None
        told = say.game.result_beat_par if self._result.place < par else say.game.result_par
        return told(place=place_name(par))

    def _countdown(self) -> Say | None:
        context = self.context
        if not context.store.daily(context.today()):
            return None
        hours, minutes = context.until_midnight()
        return say.game.result_countdown(hours=hours, minutes=minutes)
