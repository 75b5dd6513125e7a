"""Games in progress: who sits where, the daily, and what a finished game says."""

from liarsdice.play.daily import FIRST_DAY, daily_game, day_of, read_day
from liarsdice.play.lobby import Lobby, secure_token
from liarsdice.play.sitting import Sitting, people, stand_in
from liarsdice.play.slots import OPPONENTS, practice_slot
from liarsdice.play.story import Mark, check_link, mark, marks, parting
from liarsdice.saves import daily_slot, game_slot, home

__all__ = [
    "FIRST_DAY",
    "OPPONENTS",
    "Lobby",
    "Mark",
    "Sitting",
    "check_link",
    "daily_game",
    "daily_slot",
    "day_of",
    "game_slot",
    "home",
    "mark",
    "marks",
    "parting",
    "people",
    "practice_slot",
    "read_day",
    "secure_token",
    "stand_in",
]
