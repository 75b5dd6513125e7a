"""One position to get right: a mistake to try again, or a fresh one with a clearly best move."""

from __future__ import annotations

from liarsdice.bots import LEVELS
from liarsdice.engine import Record, Sight, Timeline
from liarsdice.games import Player
from liarsdice.rules import Action
from liarsdice.ui.context import Context
from liarsdice.ui.explain import why
from liarsdice.ui.guard import Care
from liarsdice.ui.messages import Focus, Key
from liarsdice.ui.scheduler import Job
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.screens.notice import Preparing
from liarsdice.ui.stored import number_in, stored_game
from liarsdice.ui.table.cast import Cast
from liarsdice.ui.table.controls import ControlFields, Controls
from liarsdice.ui.table.felt import Felt, FeltFields
from liarsdice.ui.table.log import Log
from liarsdice.ui.table.narration import action_name, read_out, rules_name
from liarsdice.ui.table.picker import Picker
from liarsdice.ui.words import Say

_GAMES_SEARCHED = 50
_DONE = "drills-done"
"""A setting: how many positions have been answered."""


class DrillFields(FeltFields, ControlFields):
    answer: Say | None
    series: bool


class DrillScreen(Screen):
    """Asks for a move, and only then shows the answer. `before` is what was played at the time."""

    template = "drill"

    def __init__(
        self,
        context: Context,
        sight: Sight,
        cast: Cast,
        before: Action | None,
        series: bool,
    ) -> None:
        super().__init__(context)
        self._sight, self._before, self._series = sight, before, series
        self._cast = cast
        self._controls = Controls(context, self._answer, self.press)
        self._controls.picker = Picker(sight.view())
        self._verdict: Say | None = None
        self._tutor = [Say("drill.own" if before else "drill.fresh")]

    def title(self) -> Say:
        return Say("drill.title" if self._series else "drill.retry")

    @property
    def care(self) -> Care:
        return Care.ANSWER if self.context.device.scripted else Care.TABLE

    def enter(self) -> None:
        self.context.announce(read_out(self._cast, self._sight))

    def handlers(self) -> Handlers:
        return {
            **self._controls.handlers(),
            "next": lambda _: self.give_way(open_drills(self.context, "")),
        }

    def key(self, key: Key) -> bool:
        return self._controls.key(key, self._controls.primary)

    def _answer(self, action: Action) -> None:
        from liarsdice.review import grade

        context, view = self.context, self._sight.view()
        decision = grade(view, action)
        how = "wrong" if decision.fault else "close" if decision.cost else "right"
        move, best = action_name(action), action_name(decision.best)
        self._verdict = Say(f"drill.verdict.{how}", move=move, best=best)
        self._controls.picker, self._tutor = None, why(view, decision)
        if self._before and self._before != action:
            self._tutor.append(Say("drill.before", move=action_name(self._before)))
        context.sound("lost" if decision.fault else "won")
        context.announce([self._verdict, *self._tutor])
        context.do(Focus("primary"))
        if self._series:
            context.store.set_setting(_DONE, str(_done(context) + 1))

    def fields(self) -> DrillFields:
        sight, cast = self._sight, self._cast
        (seat,) = sight.hands
        return {
            **Felt(sight, cast, seat, self._controls.face).fields(Log(cast).fields(sight)),
            **self._controls.fields(sight.table.now),
            "subtitle": rules_name(sight.table.rules),
            "tutor": {"lesson": self._tutor, "page": "answer" if self._verdict else "question"},
            "answer": self._verdict,
            "series": self._series,
        }


def _done(context: Context) -> int:
    done = context.store.setting(_DONE) or ""
    return int(done) if done.isascii() and done.isdigit() else 0


def _fresh(context: Context) -> Job[Screen]:
    from liarsdice.review import puzzle

    sight = yield from puzzle(context.device.token())
    seats = range(len(sight.table.counts))
    players = tuple(Player("" if seat in sight.hands else LEVELS["medium"]) for seat in seats)
    return DrillScreen(context, sight, context.cast(players), None, series=True)


def _revisit(context: Context, record: Record, cast: Cast, at: int, series: bool) -> Screen:
    timeline = Timeline(record)
    table = timeline.before(at)
    sight = timeline.end.sight(table.move(record.actions[at]).seat, at=table)
    return DrillScreen(context, sight, cast, record.actions[at], series)


def open_drills(context: Context, text: str) -> Screen:
    """`#drills`: the player's own mistakes and fresh positions, turn about."""
    context.extras.require()
    mistakes = [
        (result.id, mistake.at)
        for result in context.store.recent(_GAMES_SEARCHED)
        if result.scores and result.record
        for mistake in result.scores.mistakes
        if mistake.at < len(result.record.actions)
    ]
    served, fresh = divmod(_done(context), 2)
    if mistakes and not fresh:
        game_id, at = mistakes[served % len(mistakes)]
        if (result := context.store.result(game_id)) and result.record:
            return _revisit(context, result.record, context.cast_of(result), at, series=True)
    return Preparing(context, Say("drill.title"), Say("drill.dealing"), _fresh(context))


def open_retry(context: Context, text: str) -> Screen:
    """`#retry/ID/MOVE`."""
    context.extras.require()
    result, record, rest = stored_game(context, text)
    at = number_in(rest, range(len(record.actions)))
    return _revisit(context, record, context.cast_of(result), at, series=False)
