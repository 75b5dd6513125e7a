"""After the game: skill and luck, the graph, the decisions that mattered, and par."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.bots import LEVELS
from liarsdice.engine import Timeline
from liarsdice.games import home
from liarsdice.play import par
from liarsdice.rules import Action
from liarsdice.ui.context import Context
from liarsdice.ui.explain import ReasonsFields
from liarsdice.ui.naming import game_title, signed
from liarsdice.ui.report import CardFields, ReportFields, report_fields
from liarsdice.ui.scheduler import Job, Task
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.screens.notice import or_refusal
from liarsdice.ui.stored import number_in, stored_game
from liarsdice.ui.table.cast import Cast
from liarsdice.ui.table.narration import place_name
from liarsdice.ui.words import Say


class MomentFields(CardFields):
    reasons: ReasonsFields


class GameReportFields(ReportFields):
    cards: list[MomentFields]
    id: str
    home: str
    game: Say


class ReviewFields(TypedDict):
    report: GameReportFields | None
    progress: float
    par: Say | None


class ReviewScreen(Screen):
    """It opens empty: even checking the stored game is too much to do while drawing."""

    template = "review"

    def __init__(self, context: Context, address: str) -> None:
        super().__init__(context)
        self._address = address
        self._report: GameReportFields | None = None
        self._par: Say | None = None
        self._task: Task[Screen | None]

    def title(self) -> Say:
        return Say("review.title")

    def enter(self) -> None:
        self._task = self.later.run(or_refusal(self.context, self._work()), self.give_way)

    def _work(self) -> Job[None]:
        context = self.context
        result, record, rest = stored_game(context, self._address)
        cast = context.cast_of(result)
        seat = number_in(rest, cast.people if cast.you is None else (cast.you,))
        yield 0.0
        review = yield from context.reviews.review(record, result.players, seat)
        if cast.you is not None and not result.scores and (scores := review.scores):
            context.store.set_scores(result, scores)
            yield 1.0
        timeline = Timeline(record)
        report = report_fields(review, timeline, cast, seat)
        yield 1.0
        cards = []
        for card in report["moments"]:
            cards.append(_explained(card, record.actions[card["at"]], timeline, cast, seat))
            yield 1.0
        self._report = {
            **report,
            "cards": cards,
            "id": result.id,
            "home": home(result),
            "game": game_title(result),
        }
        context.announce(Say("share.scores", skill=review.skill, luck=signed(review.luck)))
        if result.kind.first_attempt:
            self._par = Say("review.par-working")
            yield 1.0
            place = yield from par(record, result.players, LEVELS["master"])
            how = "beat" if result.place < place else "tied" if result.place == place else "trailed"
            self._par = Say(f"review.par.{how}", place=place_name(place))

    def handlers(self) -> Handlers:
        return {"answer": lambda at: self._toggle_answer(int(at))}

    def _toggle_answer(self, at: int) -> None:
        if report := self._report:
            cards = [card.copy() for card in report["cards"]]
            for card in cards:
                card["open"] ^= card["at"] == at
            self._report = {**report, "cards": cards}

    def fields(self) -> ReviewFields:
        return {"report": self._report, "progress": round(self._task.progress, 1), "par": self._par}


def _explained(
    card: CardFields, move: Action, timeline: Timeline, cast: Cast, seat: int
) -> MomentFields:
    from liarsdice.review import explain
    from liarsdice.ui.coach.card import YOURS, reasons_fields

    table = timeline.before(card["at"])
    explanation = explain(table.view(timeline.reveal_after(card["at"]).hands[seat]), move)
    names = [cast.name(player) for player in table.order]
    moment: MomentFields = {**card, "reasons": reasons_fields(explanation, names, YOURS)}
    if card["kind"] == "mistake" and not explanation.faulted:
        moment["kind"], moment["label"] = "close", Say("review.kind.close")
        moment["retry"], moment["open"] = False, True
    elif card["kind"] == "unlucky" and explanation.cornered:
        moment["kind"], moment["label"] = "cornered", Say("review.kind.cornered")
    return moment


def open_review(context: Context, text: str) -> Screen:
    """`#review/ID`, or `#review/ID/SEAT` for one of several people."""
    context.extras.require()
    return ReviewScreen(context, text)
