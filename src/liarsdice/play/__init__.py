"""Games in progress: who sits where, the daily, and what a finished game says."""

from liarsdice.play.daily import FIRST_DAY, daily_game, day_of, read_day
from liarsdice.play.lobby import FIRST_ATTEMPTS, OPPONENTS, Lobby, secure_token
from liarsdice.play.sitting import Sitting, people, stand_in
from liarsdice.play.story import Mark, check_link, mark, marks, parting

__all__ = [
    "FIRST_ATTEMPTS",
    "FIRST_DAY",
    "OPPONENTS",
    "Lobby",
    "Mark",
    "Sitting",
    "check_link",
    "daily_game",
    "day_of",
    "mark",
    "marks",
    "parting",
    "people",
    "read_day",
    "secure_token",
    "stand_in",
]
