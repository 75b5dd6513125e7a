"""A first lesson: one guided round on fixed dice, through the real game loop."""

from __future__ import annotations

from liarsdice.bots import LEVELS
from liarsdice.engine import Record
from liarsdice.games import Player
from liarsdice.play import LocalSeat, ScriptedSeat, Session
from liarsdice.play.free import free_slot
from liarsdice.rules import Action, Bid, Call, Rules
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Focus, Rename
from liarsdice.ui.notice import TO_DAILY, TO_MENU, Notice, WayFields
from liarsdice.ui.screen import Screen
from liarsdice.ui.stored import number_in
from liarsdice.ui.table.narration import rules_name
from liarsdice.ui.table.screen import TableFields, TableScreen
from liarsdice.ui.words import Say, say

_SEED = "lesson-82039"
_SCRIPT: tuple[Action, ...] = (Bid(3, 2), Bid(4, 5), Bid(5, 5), Bid(9, 6), Call.LIAR)
_PAGES = (
    ("dice", 0),
    ("bid", 1),
    ("wild", 1),
    ("raise", 1),
    ("others", 2),
    ("call", 4),
    ("reveal", 5),
)
"""What the tutor says, and after how many moves."""
_READING = ("dice", "bid", "wild")
_THINKING_MS = 1300


class LessonScreen(TableScreen):
    """`waiting` is the slot of a friend's game that the player came from, if they did."""

    def __init__(self, context: Context, page: int, waiting: str) -> None:
        self._page, self._nudge, self._waiting = page, False, waiting
        state = Record(Rules(), 3, _SEED, _SCRIPT[: _PAGES[page][1]]).end()
        session = Session(state, (LocalSeat(), ScriptedSeat(_SCRIPT), ScriptedSeat(_SCRIPT)))
        super().__init__(context, session, context.cast((Player(), *[Player(LEVELS["easy"])] * 2)))

    def title(self) -> Say:
        return say.help.lesson_title()

    def enter(self) -> None:
        super().enter()
        self.context.announce(self._tutor())

    @property
    def _name(self) -> str:
        return _PAGES[self._page][0]

    @property
    def _done(self) -> int:
        return self.session.table.move_count

    def _tutor(self) -> Say:
        name = self._name
        return say.help.lesson_nudge(page=name) if self._nudge else say.help.lesson_page(page=name)

    def _turn_page(self) -> None:
        self._page, self._nudge = self._page + 1, False
        self.context.announce(self._tutor())
        # The step is in the address, so the help and a reload come back to it.
        address = f"lesson/{self._page + 1}/{self._waiting}".rstrip("/")
        self.context.do(Rename(address), Focus("primary"))

    def tip(self) -> None:
        return None

    def thinking_time(self) -> float | None:
        return None if self._name == "dice" else _THINKING_MS

    def act(self, action: Action) -> None:
        if action == _SCRIPT[self._done]:
            super().act(action)
        else:
            self._nudge = True
            self.context.announce(self._tutor())

    def moved(self) -> None:
        super().moved()
        if _PAGES[self._page + 1][1] == self._done:
            self._turn_page()

    def primary(self) -> str:
        return "next" if self._name in _READING else super().primary()

    def go_on(self) -> None:
        if self._name == "dice":
            self.prompt()
        elif self._name in _READING:
            self._turn_page()
        else:
            self.finish()

    def finish(self) -> None:
        self.context.settings["lesson-offered"] = "on"
        friends = self._waiting and self.context.store.load(self._waiting)
        rules = friends.game.record.rules if friends else self.context.settings.preset
        summary, ways = say.help.lesson_summary(), self._games(rules)
        if rules != self.session.table.rules:
            taught = rules_name(self.session.table.rules)
            summary = say.help.lesson_summary_other(taught=taught, rules=rules_name(rules))
            address = f"help/{rules.stored_spelling()}"
            ways.insert(0, {"label": say.help.lesson_to_rules(), "address": address})
        self.give_way(Notice(self.context, say.help.lesson_done(), summary, *ways))

    def _games(self, rules: Rules) -> list[WayFields]:
        if self._waiting:
            return [{"label": say.help.lesson_to_friend(), "address": self._waiting}]
        slot = free_slot(rules, "easy")
        begun = slot in self.context.lobby.under_way()
        label = say.help.lesson_resume_easy() if begun else say.help.way_easy()
        return [{"label": label, "address": slot}, TO_DAILY, TO_MENU]

    def lit_suit(self) -> int | None:
        return {"bid": None, "wild": 5}.get(self._name, super().lit_suit())

    def _pointer(self) -> str | None:
        """The control that leads towards the move in the script."""
        if self.controls.picker is None or self._name in _READING:
            return None
        wanted, bid = _SCRIPT[self._done], self.controls.picker.bid
        if not (isinstance(wanted, Bid) and bid):
            return "liar"
        if bid.face != wanted.face:
            return "face"
        return "bid" if bid == wanted else "more" if bid.quantity < wanted.quantity else "fewer"

    def fields(self) -> TableFields:
        reading, fields = self._name in _READING, super().fields()
        return {
            **fields,
            "tutor": None if self.hinting else {"lesson": self._tutor(), "page": self._name},
            "reading": reading,
            "pointer": self._pointer(),
            "choosing": fields["choosing"] and not reading,
            "next": say.help.lesson_next(),
            "subtitle": say.help.lesson_step(number=self._page + 1, total=len(_PAGES)),
        }


def open_lesson(context: Context, text: str) -> Screen:
    """`#lesson`, `#lesson/STEP`, or `#lesson/STEP/SLOT`."""
    step, _, slot = text.partition("/")
    waiting = slot if slot and context.store.load(slot) else ""
    return LessonScreen(context, number_in(step, range(1, len(_PAGES) + 1)) - 1, waiting)
