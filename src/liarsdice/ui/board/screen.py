"""The board itself: one decision of yours, the move tried in it, and what may follow."""

from __future__ import annotations

from fractions import Fraction
from functools import partial
from typing import TypedDict

from liarsdice.review.holdings import holding, holdings
from liarsdice.review.reasons import Analysis
from liarsdice.rules import FACES, Action, Bid, View, parse_action
from liarsdice.ui.board.addresses import EDIT, PLAY, VERSUS
from liarsdice.ui.board.cups import CupFields, cup_fields, likely_moves, seat_name, with_calls_at
from liarsdice.ui.board.felt import PositionFields, position_fields, tell_ending
from liarsdice.ui.board.grid import ColumnFields, Grid, GridFields
from liarsdice.ui.board.line import Line
from liarsdice.ui.board_address import board_address
from liarsdice.ui.coach.card import ReasonsFields, reasons_fields
from liarsdice.ui.context import Context
from liarsdice.ui.grading import estimate
from liarsdice.ui.messages import Focus, Key, Rename, Reply
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.sharing import ShareFields, Sharer
from liarsdice.ui.table.narration import action_name
from liarsdice.ui.words import Say, Text

_MORE_ROWS = 3
_LIKELY, _OTHERS = 5, 18
"""How many raises are offered as replies: at first, and on request."""


class ReplyFields(TypedDict):
    value: str
    reply: Say | Bid
    often: Fraction | Say


class SequelFields(TypedDict):
    headline: Say
    ending: list[Say]
    replies: list[ReplyFields]
    thinking: bool
    others: bool


class OptionFields(TypedDict):
    value: str
    option: Say
    selected: bool


class BoardFields(PositionFields, GridFields, ShareFields):
    question: Say
    sequel: SequelFields | None
    card: ReasonsFields
    options: list[OptionFields]
    faces: list[ColumnFields]
    cups: list[CupFields]
    at_start: bool
    at_end: bool
    edit: str
    play: str


