"""The field that stands in for the seed of a live game: its chains and its departures."""

import re

from liarsdice.engine import Chain, Left, Record
from liarsdice.engine.chains import LINK_DIGITS, MAX_LINKS
from liarsdice.formats.fields import read_number, require, write_text
from liarsdice.formats.packing import read_digits, write_digits
from liarsdice.rules import Action, Rules

_WIDTH = 22


def write_dice(record: Record) -> str:
    """A record's seed, or else its chains and departures."""
    return write_chains(record) if record.chains else write_text(record.seed)


def write_chains(record: Record) -> str:
    """Each chain's length and last link, with `.` between; then `-round.seats` a departure."""
    require(not record.seed)
    chains = ".".join(f"{length}{_write_link(last)}" for length, last in record.chains)
    gone = (f"-{at}.{''.join(map(str, seats))}" for at, seats in record.departures)
    return chains + "".join(gone)


def read_chained(rules: Rules, seats: int, field: str, actions: tuple[Action, ...]) -> Record:
    """The record whose `write_chains` is `field`. It is not replayed."""
    first, *gone = field.split("-")
    require(first.count(".") + 1 == seats and len(gone) < seats)
    chains = tuple(
        Chain(read_number(part[:-_WIDTH], most=MAX_LINKS), _read_link(part[-_WIDTH:]))
        for part in first.split(".")
    )
    return Record(rules, seats, "", actions, chains, tuple(map(_read_departure, gone)))


def _write_link(link: str) -> str:
    return write_digits(int(link, 16), _WIDTH)


def _read_link(text: str) -> str:
    number = read_digits(text)
    require(number < 16**LINK_DIGITS)
    return f"{number:0{LINK_DIGITS}x}"


def _read_departure(text: str) -> Left:
    round_number, seats = text.split(".")
    require(re.fullmatch("[0-5]{1,5}", seats))
    return Left(read_number(round_number, 1, MAX_LINKS), tuple(map(int, seats)))
