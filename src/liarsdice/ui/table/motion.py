"""The table's animations and their sounds. The CSS does the moving; this keeps the time."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal

from liarsdice.play import Mark
from liarsdice.rules import Call, Reveal
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Command, SoundName
from liarsdice.ui.scheduler import Scheduler
from liarsdice.ui.table import timing

_VERDICTS: dict[Mark, SoundName] = {Mark.WON: "won", Mark.LOST: "lost", Mark.WATCHED: "watched"}


class Motion:
    """Calls `at_rest` when an animation ends or is skipped; at once, where there are none."""

    def __init__(self, context: Context, later: Scheduler, at_rest: Callable[[], None]) -> None:
        self._context, self._later, self._at_rest = context, later, at_rest
        self.running: Literal["deal", "reveal"] | None = None
        self.counting = False
        """Whether a reveal has yet to land its verdict, and with it the way on."""
        self.verdict_at = 0
        """Of the last reveal that moved. It is left so, as each change restyles the whole table."""
        self._verdict: SoundName = "watched"

    def deal(self) -> None:
        """Shake the cups."""
        self._context.sound("rattle")
        self._begin("deal", timing.DEAL, [("thud", timing.CUPS_LAND)])

    def reveal(self, reveal: Reveal, mark: Mark) -> None:
        """Lift the cups and count, ending on how it went for the player."""
        self._context.sound("double" if reveal.call is Call.DOUBLE else "call")
        when, self._verdict = timing.RevealTiming(reveal), _VERDICTS[mark]
        sounds: list[tuple[SoundName, int]] = [("tick", when.tick(n)) for n in range(reveal.count)]
        sounds += [("thud", when.further_loss(n)) for n in range(1, max(reveal.losses))]
        self._begin("reveal", when.end, [*sounds, (self._verdict, when.verdict)])
        if self.running:
            self.verdict_at, self.counting = when.verdict, True
            self._later.after(when.verdict * self._context.settings.slowness, self._land)

    def _land(self) -> None:
        self.counting = False

    def skip(self) -> bool:
        """Jump to the end; returns whether anything was moving."""
        if self.running is None:
            return False
        if self.running == "deal" or self.counting:
            self._context.do(Command.HUSH)
        if self.counting:
            self._context.sound(self._verdict)
        self.stop()
        return True

    def stop(self) -> None:
        """Bring the table to rest."""
        self.running, self.counting = None, False
        self._at_rest()

    def _begin(
        self, name: Literal["deal", "reveal"], length: int, sounds: list[tuple[SoundName, int]]
    ) -> None:
        context = self._context
        slowness = 0 if context.device.reduced_motion else context.settings.slowness
        for sound, at in sounds if slowness else sounds[-1:]:
            context.sound(sound, round(at * slowness))
        if slowness:
            self.running, self.counting = name, False
            self._later.after(length * slowness, self.stop)
        else:
            self.stop()
