"""Which screen a live table shows now."""

from __future__ import annotations

from functools import partial

from liarsdice.features.live.end import EndScreen
from liarsdice.features.live.lobby import LobbyScreen
from liarsdice.features.live.outside import OutsideScreen
from liarsdice.features.live.protocol import LiveGame, Stage
from liarsdice.features.live.starting import StartingScreen
from liarsdice.features.live.table import LiveTableScreen
from liarsdice.features.live.visit import Visit
from liarsdice.ui.context import Context
from liarsdice.ui.screen import Screen


def screen_for(context: Context, visit: Visit, current: Screen | None = None) -> Screen:
    """The screen for the table's stage, which is `current` if that still fits."""
    room, game, stage = visit.room, visit.game, visit.stage
    move_on = partial(_move_on, context, visit)
    on_felt = isinstance(current, LiveTableScreen) and current.game is game
    if game and game.state and (stage is Stage.PLAYING or _unseen_end(visit, game, on_felt)):
        if current and on_felt:
            return current
        return LiveTableScreen(context, visit, game, game.state, move_on)
    if room and game and stage in (Stage.OVER, Stage.STOPPED):
        if isinstance(current, EndScreen) and current.game is game:
            return current
        return EndScreen(context, visit, room, game, move_on)
    if game and stage is Stage.STARTING:
        if isinstance(current, StartingScreen) and current.game is game:
            return current
        return StartingScreen(context, visit, game, move_on)
    if room and stage in (Stage.LOBBY, Stage.FULL):
        if isinstance(current, LobbyScreen):
            return current
        return LobbyScreen(context, visit, room, move_on)
    return current if isinstance(current, OutsideScreen) else OutsideScreen(context, visit, move_on)


def _unseen_end(visit: Visit, game: LiveGame, on_felt: bool) -> bool:
    """Whether someone who played or watched a game has still to see its last reveal."""
    followed = on_felt or game.seat is not None
    state = game.state if visit.stage is Stage.OVER and followed else None
    return bool(state and state.table.reveal and visit.shown(game).reveals < len(state.finished))


def _move_on(context: Context, visit: Visit, screen: Screen) -> bool:
    """Have `screen` give way if it no longer fits; returns whether it did."""
    following = screen_for(context, visit, screen)
    if following is not screen:
        screen.give_way(following)
    return following is not screen
