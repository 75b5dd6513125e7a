"""A live game before its first deal, which needs a word from every seat."""

from __future__ import annotations

from collections.abc import Callable

from liarsdice.features.live.absence import Absence, AbsenceFields
from liarsdice.features.live.protocol import LiveGame
from liarsdice.features.live.status import trouble
from liarsdice.features.live.terms import wait_of
from liarsdice.features.live.visit import Visit
from liarsdice.ui.cast import Cast
from liarsdice.ui.context import Context
from liarsdice.ui.screen import Handlers, Phase, Screen
from liarsdice.ui.words import Say, say


class StartingFields(AbsenceFields):
    news: Say
    patience: Say


class StartingScreen(Screen):
    template = "live/starting"
    phase: Phase = "waiting"
    stays_at_table = True

    def __init__(
        self, context: Context, visit: Visit, game: LiveGame, move_on: Callable[[Screen], bool]
    ) -> None:
        super().__init__(context)
        self.game, self._visit, self._move_on = game, visit, move_on
        cast = Cast(game.players, context.words, game.seat)
        self._absence = Absence(visit, game, cast, self.refresh)

    def title(self) -> Say:
        return say.ui.live_title()

    def refresh(self) -> None:
        self._move_on(self)

    def handlers(self) -> Handlers:
        return self._absence.handlers()

    def fields(self) -> StartingFields:
        absence = self._absence
        news = say.live.shaking(names=absence.absent) if absence.absent else say.live.dealing()
        return {
            **absence.fields(),
            "news": trouble(self._visit) or absence.news() or news,
            "patience": say.live.patience(wait=wait_of(self.game.settings)),
        }