class BoardScreen(Screen):
    """It only ever rewrites its own address, so the browser's Back leaves the board."""

    template = "board/board"

    def __init__(self, context: Context, line: Line, versus: Action | None = None) -> None:
        super().__init__(context)
        self._line = self._longest = line
        self._analyse(line.view)
        self._versus = versus if versus in line.view.legal_actions() else None
        self._replies: dict[Action, float] | None = None
        self._all_replies = False
        self._sharer = Sharer(context, self.later, "board-link")
        self._explain()

    def title(self) -> Say:
        return Say("board.title")

    def enter(self) -> None:
        self._find_replies()

    def handlers(self) -> Handlers:
        return {
            "move": lambda move: self._try(parse_action(move)),
            "reply": lambda move: self._follow(parse_action(move)),
            "go": lambda length: self._go(self._longest.cut(int(length))),
            "earlier": lambda _: self._step(-1),
            "later": lambda _: self._step(1),
            "higher": lambda _: self._show_higher(),
            "others": lambda _: self._show_other_replies(),
            "versus": self._compare,
            "share": lambda _: self._sharer.share(self._link),
            "copy": lambda _: self._sharer.copy(self._link),
        }

    def key(self, key: Key) -> bool:
        steps = {"ArrowLeft": -1, "ArrowRight": 1}.get(key.key)
        # Safari stops a page that rewrites its address as fast as a held key repeats.
        if steps and not key.held:
            self._step(steps)
        return bool(steps)

    def reply(self, reply: Reply) -> None:
        self._sharer.reply(reply)

    # Going down a line, and back.

    def _try(self, move: Action) -> None:
        """A move takes the place of the one tried before. A second tap leads on to the replies."""
        if self._line.tried == [move]:
            self.context.do(Focus("sequel"))
        else:
            self._go(self._line.cut(self._line.turns[-1]).after(move))

    def _follow(self, move: Action) -> None:
        self._go(self._line.after(move))
        self.context.do(Focus("sequel" if self._line.tried else "question"))

    def _step(self, steps: int) -> None:
        line, length = self._line, len(self._line.steps) + steps
        if line.turns[0] <= length <= len(self._longest.steps):
            self._go(self._longest.cut(length))
        elif steps > 0 and (move := self._expected()):
            self._go(line.after(move))

    def _expected(self) -> Action | None:
        """Your best move, or another player's likeliest."""
        if not self._line.tried:
            return self._analysis.best
        return max(self._replies, key=self._replies.__getitem__) if self._replies else None

    def _go(self, line: Line) -> None:
        if self._longest.cut(len(line.steps)) != line:
            self._longest = line
        self._line, self._all_replies, self._sharer.status = line, False, ""
        if line.view != self._analysis.view:
            self._analyse(line.view)
            self._versus = None
        self._explain()
        self._find_replies()
        self.context.do(Rename(self._address))
        self.context.announce(self._tell())

    def _compare(self, move: str) -> None:
        self._versus, self._sharer.status = parse_action(move), ""
        self._explain()
        self.context.do(Rename(self._address))
        self.context.announce(self._card["sentences"])

    def _analyse(self, view: View) -> None:
        self._analysis = Analysis(view)
        self._grid = Grid(self._analysis)
        self._cups = [cup_fields(view, cup) for cup in holdings(view)]

    def _explain(self) -> None:
        best = self._analysis.best
        self._move = move = next(iter(self._line.tried), best)
        if self._versus == move:
            self._versus = None
        self._explanation = self._analysis.explain(move, self._versus or best)
        self._grid.include(move, self._explanation.other.action)
        self._card = reasons_fields(self._explanation, None, roles=())

    def _find_replies(self) -> None:
        self.later.cancel()
        line, self._replies = self._line, None
        if line.tried and not line.call:
            cup = holding(line.now, line.now.mover)
            self.later.run(likely_moves(line.now, cup.hands), partial(self._found_replies, line))

    def _found_replies(self, line: Line, moves: dict[Action, float]) -> None:
        called = self._explanation.move.called
        # The explanation has its own figure for a call on your raise, and the two must agree.
        if called is not None and len(line.tried) == 1 and not line.now.anyone_calls:
            moves = with_calls_at(moves, called)
        self._replies = moves

    def _show_higher(self) -> None:
        grid = self._grid
        before = len(grid.moves())
        grid.shown += _MORE_ROWS
        self.context.do(Focus(f"move-{grid.moves()[before]}"))

    def _show_other_replies(self) -> None:
        self._all_replies = True
        self.context.do(Focus("sequel"))

    # Drawing.

    @property
    def _address(self) -> str:
        return self._line.address + f"/{VERSUS}/{self._versus}" * bool(self._versus)

    @property
    def _link(self) -> str:
        return f"{self.context.device.page}#{self._address}"

    def _question(self) -> Say:
        view = self._analysis.view
        if view.standing is None:
            return Say("board.question.open")
        key = "board.question.asked" if view.out_of_turn else "board.question.turn"
        return Say(key, bid=view.standing)

    def _headline(self) -> Say:
        line = self._line
        seat = line.seat(line.now.mover)
        if call := line.call:
            call_name, bid = action_name(call), line.now.standing
            return Say("board.called", name=seat_name(seat), you=not seat, call=call_name, bid=bid)
        return Say("board.next", name=seat_name(seat), bid=line.now.standing)

    def _tell(self) -> Text:
        line = self._line
        if not line.tried:
            key = "board.best" if line.now.bids else "board.best.opening"
            return Say(key, bid=line.now.standing, move=action_name(self._move))
        reasons = self._card["sentences"] if len(line.tried) == 1 else []
        return [
            *reasons,
            Say("board.spoken", heading=self._headline()),
            *(tell_ending(line, line.call) if line.call else []),
        ]

    def _sequel(self) -> SequelFields:
        line, replies = self._line, self._replies or {}
        raises = line.now.legal_bids() if replies else ()
        likely = sorted(filter(replies.get, raises), key=lambda bid: -replies[bid])[:_LIKELY]
        others = [bid for bid in raises[:_OTHERS] if bid not in likely]
        calls = line.now.legal_calls() if replies else ()
        moves: list[Action] = [*calls, *likely, *others * self._all_replies]
        return {
            "headline": self._headline(),
            "ending": tell_ending(line, line.call) if line.call else [],
            "replies": [
                {
                    "value": str(move),
                    "reply": action_name(move),
                    "often": estimate(replies[move])
                    if replies.get(move)
                    else Say("board.unlikely"),
                }
                for move in moves
            ],
            "thinking": not (line.call or replies),
            "others": bool(others) and not self._all_replies,
        }

    def fields(self) -> BoardFields:
        line, analysis = self._line, self._analysis
        values, here = analysis.valuation.values, board_address(analysis.view)
        return {
            **position_fields(line, self._longest),
            **self._grid.fields(self._move if line.tried else None),
            **self._sharer.fields(self._link),
            "copy_style": "",
            "question": self._question(),
            "sequel": self._sequel() if line.tried else None,
            "card": self._card,
            "options": [
                {
                    "value": str(move),
                    "option": Say(
                        "board.option", move=action_name(move), chance=estimate(values[move])
                    ),
                    "selected": move == self._explanation.other.action,
                }
                for move in self._grid.moves()
                if move != self._move
            ],
            "faces": [{"face": face, "label": Say("board.face", face=face)} for face in FACES],
            "cups": self._cups,
            "at_start": len(line.steps) == line.turns[0],
            "at_end": line.call is not None,
            "edit": f"{here}/{EDIT}",
            "play": f"{here}/{PLAY}",
        }
