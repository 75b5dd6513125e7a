"""The end of a game: the place, the scores, the text to share, and where to go next."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypedDict

from liarsdice.games import Kind, Result, daily_slot, home
from liarsdice.play import marks, practice_slot
from liarsdice.ui.context import Context, unknown_bot
from liarsdice.ui.messages import Command, Errand, Go, Rename, Reply
from liarsdice.ui.naming import game_title, signed
from liarsdice.ui.podium import PodiumFields, podium_fields
from liarsdice.ui.scheduler import Task
from liarsdice.ui.screen import Handlers, Phase, Screen
from liarsdice.ui.share_text import share_text
from liarsdice.ui.sharing import ShareFields, Sharer
from liarsdice.ui.table.narration import place_name
from liarsdice.ui.words import Say

if TYPE_CHECKING:
    from liarsdice.review import Review

_STREAK_WORTH_A_BACKUP = 2
_SCORE_PATIENCE_MS = 6000
_BACKUP_OFFERED = "backup-offered"
"""A setting: the one result that offers a backup."""


class SeatReviewFields(TypedDict):
    seat: int
    label: Say


class MarkFields(TypedDict):
    mark: str


class ScoreFields(TypedDict):
    skill: int
    luck: str


class GradingFields(TypedDict):
    progress: float


class DailyFields(ShareFields):
    today: str | None
    countdown: Say


class ResultFields(PodiumFields):
    id: str
    reviewed: bool
    challenge: bool
    reviews: list[SeatReviewFields]
    strip: list[MarkFields]
    strip_label: tuple[Say, ...]
    score: ScoreFields | None
    grading: GradingFields | None
    daily: DailyFields | None
    offer_backup: bool
    again: bool
    rival: bool
    watch: bool


class ResultScreen(Screen):
    """All of it is drawn from one stored result. A `fresh` one has only just been played."""

    template = "result"

    def __init__(self, context: Context, result: Result, fresh: bool) -> None:
        super().__init__(context)
        assert result.record
        self._result, self._record, self._fresh = result, result.record, fresh
        self._cast, self._end = context.cast_of(result), result.record.end()
        reveals = (table.reveal for table in self._end.finished if table.reveal)
        self._marks = [] if result.own_seat is None else marks(reveals, result.own_seat)
        self._daily = result.kind.first_attempt
        self._won = self._end.table.winner in self._cast.people
        self._sharer = Sharer(context, self.later, "share-text")
        self._grading: Task[Review] | None = None
        self._text = ""
        self._text_final = True
        self._to_send: Callable[[str], None] | None = None

    def title(self) -> Say:
        return game_title(self._result)

    @property
    def phase(self) -> Phase:
        return "over" if self._text_final else "waiting"

    def enter(self) -> None:
        context, address = self.context, home(self._result)
        # Back and reload must find this result, while the game's old address deals a new one.
        context.do(Rename("daily" if address == daily_slot(context.today()) else address))
        if self._fresh and self._won:
            context.sound("fanfare")
        if self._fresh and self._daily:
            self._protect_streak()
        if self._unscored():
            self._text_final = not self._daily
            self.later.after(_SCORE_PATIENCE_MS * self._daily, self._stop_waiting)
            if context.extras.fetch():
                self._grade()
        self.refresh()

    def refresh(self) -> None:
        result = self.context.store.result(self._result.id) or self._result
        if result.record != self._record:
            # A restore has put another game under this id, or another tab has played the rest out.
            self.give_way(ResultScreen(self.context, result, fresh=False))
            return
        self._result = result
        self._text = share_text(self.context, result, self._marks) if self._daily else ""

    def _protect_streak(self) -> None:
        context = self.context
        context.do(Command.PERSIST)
        at_stake = context.store.streak(context.today()) >= _STREAK_WORTH_A_BACKUP
        if at_stake and not context.store.setting(_BACKUP_OFFERED):
            context.store.set_setting(_BACKUP_OFFERED, self._result.id)

    def reply(self, reply: Reply) -> None:
        if reply.errand is not Errand.FETCH_EXTRAS:
            self._sharer.reply(reply)
        elif not reply.ok:
            self._stop_waiting()
        elif self._unscored():
            self._grade()

    def _unscored(self) -> bool:
        return self._cast.you is not None and not self._result.scores

    def _grade(self) -> None:
        job = self.context.reviews.review(self._record, self._result.players, self._cast.you or 0)
        self._grading = self.later.run(job, self._graded)

    def _graded(self, review: Review) -> None:
        if scores := review.scores:
            self.context.store.set_scores(self._result, scores)
        self._grading = None
        self.refresh()
        self._stop_waiting()

    def _stop_waiting(self) -> None:
        """The text has its scores, or must do without."""
        send, self._to_send, self._text_final = self._to_send, None, True
        if send:
            send(self._text)

    def _send(self, send: Callable[[str], None]) -> None:
        self._to_send, self._sharer.status = send, Say("sharing.scoring")
        if self._grading:
            self._grading.finish()  # Safari copies and shares only during the tap.
        elif self._text_final:
            self._stop_waiting()

    def handlers(self) -> Handlers:
        context, result = self.context, self._result
        return {
            "share": lambda _: self._send(self._sharer.share),
            "copy": lambda _: self._send(self._sharer.copy),
            "again": lambda _: context.do(Go(context.lobby.rematch(result))),
            "practice": lambda _: context.do(Go(practice_slot(result.day))),
            "watch": lambda _: context.do(Go(context.lobby.play_out(result))),
        }

    def fields(self) -> ResultFields:
        result, cast, table = self._result, self._cast, self._end.table
        playable = not unknown_bot(result.players)
        notes = ["practice"] * (result.kind is Kind.PRACTICE) + ["coached"] * result.coached
        scores, shared = result.scores, cast.you is None
        said = [Say(f"result.note.{note}") for note in notes]
        return {
            **podium_fields(cast, table.places, self._headline(), said, self._fresh and self._won),
            "id": result.id,
            "reviewed": not shared,
            "challenge": not shared and result.kind is not Kind.LIVE,
            "reviews": [
                {"seat": seat, "label": Say("result.review-seat", name=cast.name(seat))}
                for seat in (cast.people if shared else ())
            ],
            "strip": [{"mark": mark.value} for mark in self._marks if not self._daily],
            "strip_label": tuple(Say(f"mark.{mark.value}") for mark in self._marks),
            "score": {"skill": scores.skill, "luck": signed(scores.luck)} if scores else None,
            "grading": {"progress": round(self._grading.progress, 1)} if self._grading else None,
            "daily": self._daily_fields() if self._daily else None,
            "offer_backup": self.context.store.setting(_BACKUP_OFFERED) == result.id,
            "again": playable and result.kind in (Kind.FREE, Kind.FRIENDS, Kind.PRACTICE),
            "rival": bool(result.rival),
            "watch": playable and table.winner is None and result.kind is not Kind.LIVE,
        }

    def _headline(self) -> Say:
        place, table = self._result.place, self._end.table
        if self._cast.you is not None and place > 1:
            return Say("result.placed", place=place_name(place), seats=len(table.places))
        if table.winner is None:
            return Say("result.house-wins")
        return self._cast.say("result.wins", table.winner)

    def _daily_fields(self) -> DailyFields:
        context = self.context
        today, minutes = context.today(), -(-context.device.clock.seconds_to_midnight() // 60)
        return {
            **self._sharer.fields(self._text),
            "today": None if context.store.daily(today) else today.isoformat(),
            "countdown": Say("result.countdown", hours=minutes // 60, minutes=minutes % 60),
        }
