"""Stepping through a finished game, and showing what each computer player knew."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from liarsdice.engine import Record, Table, Timeline
from liarsdice.ui.cast import Cast
from liarsdice.ui.context import unknown_bot
from liarsdice.ui.messages import Focus, Key, Rename
from liarsdice.ui.parts import OptionFields, options
from liarsdice.ui.scheduler import Job
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.table.chatter import Chatter
from liarsdice.ui.table.felt import Felt, FeltFields
from liarsdice.ui.table.log import Log
from liarsdice.ui.table.narration import tell_move, tell_reveal
from liarsdice.ui.table.proof import ProofFields, proof_fields
from liarsdice.ui.table.thinking import ThinkingFields, thinking
from liarsdice.ui.words import Say, say

_MOVES_READY = (0, 1, -1, 2, -2)
"""The moves, from the one on show, whose odds are worked out, so that a step seldom waits."""
_REST_MS = 400
_STEPS = {"ArrowLeft": -1, "ArrowRight": 1}
_JUMPS = {"ArrowUp": -1, "ArrowDown": 1}


class PlaybackFields(FeltFields):
    caption: list[Say]
    thinking: ThinkingFields | None
    viewers: list[OptionFields]
    at_start: bool
    at_end: bool
    proof: ProofFields | None


class _Frame(NamedTuple):
    """The moment before a move, or, if that move is a call, the reveal of `ended`."""

    move: int
    ended: Table | None = None


class Playback:
    """The table of a replay or a review, and its controls. `address` words the place reached."""

    def __init__(
        self,
        screen: Screen,
        timeline: Timeline,
        record: Record,
        cast: Cast,
        at: int = 0,
        address: Callable[[], str] | None = None,
    ) -> None:
        self._context, self._timeline, self._record = screen.context, timeline, record
        self._cast, self._later = cast, screen.later.branch()
        self._address, self._log, self._chatter = address, Log(cast), Chatter(cast)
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
        self._proving = False
        self._drawn: tuple[object, PlaybackFields] | None = None
        self.viewer: int | None = None
        """The only seat whose cup is open; None for all."""
        self.bottom = cast.people[0] if cast.you is None else cast.you
        """The nearest seat when all cups are open."""

    def begin(self) -> None:
        """Start on what the computer players near this move saw."""
        self._later.cancel()
        self._later.run(self._ask_computers())

    def show(self, at: int, revealed: bool = False) -> None:
        """Go to the moment before a move, or to the reveal that follows it."""
        found = [n for n, frame in enumerate(self._frames) if frame.move == at]
        self._index = found[-1 if revealed else 0]
        self.begin()

    def tell(self) -> None:
        """Have a screen reader say what is happening."""
        self._context.announce(self._caption(self._table()))

    def keep_place(self) -> None:
        """Rewrite the address, so that a reload or Back returns here."""
        if self._address:
            self._context.do(Rename(self._address()))

    def handlers(self) -> Handlers:
        return {
            "step": lambda step: self._go(self._index + int(step)),
            "round": lambda step: self._jump(int(step)),
            "viewer": self._choose_viewer,
            "prove": lambda _: self._show_proof(True),
            "close": lambda _: self._show_proof(False),
        }

    def key(self, key: Key) -> bool:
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
        self.tell()
        self.begin()
        if self._address:
            # Not at once: Safari refuses an address that is rewritten as fast as a key repeats.
            self._later.after(_REST_MS, self.keep_place)

    def _choose_viewer(self, seat: str) -> None:
        self.viewer = int(seat) if seat.isdigit() else None

    def _show_proof(self, shown: bool) -> None:
        self._proving = shown
        if not shown:
            self._context.do(Focus("prove"))

    @property
    def move(self) -> int:
        """The index of the move that is next, or of the call whose reveal is on show."""
        return self._frames[self._index].move

    @property
    def revealed(self) -> bool:
        return self._frames[self._index].ended is not None

    def _table(self) -> Table:
        return self._frames[self._index].ended or self._timeline.before(self.move)

    def _caption(self, table: Table) -> list[Say]:
        if table.reveal:
            return tell_reveal(self._cast, table.reveal, table.rules)
        move = table.move(self._record.actions[self.move])
        return [say.table.replay_next(move=tell_move(self._cast, move))]

    def _ask_computers(self) -> Job[None]:
        near = [self.move + step for step in _MOVES_READY]
        self._thinking = {at: found for at, found in self._thinking.items() if at in near}
        for at in near:
            if at not in self._thinking and 0 <= at < len(self._record.actions):
                self._thinking[at] = yield from self._thinking_at(at)
                yield 0.0

    def _thinking_at(self, at: int) -> Job[ThinkingFields | None]:
        table = self._timeline.before(at)
        _, seat, made = table.move(self._record.actions[at])
        player = self._cast.players[seat]
        if not player.bot or unknown_bot((player,)):
            return None
        sight = self._timeline.end.sight(seat, at=table)
        return (yield from thinking(self._record, self._cast, sight, made))

    def fields(self) -> PlaybackFields:
        subject = self._index, self.viewer, self._proving, self.move in self._thinking
        if self._drawn is None or self._drawn[0] != subject:
            self._drawn = subject, self._fields()
        return self._drawn[1]

    def _fields(self) -> PlaybackFields:
        cast, viewer, table = self._cast, self.viewer, self._table()
        seats, standing = range(len(cast.players)), table.now.standing
        sight = self._timeline.end.sight(*(seats if viewer is None else [viewer]), at=table)
        bottom, chosen = (self.bottom, "all") if viewer is None else (viewer, str(viewer))
        felt = Felt(sight, cast, bottom, standing.suit if standing else None)
        viewers = {str(seat): say.table.replay_seat(name=cast.name(seat)) for seat in seats}
        said = self._chatter.at(sight) if self._context.settings.on("chatter") else {}
        return {
            **felt.fields(self._log.fields(sight), said),
            "caption": self._caption(table),
            "thinking": self._thinking.get(self.move) if table.turn in sight.hands else None,
            "viewers": options({"all": say.table.replay_all(), **viewers}, chosen),
            "at_start": self._index == 0,
            "at_end": self._index == len(self._frames) - 1,
            "proof": proof_fields(self._record, table, cast, bottom) if self._proving else None,
        }
