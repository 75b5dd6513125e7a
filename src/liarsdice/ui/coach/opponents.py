"""Naming the opponents that figures are for."""

from liarsdice.bots import level_of
from liarsdice.review.opponents import SOUND, Opponents
from liarsdice.ui.cast import level_name
from liarsdice.ui.words import Say, say


def opponent_name(opponent: str) -> Say:
    """A level, a regular, or sound play."""
    return say.coach.reasons_sound() if opponent == SOUND else level_name(level_of(opponent))


def opponents_name(against: Opponents) -> tuple[Say, ...]:
    """Each kind once, in turn order."""
    return tuple(map(opponent_name, dict.fromkeys(against)))
