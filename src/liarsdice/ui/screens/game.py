"""A stored game at the table: the daily, free play, a challenge, or friends."""

from __future__ import annotations

from liarsdice.play import Sitting
from liarsdice.rules import Action
from liarsdice.saves import Kind
from liarsdice.ui.context import Context
from liarsdice.ui.grading import advice
from liarsdice.ui.messages import Outcome, Rename
from liarsdice.ui.naming import game_title
from liarsdice.ui.screen import Screen
from liarsdice.ui.screens.result import ResultScreen
from liarsdice.ui.table.live import LiveTable
from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say


def open_game(context: Context, slot: str, sitting: Sitting) -> Screen:
    """The table, or the result if the game is over."""
    if sitting.over:
        return ResultScreen(context, slot, sitting)
    context.need_players(sitting.game.players)
    return GameScreen(context, slot, sitting)


class GameScreen(LiveTable):
    """Stores every step before showing it, so a reload can neither reroll nor undo."""

    def __init__(self, context: Context, slot: str, sitting: Sitting) -> None:
        self.slot = slot
        self._advice: tuple[int, Say] | None = None
        # A daily under way goes by its date, so a reload after midnight finds the same game.
        context.do(Rename(slot))
        super().__init__(context, sitting)
        context.settings["lesson-offered"] = "on"
        if context.settings.on("coach"):
            context.fetch_late()
        self._call_coach()

    def outcome(self, outcome: Outcome) -> None:
        self._call_coach()

    def _call_coach(self) -> None:
        """The coach may be turned on, or arrive, while the hint is open."""
        if self.hinting and not self.sitting.game.coached and self.coach():
            self.open_hint()

    def title(self) -> Say:
        return game_title(self.sitting.game)

    def commit(self, sitting: Sitting) -> bool:
        if self._catch_up():
            return False
        self.context.lobby.keep(self.slot, sitting)
        return super().commit(sitting)

    def act(self, action: Action) -> None:
        # The result will want it. Asking sooner would slow the start.
        self.context.fetch_late()
        super().act(action)

    def refresh(self) -> None:
        self._catch_up()
        self._call_coach()

    def _catch_up(self) -> bool:
        """Adopt another tab's progress; returns whether there was any."""
        latest = self.context.lobby.latest(self.slot, self.sitting)
        if latest is not self.sitting:
            self.sit(latest)
            return True
        return False

    def finish(self) -> None:
        self.successor = ResultScreen(self.context, self.slot, self.sitting, fresh=True)

    def coach(self) -> Say | None:
        context, turn = self.context, len(self.sitting.match.moves)
        if not (self.picker and self.sitting.game.kind is Kind.FREE):
            return None
        if not (context.settings.on("coach") and context.late == "ready"):
            return None
        if self._advice is None or self._advice[0] != turn:
            self._advice = turn, advice(self.picker.view)
        return self._advice[1]

    def fields(self) -> Fields:
        game, banner = self.sitting.game, None
        today = self.context.today()
        if game.kind is Kind.DAILY and game.day < today and not self.context.store.daily(today):
            banner = {"text": Say("banner.new-day"), "href": "#daily"}
        elif game.rival and self.sitting.match.round_number == 1:
            daily = game.kind.first_attempt
            banner = {"text": Say("banner.rival-daily" if daily else "banner.rival"), "href": None}
        return {**super().fields(), "banner": banner}
