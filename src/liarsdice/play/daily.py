"""The daily game: the same table and dice for everyone on a date."""

from datetime import date, timedelta

from liarsdice.engine import Record
from liarsdice.games import Game, Kind, Player
from liarsdice.rules import Rules

FIRST_DAY = date(2000, 1, 1)

# Append only, and only for a date that has not yet begun anywhere: a released daily never changes.
SCHEDULE: tuple[tuple[date, str, tuple[str, ...]], ...] = (
    (FIRST_DAY, "wild-ones", ("medium-1", "medium-1", "medium-1")),
)


def daily_game(day: date, kind: Kind = Kind.DAILY) -> Game:
    """That date's daily, before its first move."""
    _, rules, opponents = next(row for row in reversed(SCHEDULE) if row[0] <= day)
    players = (Player(), *(Player(bot_id) for bot_id in opponents))
    seed = day.isoformat()
    return Game(seed, kind, day, players, Record(Rules.parse(rules), len(players), seed))


def earliest_today(now: float) -> date:
    """The date in the last time zone, 12 hours behind UTC. Earlier days have ended everywhere."""
    return date(1970, 1, 1) + timedelta(seconds=now, hours=-12)


def practice_slot(day: date) -> str:
    """A further attempt at a daily."""
    return f"practice/{day}"


def daily_date(text: str) -> date | None:
    """The date that has a daily and is written `text`, as in 2026-12-25."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return day if day >= FIRST_DAY and day.isoformat() == text else None


def day_of(record: Record, players: tuple[Player, ...]) -> date | None:
    """The date whose daily has these dice, rules and opponents, if there is one."""
    day = daily_date(record.seed)
    if day is None:
        return None
    daily = daily_game(day)
    same_seats = [p.bot for p in players] == [p.bot for p in daily.players]
    return day if same_seats and record.rules == daily.record.rules else None
