"""Stepping through a finished game, and showing what each computer player knew."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple, TypedDict

from liarsdice.bots import bot
from liarsdice.engine import Record, SeededDice, Table, Timeline, draw
from liarsdice.rules import Bid
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Focus, Key, Rename
from liarsdice.ui.scheduler import Job
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.stored import number_in, stored_game
from liarsdice.ui.table.cast import Cast
from liarsdice.ui.table.felt import Felt, FeltFields
from liarsdice.ui.table.log import Log
from liarsdice.ui.table.narration import action_name, tell_move, tell_reveal
from liarsdice.ui.words import Say

_OPTIONS_SHOWN = 3
_MOVES_READY = (0, 1, -1, 2, -2)
"""The moves, from the one on show, whose odds are worked out, so that a step seldom waits."""
_REST_MS = 400
_STEPS = {"ArrowLeft": -1, "ArrowRight": 1}
_JUMPS = {"ArrowUp": -1, "ArrowDown": 1}


class WeighedFields(TypedDict):
    option: Say | Bid
    chance: Fraction
    made: bool


class ThinkingFields(TypedDict):
    saw: Say
    options: list[WeighedFields]
    likeliest: list[WeighedFields]
    position: str
    bot: str


class ViewerFields(TypedDict):
    value: str
    label: Say
    selected: bool


class ProofFields(TypedDict):
    seed: str
    formula: str
    digest: str
    worked: Say


class ReplayFields(FeltFields):
    caption: list[Say]
    thinking: ThinkingFields | None
    viewers: list[ViewerFields]
    at_start: bool
    at_end: bool
    proof: ProofFields | None
    id: str


class _Frame(NamedTuple):
    """The moment before a move, or, if that move is a call, the reveal of `ended`."""

    move: int
    ended: Table | None = None


class ReplayScreen(Screen):
    template = "replay"

    def __init__(
        self, context: Context, record: Record, cast: Cast, at: int = 0, game_id: str = ""
    ) -> None:
        super().__init__(context)
        self._record, self._cast, self._id = record, cast, game_id
        self._timeline, self._log = Timeline(record), Log(cast)
        ends = {
            table.move_count - 1: table for table in self._timeline.end.finished if table.reveal
        }
        self._frames: list[_Frame] = []
        for move in range(len(record.actions)):
            self._frames.append(_Frame(move))
            if move in ends:
                self._frames.append(_Frame(move, ends[move]))
        self._index = self._frames.index(_Frame(at))
        self._thinking: dict[int, ThinkingFields | None] = {}
        self._viewer: int | None = None
        self._proving = False

    def title(self) -> Say:
        return Say("replay.title")

    def enter(self) -> None:
        self.later.run(self._ask_computers())

    def handlers(self) -> Handlers:
        return {
            "step": lambda step: self._go(self._index + int(step)),
            "round": lambda step: self._jump(int(step)),
            "viewer": self._choose_viewer,
            "prove": lambda _: self._show_proof(True),
            "close": lambda _: self._show_proof(False),
        }

    def key(self, key: Key) -> bool:
        if self._proving:
            if key.key == "Escape":
                self._show_proof(False)
            return key.key == "Escape"
        if key.key in _STEPS:
            self._go(self._index + _STEPS[key.key])
        elif key.key in _JUMPS:
            self._jump(_JUMPS[key.key])
        return key.key in _STEPS | _JUMPS

    def _jump(self, step: int) -> None:
        """To the next or the last reveal: the moments that a game is remembered by."""
        beyond = range(self._index + step, len(self._frames) if step > 0 else -1, step)
        nowhere = self._index if step > 0 else 0
        self._go(next((n for n in beyond if self._frames[n].ended), nowhere))

    def _go(self, index: int) -> None:
        self._index = min(max(index, 0), len(self._frames) - 1)
        self.context.announce(self._caption(self._table()))
        self.later.cancel()
        self.later.run(self._ask_computers())
        if self._id:
            # Not at once: Safari refuses an address that is rewritten as fast as a key repeats.
            rename = Rename(f"history/{self._id}/{self._move}")
            self.later.after(_REST_MS, lambda: self.context.do(rename))

    def _choose_viewer(self, seat: str) -> None:
        self._viewer = int(seat) if seat.isdigit() else None

    def _show_proof(self, shown: bool) -> None:
        self._proving = shown
        if not shown:
            self.context.do(Focus("prove"))

    @property
    def _move(self) -> int:
        return self._frames[self._index].move

    def _table(self) -> Table:
        return self._frames[self._index].ended or self._timeline.before(self._move)

    def _caption(self, table: Table) -> list[Say]:
        if table.reveal:
            return tell_reveal(self._cast, table.reveal, table.rules)
        move = table.move(self._record.actions[self._move])
        return [Say("replay.next", move=tell_move(self._cast, move))]

    def _ask_computers(self) -> Job[None]:
        near = [self._move + step for step in _MOVES_READY]
        self._thinking = {at: found for at, found in self._thinking.items() if at in near}
        for at in near:
            if at not in self._thinking and 0 <= at < len(self._record.actions):
                self._thinking[at] = self._thinking_at(at)
                yield 0.0

    def _thinking_at(self, at: int) -> ThinkingFields | None:
        """What the computer player to move could see, and the chance it gave each option."""
        table = self._timeline.before(at)
        _, seat, made = table.move(self._record.actions[at])
        if not (bot_id := self._cast.players[seat].bot):
            return None
        view = self._timeline.end.sight(seat, at=table).view()
        weights = bot(bot_id).policy(view)
        options: list[WeighedFields] = [
            {
                "option": action_name(action),
                "chance": Fraction(weights[action], sum(weights.values())),
                "made": action == made,
            }
            for action in sorted(weights, key=lambda action: -weights[action])
        ]
        return {
            "saw": Say("replay.saw", name=self._cast.name(seat), dice=list(view.hand)),
            "options": options,
            "likeliest": [o for n, o in enumerate(options) if n < _OPTIONS_SHOWN or o["made"]],
            "position": str(view),
            "bot": bot_id,
        }

    def _proof(self, table: Table) -> ProofFields:
        dice, place = SeededDice(self._record.seed), (table.round_number, self._cast.people[0])
        text, (die,) = dice.die_text(*place, slot=0), dice.hand(*place, count=1)
        worked = Say("replay.worked", die=die)
        return {
            "seed": dice.seed,
            "formula": text,
            "digest": f"{draw(text):064x}",
            "worked": worked,
        }

    def fields(self) -> ReplayFields:
        cast, viewer, table = self._cast, self._viewer, self._table()
        seats, standing = range(len(cast.players)), table.now.standing
        sight = self._timeline.end.sight(*(seats if viewer is None else [viewer]), at=table)
        bottom = cast.people[0] if viewer is None else viewer
        felt = Felt(sight, cast, bottom, standing.face if standing else None)
        viewers: list[ViewerFields] = [
            {"value": str(seat), "label": cast.say("replay.seat", seat), "selected": seat == viewer}
            for seat in seats
        ]
        return {
            **felt.fields(self._log.fields(sight)),
            "caption": self._caption(table),
            "thinking": self._thinking.get(self._move) if table.turn in sight.hands else None,
            "viewers": [
                {"value": "all", "label": Say("replay.all"), "selected": viewer is None},
                *viewers,
            ],
            "at_start": self._index == 0,
            "at_end": self._index == len(self._frames) - 1,
            "proof": self._proof(table) if self._proving else None,
            "id": self._id,
        }


def open_replay(context: Context, text: str) -> Screen:
    """`#history/ID`, or `#history/ID/MOVE`."""
    result, record, rest = stored_game(context, text)
    context.require_players(result.players)
    move = number_in(rest, range(len(record.actions)))
    return ReplayScreen(context, record, context.cast(result.players), move, result.id)
