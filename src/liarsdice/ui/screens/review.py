"""After the game: skill and luck, the graph, and the decisions that mattered."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from liarsdice.bots import LEVELS
from liarsdice.engine import Match, Record
from liarsdice.play import Sitting, home, people, stand_in
from liarsdice.rules import Bid
from liarsdice.saves import Result
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.explain import why
from liarsdice.ui.grading import estimate, keep_scores
from liarsdice.ui.naming import game_title, signed
from liarsdice.ui.screen import Screen
from liarsdice.ui.screens.notice import refusal
from liarsdice.ui.stored import number_in, stored_game
from liarsdice.ui.table.felt import bid_fields, die_state
from liarsdice.ui.table.telling import action_name, place_name, tell_cost, tell_count, tell_move
from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say

if TYPE_CHECKING:
    from liarsdice.review import Decision, Review

_PAR_MOVES_A_SLICE = 6
_SKILL_BANDS = (55, 70, 85)
_LUCK_BAND, _LUCK_A_DIE = 15, 20


class ReviewScreen(Screen):
    template = "review"

    def __init__(self, context: Context, result: Result, record: Record, seat: int) -> None:
        super().__init__(context)
        self._result, self._seat, self._cast = result, seat, context.cast(result.players)
        self._record = record
        self._grading = context.grading(record, result.players, seat)
        self._report: Fields | None = None
        self._shown: set[int] = set()
        self._par: Say | None = None
        self._slices = self._work()
        self.wait(0, "grading")

    def after_grading(self) -> None:
        if next(self._slices, False):
            self.wait(0, "grading")

    def _work(self) -> Iterator[bool]:
        """All that the screen has to work out, with a pause wherever input must get a turn."""
        while (review := self._grading.step()) is None:
            yield True
        result = self._result
        if self._cast.solo and not result.scores:
            keep_scores(self.context.store, result, review)
            yield True
        report = self._tell(review)
        yield True
        self._report = report
        self.context.announce(Say("share.scores", skill=review.skill, luck=signed(review.luck)))
        if not result.kind.first_attempt:
            return
        self._par = Say("review.par.working")
        yield True
        for moves, sitting in enumerate(stand_in(Sitting.finished(result).game, LEVELS["master"])):
            if sitting.decided:
                par = sitting.result().place
                outcome = (
                    "beat" if result.place < par else "tied" if result.place == par else "trailed"
                )
                self._par = Say(f"review.par.{outcome}", place=place_name(par))
            elif moves % _PAR_MOVES_A_SLICE == 0:
                yield True

    @cached_property
    def _moments(self) -> list[Match]:
        return self._record.moments()

    def on_answer(self, at: str) -> None:
        self._shown ^= {int(at)}

    def fields(self) -> Fields:
        report = self._report and {
            **self._report,
            "moments": [
                {**moment, "open": moment["at"] in self._shown or not moment["retry"]}
                for moment in self._report["moments"]
            ],
        }
        return {
            "id": self._result.id,
            "home": home(self._result),
            "game": game_title(self._result),
            "report": report,
            "progress": round(self._grading.progress, 1),
            "par": self._par,
        }

    def _tell(self, review: Review) -> Fields:
        luck = (
            "good" if review.luck >= _LUCK_BAND else "bad" if -review.luck >= _LUCK_BAND else "even"
        )
        band = sum(review.skill >= edge for edge in _SKILL_BANDS)
        sound = sum(not decision.fault for decision in review.decisions)
        return {
            "skill": review.skill if review.decisions else "–",
            "luck": signed(review.luck),
            "about_skill": [
                Say(f"review.skill.{band}"),
                Say("review.skill.count", sound=sound, n=len(review.decisions)),
            ]
            if review.decisions
            else Say("review.skill.none"),
            "about_luck": Say(f"review.luck.{luck}", n=round(abs(review.luck) / _LUCK_A_DIE)),
            "unchecked": not review.checked,
            "moments": [self._moment(decision) for decision in review.highlights],
            **self._graph(review),
        }

    def _graph(self, review: Review) -> Fields:
        curve, last = review.curve, self._moments[-1]
        spots = [(100 * n / (len(curve) - 1), 100 - 100 * c) for n, (_, c) in enumerate(curve)]
        turns = []
        for number, index in enumerate(review.turning_points, start=1):
            (_, before), (done, after) = curve[index - 1 : index + 1]
            move = last.moves[max(done - 1, 0)]
            text = Say(
                "review.turn",
                number=move.round_number,
                event=tell_cost(self._cast, last.reveals[move.round_number - 1]),
                before=round(before * 100),
                after=round(after * 100),
            )
            x, y = (f"{value:.1f}" for value in spots[index])
            turns.append({"number": number, "at": max(done - 1, 0), "x": x, "y": y, "text": text})
        chances = [chance for _, chance in curve[:-1]]
        summary = Say("review.graph", start=estimate(chances[0]), peak=estimate(max(chances)))
        line = " ".join(f"{x:.1f},{y:.1f}" for x, y in spots)
        return {"line": line, "turns": turns, "summary": summary}

    def _moment(self, decision: Decision) -> Fields:
        match, cast = self._moments[decision.at], self._cast
        view, reveal = match.view(), self._moments[-1].reveals[match.round_number - 1]
        if decision.fault:
            kind = "mistake"
        elif decision.cost:
            kind = "close"
        elif reveal.changes[self._seat] < 0:
            kind = "unlucky"
        else:
            kind = "bluff" if decision.bluff else "good"
        face = view.standing.face if view.standing else None
        truth: list[Say] = []
        for bid in dict.fromkeys((view.standing, decision.action)):
            if isinstance(bid, Bid) and bid.face != reveal.bid.face:
                count = sum(view.ones.counts_as(d, bid.face) for hand in match.hands for d in hand)
                found = Bid(count, bid.face) if count else Say("review.none", face=bid.face)
                truth = [Say("review.truth", found=found)]
        return {
            "at": decision.at,
            "kind": kind,
            "label": Say(f"review.kind.{kind}"),
            "where": Say("review.where", number=match.round_number, total=view.total),
            "dice": [{"pips": d, "state": die_state(d, face, view.ones)} for d in view.hand],
            "hand_label": cast.say("felt.hand", self._seat, dice=view.hand),
            "standing": view.standing and bid_fields(view.standing),
            "played": tell_move(cast, self._moments[decision.at + 1].moves[-1]),
            "better": decision.cost and Say("review.better", move=action_name(decision.best)),
            "why": why(view, decision),
            "retry": kind == "mistake",
            "truth": [
                *truth,
                Say("review.ended", bid=reveal.bid),
                *tell_count(reveal, match.rules),
                *tell_cost(cast, reveal),
            ],
        }


class _Finding(Screen):
    """The review's empty page. Drawing it and checking the stored game are too much for one go."""

    template = "review"
    _found: tuple[Result, Record, int]

    def __init__(self, context: Context, text: str) -> None:
        super().__init__(context)
        self._text = text
        self.wait(0, "finding")

    def fields(self) -> Fields:
        return {"report": None, "progress": 0}

    def after_finding(self) -> None:
        try:
            result, record, rest = stored_game(self.context, self._text)
            seat = number_in(rest, people(result.players))
        except RefusedError as error:
            self.successor = refusal(self.context, error.reason)
        else:
            self._found = result, record, seat
            self.wait(0, "found")

    def after_found(self) -> None:
        self.successor = ReviewScreen(self.context, *self._found)


def open_review(context: Context, text: str) -> Screen:
    """`#review/ID`, or `#review/ID/SEAT` for one of several people."""
    return _Finding(context, text)
