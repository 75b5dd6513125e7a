"""One position to get right: a mistake to try again, or a fresh one with a clearly best move."""

from __future__ import annotations

from collections.abc import Generator

from liarsdice.bots import LEVELS
from liarsdice.engine import Match
from liarsdice.review import judge, puzzle
from liarsdice.rules import Action
from liarsdice.saves import Player, Result
from liarsdice.ui.context import Context
from liarsdice.ui.explain import why
from liarsdice.ui.guard import Care
from liarsdice.ui.messages import Focus
from liarsdice.ui.screen import Screen
from liarsdice.ui.screens.notice import Notice
from liarsdice.ui.stored import number_in, stored_game
from liarsdice.ui.table.cast import Cast
from liarsdice.ui.table.controls import Controls
from liarsdice.ui.table.felt import Felt
from liarsdice.ui.table.log import Log
from liarsdice.ui.table.picker import Picker
from liarsdice.ui.table.telling import action_name, read_out, rules_name
from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say

_GAMES_SEARCHED = 50


class Drill(Controls):
    """Asks for a move, and only then shows the answer. `before` is what was played at the time."""

    template = "drill"

    def __init__(
        self, context: Context, match: Match, cast: Cast, before: Action | None, series: bool
    ) -> None:
        super().__init__(context)
        self._match, self._cast, self._before, self._series = match, cast, before, series
        self._answer: Fields | None = None
        self._tutor = [Say("drill.own" if before else "drill.fresh")]
        self.picker = Picker(match.view())
        context.announce(read_out(cast, match, match.turn))

    def title(self) -> Say:
        return Say("drill.title" if self._series else "drill.retry")

    def care(self) -> Care:
        return Care.ANSWER if self.context.device.scripted else Care.TABLE

    def act(self, action: Action) -> None:
        view = self._match.view()
        decision = judge(view, action)
        grade = "wrong" if decision.fault else "close" if decision.cost else "right"
        verdict = Say(f"drill.{grade}", move=action_name(action), best=action_name(decision.best))
        said = why(view, decision)
        if self._before and self._before != action:
            said.append(Say("drill.before", move=action_name(self._before)))
        self.picker, self._answer, self._tutor = None, {"verdict": verdict}, said
        self.context.sound("lost" if decision.fault else "won")
        self.context.announce([verdict, *said])
        self.context.do(Focus("primary"))
        if self._series:
            self.context.store.set_setting("drills-done", str(_done(self.context) + 1))

    def on_next(self, _: str) -> None:
        if self._answer and self._series:
            self.successor = open_drills(self.context, "")

    def fields(self) -> Fields:
        match = self._match
        felt = Felt(match, self._cast, match.turn, (match.turn,), lit_face=self.lit_face())
        return {
            **felt.fields(),
            **self.control_fields(match),
            "subtitle": rules_name(match.rules),
            "log": Log(self._cast, self.context.words).fields(match, match.round_number),
            "tutor": {"lesson": self._tutor, "page": bool(self._answer)},
            "hints": False,
            "answer": self._answer,
            "onward": "next" if self._series else "back",
            "next": Say("drill.next" if self._series else "drill.back"),
        }


class Dealing(Notice):
    """Looks for a fresh position, a slice at a time."""

    phase = "waiting"

    def __init__(self, context: Context) -> None:
        super().__init__(context, Say("drill.title"), Say("drill.dealing"), {})
        self._search = self._run()
        self.wait(0, "slice")

    def _run(self) -> Generator[None, None, None]:
        match = yield from puzzle(self.context.lobby.token())
        seats = range(len(match.hands))
        players = tuple(Player("" if s == match.turn else LEVELS["medium"]) for s in seats)
        self.successor = Drill(self.context, match, self.context.cast(players), None, series=True)

    def after_slice(self) -> None:
        next(self._search, None)
        if self.successor is None:
            self.wait(0, "slice")


def _done(context: Context) -> int:
    done = context.store.setting("drills-done") or ""
    return int(done) if done.isascii() and done.isdigit() else 0


def _revisit(context: Context, result: Result, at: int, series: bool) -> Screen:
    assert result.record
    match = result.record.moments()[at]
    return Drill(context, match, context.cast(result.players), result.record.actions[at], series)


def open_drills(context: Context, _: str) -> Screen:
    """`#drills`: the player's own mistakes and fresh positions, turn about."""
    mistakes = [
        (result, mistake.at)
        for result in context.store.recent(_GAMES_SEARCHED)
        if result.scores and result.record
        for mistake in result.scores.mistakes
        if mistake.at < len(result.record.actions)
    ]
    served, fresh = divmod(_done(context), 2)
    if fresh or not mistakes:
        return Dealing(context)
    listed, at = mistakes[served % len(mistakes)]
    result = context.store.result(listed.id)
    return _revisit(context, result, at, series=True) if result else Dealing(context)


def open_retry(context: Context, text: str) -> Screen:
    """`#retry/ID/MOVE`."""
    result, record, at = stored_game(context, text)
    return _revisit(context, result, number_in(at, range(len(record.actions))), series=False)
