"""The end of a game: the place, the scores, the text to share, and where to go next."""

from __future__ import annotations

from collections.abc import Callable

from liarsdice.play import Sitting, daily_slot, home, marks, practice_slot
from liarsdice.saves import Kind, Result
from liarsdice.ui.context import Context
from liarsdice.ui.grading import Grading, keep_scores
from liarsdice.ui.messages import Command, Go, Outcome, Rename
from liarsdice.ui.naming import game_title, signed
from liarsdice.ui.sharing import Sharing, share_text
from liarsdice.ui.table.telling import place_name
from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say

STREAK_WORTH_A_BACKUP = 2
SCORE_PATIENCE_MS = 6000
_BACKUP_OFFERED = "backup-offered"
"""A setting: the one result that offers a backup."""


class ResultScreen(Sharing):
    """`fresh` is for a game that has only just ended, and so gets its flourish."""

    template = "result"

    def __init__(self, context: Context, slot: str, sitting: Sitting, fresh: bool = False) -> None:
        super().__init__(context)
        self._sitting, self._cast = sitting, context.cast(sitting.game.players)
        self.result: Result = context.store.finish(sitting.result())
        self._daily = self.result.kind.first_attempt
        self._cheer = fresh and not sitting.game.watching and self._won()
        self._marks = marks(sitting.match, self._cast.people[0]) if self._cast.solo else []
        self._text = ""
        self._grading: Grading | None = None
        self._to_send: Callable[[str], None] | None = None
        self.phase = "over"
        # Back and reload must find this result, while its old address deals a new game.
        self._slot = home(self.result)
        if slot != self._slot:
            context.lobby.release(slot, self.result.id)
        context.do(Rename("daily" if self._slot == daily_slot(context.today()) else self._slot))
        if self._cheer:
            context.sound("fanfare")
        if fresh and self._daily:
            self._protect_streak()
        if self._cast.solo and self.result.record and not self.result.scores:
            (seat,) = self._cast.people
            self._grading = context.grading(self.result.record, self.result.players, seat)
            self._begin_grading()
        self.refresh()

    def _won(self) -> bool:
        return self._sitting.match.winner in self._cast.people

    def _protect_streak(self) -> None:
        context = self.context
        context.do(Command.PERSIST)
        at_stake = context.store.streak(context.today()) >= STREAK_WORTH_A_BACKUP
        if at_stake and not context.store.setting(_BACKUP_OFFERED):
            context.store.set_setting(_BACKUP_OFFERED, self.result.id)

    def _begin_grading(self) -> None:
        if self._daily:
            # The text to share is not final until it has its scores.
            self.phase = "waiting"
            self.wait(SCORE_PATIENCE_MS, "patience")
        if self.context.fetch_late():
            self.wait(0, "grading")

    def after_patience(self) -> None:
        self._text_is_final()

    def _text_is_final(self) -> None:
        self.phase = "over"
        if send := self._to_send:
            self._to_send = None
            send("")

    def on_share(self, _: str) -> None:
        self._once_final(super().on_share)

    def on_copy(self, _: str) -> None:
        self._once_final(super().on_copy)

    def _once_final(self, send: Callable[[str], None]) -> None:
        """Send the text with its scores. Safari copies only during the tap, so finish them now."""
        self._to_send, self.status = send, "scoring"
        while self._grading and self.context.late == "ready":
            self._grade()
        if self.phase == "over":
            self._text_is_final()

    def outcome(self, outcome: Outcome) -> None:
        if outcome.name != "late":
            super().outcome(outcome)
        elif outcome.ok:
            self.wait(0, "grading")
        else:
            self._grading = None
            self._text_is_final()

    def after_grading(self) -> None:
        self._grade()
        if self._grading:
            self.wait(0, "grading")

    def _grade(self) -> None:
        if self._grading and (review := self._grading.step()):
            keep_scores(self.context.store, self.result, review)
            self._grading = None
            self.refresh()
            self._text_is_final()

    def refresh(self) -> None:
        self.result = self.context.store.result(self.result.id) or self.result
        if self._daily:
            self._text = share_text(self.context, self.result, self._marks)

    def text(self) -> str:
        return self._text

    def title(self) -> Say:
        return game_title(self.result)

    def on_again(self, _: str) -> None:
        self.context.do(Go(self.context.lobby.again(self._sitting.game, self.context.today())))

    def on_practice(self, _: str) -> None:
        self.context.do(Go(practice_slot(self.result.day)))

    def on_watch(self, _: str) -> None:
        self.context.lobby.keep(self._slot, self._sitting.watch())
        self.context.do(Go(self._slot))

    def fields(self) -> Fields:
        result, cast, match = self.result, self._cast, self._sitting.match
        if cast.solo and result.place > 1:
            headline = Say("result.placed", place=place_name(result.place), seats=len(match.hands))
        elif match.winner is None:
            headline = Say("result.house-wins")
        else:
            headline = cast.say("result.wins", match.winner)
        notes = ["practice"] * (result.kind is Kind.PRACTICE) + ["coached"] * result.coached
        places = sorted(range(len(match.hands)), key=lambda seat: match.place(seat) or 0)
        score = result.scores and {"skill": result.scores.skill, "luck": signed(result.scores.luck)}
        return {
            "id": result.id,
            "headline": headline,
            "won": self._won(),
            "confetti": [{"n": n, "x": n * 5 % 14, "pips": n % 6 + 1} for n in range(14)]
            if self._cheer
            else [],
            "notes": [{"note": Say(f"result.note.{note}")} for note in notes],
            "standings": [self._standing(seat) for seat in places],
            "solo": cast.solo,
            "reviews": [
                {"seat": seat, "label": Say("result.review-seat", name=cast.name(seat))}
                for seat in (() if cast.solo else cast.people)
            ],
            "strip": [{"mark": mark.value} for mark in self._marks if not self._daily],
            "strip_label": tuple(Say(f"mark.{mark.value}") for mark in self._marks),
            "score": score,
            "grading": self._grading and {"progress": round(self._grading.progress, 1)},
            "daily": self._daily_fields() if self._daily else None,
            "offer_backup": self.context.store.setting(_BACKUP_OFFERED) == result.id,
            "again": result.kind in (Kind.FREE, Kind.FRIENDS, Kind.PRACTICE),
            "rival": bool(result.rival),
            "watch": match.winner is None,
        }

    def _standing(self, seat: int) -> Fields:
        match, cast = self._sitting.match, self._cast
        place = match.place(seat)
        return {
            **cast.badge(seat),
            "mood": "pleased" if place == 1 else "sore" if place else "calm",
            "standing": place_name(place) if place else Say("result.still-in"),
            "mine": seat in cast.people,
        }

    def _daily_fields(self) -> Fields:
        context = self.context
        today, minutes = context.today(), -(-context.device.clock.seconds_to_midnight() // 60)
        return {
            **self.share_fields(),
            "today": None if context.store.daily(today) else today.isoformat(),
            "countdown": Say("result.countdown", hours=minutes // 60, minutes=minutes % 60),
        }
