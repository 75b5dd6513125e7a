"""The game loop and its seats, the daily, and which game each address leads to."""

from liarsdice.play.challenges import parting
from liarsdice.play.daily import FIRST_DAY, daily_date, daily_game, day_of, practice_slot
from liarsdice.play.free import OPPONENTS
from liarsdice.play.keeping import count as count_result
from liarsdice.play.link_check import check_link
from liarsdice.play.lobby import Lobby, secure_token
from liarsdice.play.memories import policy_of
from liarsdice.play.round_marks import Mark, mark, marks
from liarsdice.play.seats import ComputerSeat, LocalSeat, RemoteSeat, ScriptedSeat, Seat, seats_of
from liarsdice.play.session import MovedOnError, Session
from liarsdice.play.stand_in import par
from liarsdice.play.stored_session import StoredSession

__all__ = [
    "FIRST_DAY",
    "OPPONENTS",
    "ComputerSeat",
    "Lobby",
    "LocalSeat",
    "Mark",
    "MovedOnError",
    "RemoteSeat",
    "ScriptedSeat",
    "Seat",
    "Session",
    "StoredSession",
    "check_link",
    "count_result",
    "daily_date",
    "daily_game",
    "day_of",
    "mark",
    "marks",
    "par",
    "parting",
    "policy_of",
    "practice_slot",
    "seats_of",
    "secure_token",
]
