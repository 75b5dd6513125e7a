"""The page of what the learners have noticed, where it can also be erased."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.bots import REGULARS, learns
from liarsdice.features.noticed.findings import TopicFields, topic_fields
from liarsdice.features.noticed.tally import Tally
from liarsdice.play.lessons import erase, lessons
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Focus
from liarsdice.ui.parts import ConfirmFields
from liarsdice.ui.scheduler import Job
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.words import Say, say

RECENT_GAMES = 10
"""A learner's memory fades over about this many."""


class NoticedFields(TypedDict):
    learners: list[str]
    mood: str
    summary: Say
    empty: bool
    topics: list[TopicFields]
    confirm: ConfirmFields | None


_ERASING: ConfirmFields = {
    "question": say.noticed.erase_question(),
    "consequence": say.noticed.erase_consequence(),
    "yes": say.noticed.erase_yes(),
    "not_yet": False,
}


class NoticedScreen(Screen):
    template = "noticed/noticed"
    stays_at_table = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._games: int | None = None
        """How many were counted; None until that is done."""
        self._topics: list[TopicFields] = []
        self._asking = self._erased = False

    def title(self) -> Say:
        return say.ui.noticed_title()

    def enter(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        self.later.cancel()
        self.later.run(self._count())

    def _count(self) -> Job[None]:
        tally, games = Tally(), 0
        for result in lessons(self.context.store):
            assert result.record
            assert result.own_seat is not None
            rounds = 0
            for state in result.record.states():
                if len(state.finished) > rounds:
                    rounds += 1
                    tally.add(state.finished[-1], result.own_seat)
                    yield games / RECENT_GAMES
            games += rounds > 0  # One given up before any cup was lifted showed nothing.
            if games == RECENT_GAMES:
                break
        self._games, self._topics = games, topic_fields(tally) if games else []

    def handlers(self) -> Handlers:
        return {
            "erase": lambda _: self._ask(),
            "close": lambda _: self._keep(),
            "confirm": lambda _: self._erase(),
        }

    def _ask(self) -> None:
        self._asking = True

    def _keep(self) -> None:
        self._asking = False
        self.context.do(Focus("erase"))

    def _erase(self) -> None:
        erase(self.context.store)
        self.later.cancel()
        self._games, self._topics, self._asking, self._erased = 0, [], False, True
        self.context.announce(self._summary())
        self.context.do(Focus("heading"))

    def _summary(self) -> Say:
        if self._games is None:
            return say.noticed.counting()
        if self._games:
            return say.noticed.games(n=self._games)
        return say.noticed.erased() if self._erased else say.noticed.empty()

    def fields(self) -> NoticedFields:
        return {
            "learners": [name for name in REGULARS if learns(name)],
            "mood": "pleased" if self._games else "thinking",
            "summary": self._summary(),
            "empty": self._games == 0,
            "topics": self._topics,
            "confirm": _ERASING if self._asking else None,
        }


def open_noticed(context: Context, text: str) -> Screen:
    """`#noticed`."""
    return NoticedScreen(context)
