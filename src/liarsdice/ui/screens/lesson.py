"""A first lesson: one guided round on fixed dice, through the real engine."""

from __future__ import annotations

from liarsdice.bots import LEVELS
from liarsdice.engine import Record
from liarsdice.play import Sitting
from liarsdice.rules import Action, Bid, Call, Rules
from liarsdice.saves import Game, Kind, Player
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Focus, Rename
from liarsdice.ui.screen import Screen
from liarsdice.ui.screens.notice import Notice
from liarsdice.ui.stored import number_in
from liarsdice.ui.table.live import LiveTable
from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say

SEED = "lesson-82039"
SCRIPT: tuple[Action, ...] = (Bid(3, 2), Bid(4, 5), Bid(5, 5), Bid(9, 6), Call.LIAR)
PAGES = (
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


class LessonScreen(LiveTable):
    def __init__(self, context: Context, page: int) -> None:
        self._page, self._nudge = page, False
        players = (Player(), Player(LEVELS["easy"]), Player(LEVELS["easy"]))
        record = Record(Rules(), 3, SEED, SCRIPT[: PAGES[page][1]])
        game = Game(SEED, Kind.PRACTICE, context.today(), players, record)
        super().__init__(context, Sitting.resume(game))
        context.settings["lesson-offered"] = "on"
        context.announce(self._tutor())

    def title(self) -> Say:
        return Say("lesson.title")

    @property
    def _name(self) -> str:
        return PAGES[self._page][0]

    @property
    def _done(self) -> int:
        return len(self.sitting.match.moves)

    def _tutor(self) -> Say:
        return Say(f"lesson.{self._name}" + ".nudge" * self._nudge)

    def _turn_page(self) -> None:
        self._page, self._nudge = self._page + 1, False
        self.context.announce(self._tutor())
        # The step is in the address, so the help and a reload come back to it.
        self.context.do(Rename(f"lesson/{self._page + 1}"), Focus("primary"))

    def await_computer(self) -> None:
        if self._name != "dice":
            self.wait(1300 * self.context.settings.slowness, "thinking")

    def after_thinking(self) -> None:
        self._follow_script()

    def act(self, action: Action) -> None:
        if action == SCRIPT[self._done] and self._name not in _READING:
            self._follow_script()
        elif self._name not in _READING:
            self._nudge = True
            self.context.announce(self._tutor())

    def _follow_script(self) -> None:
        super().act(SCRIPT[self._done])
        if PAGES[self._page + 1][1] == self._done:
            self._turn_page()

    def default_control(self) -> str:
        return "next" if self._name in _READING else super().default_control()

    def on_next(self, _: str) -> None:
        if self._name == "dice":
            self._follow_script()
        elif self._name in _READING:
            self._turn_page()
        elif self.sitting.reveal:
            self.finish()

    def finish(self) -> None:
        ways = {"way.easy": "play/wild-ones/easy", "way.daily": "daily", "way.menu": ""}
        self.successor = Notice(self.context, Say("lesson.done"), Say("lesson.summary"), ways)

    def lit_face(self) -> int | None:
        return {"bid": None, "wild": 5}.get(self._name, super().lit_face())

    def _pointer(self) -> str | None:
        """The control that leads towards the move in the script."""
        if self.picker is None or self._name in _READING:
            return None
        wanted, bid = SCRIPT[self._done], self.picker.bid
        if not (isinstance(wanted, Bid) and bid):
            return "liar"
        if bid.face != wanted.face:
            return "face"
        return "bid" if bid == wanted else "more" if bid.quantity < wanted.quantity else "fewer"

    def fields(self) -> Fields:
        reading, fields = self._name in _READING, super().fields()
        tutor = {"lesson": self._tutor(), "page": self._name}
        return {
            **fields,
            "tutor": None if self.hinting else tutor,
            "reading": reading,
            "pointer": self._pointer(),
            "choosing": fields["choosing"] and not reading,
            "next": Say("lesson.next"),
            "subtitle": Say("lesson.step", number=self._page + 1, total=len(PAGES)),
        }


def open_lesson(context: Context, step: str) -> Screen:
    """`#lesson`, or `#lesson/STEP`."""
    return LessonScreen(context, number_in(step, range(1, len(PAGES) + 1)) - 1)
