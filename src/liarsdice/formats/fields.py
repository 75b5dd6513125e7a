"""How each value is spelled, in letters, digits, `-` and `.`, which no chat app alters.

Every reader raises `ValueError` for text that is not such a value: a `NewerError`, if a later
release could have meant it.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import date
from functools import lru_cache

from liarsdice.formats.errors import NewerError
from liarsdice.games import ANIMALS, MAX_MISTAKES, Fault, Kind, Mistake, Player, Scores, clean_name
from liarsdice.rules import (
    FACES,
    MAX_SEATS,
    MIN_SEATS,
    OPTIONS,
    PRESETS,
    Action,
    Bid,
    Call,
    Rules,
    RulesError,
    RulesFault,
)

MAX_ACTIONS = 30_000
"""Six seats with five lives that make every bid, and pass on each, take about 26,000."""

_BIDS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz01"
_CALLS = {Call.LIAR: "2", Call.SPOT_ON: "3", Call.CALZA: "4", Call.PASS: "5"}
_PORTRAITS = ("", *ANIMALS)
_NINES = ("", "6", "7", "8")
_SYMBOLS: dict[Action, str] = {
    Bid(9 * nines + index // 6 + 1, FACES[index % 6]): prefix + symbol
    for nines, prefix in enumerate(_NINES)
    for index, symbol in enumerate(_BIDS)
}
_MARK = "9"
"""In front of a bid it is zhai, and in front of Liar! the double."""
_SYMBOLS |= {
    Bid(bid.quantity, bid.face, zhai=True): _MARK + symbol
    for bid, symbol in _SYMBOLS.items()
    if isinstance(bid, Bid) and bid.face != 1
}
_SYMBOLS.update(_CALLS.items())
_SYMBOLS[Call.DOUBLE] = _MARK + _CALLS[Call.LIAR]
_ACTIONS = {symbol: action for action, symbol in _SYMBOLS.items()}

FAULTS = {
    "e": Fault.EARLY_CALL,
    "l": Fault.LATE_CALL,
    "r": Fault.RASH_EXACT,
    "m": Fault.MISSED_EXACT,
    "o": Fault.OVERBID,
    "u": Fault.UNDERBID,
    "w": Fault.WRONG_FACE,
    "d": Fault.RASH_DOUBLE,
    "s": Fault.MISSED_DOUBLE,
    "z": Fault.WRONG_ZHAI,
}
LETTERS = {fault: letter for letter, fault in FAULTS.items()}

_NAMED, _DITTO = "N", "D"
_WORD = "[a-z0-9][a-z0-9-]*"


def require(condition: object) -> None:
    """Raise `ValueError` unless `condition` is true."""
    if not condition:
        raise ValueError("a value is outside what its stored format allows")


def write_text(text: str) -> str:
    """Any text, with each UTF-8 byte of other characters as `.` and two hex digits."""
    return re.sub(
        "[^A-Za-z0-9-]+",
        lambda run: "." + run[0].encode("utf-8", "surrogatepass").hex("."),
        text,
    )


def read_text(field: str) -> str:
    """The inverse of `write_text`."""
    require(not re.search(r"[^A-Za-z0-9.-]|\.(?![0-9a-f]{2})", field))
    first, *rest = field.split(".")
    data = b"".join(bytes.fromhex(part[:2]) + part[2:].encode() for part in rest)
    return first + data.decode("utf-8", "surrogatepass")


def read_number(field: str, least: int = 0, most: int = MAX_ACTIONS) -> int:
    """A whole number within bounds, in its one spelling."""
    require(len(field) < 8)
    number = int(field)
    require(least <= number <= most and str(number) == field)
    return number


def read_flag(field: str) -> bool:
    """`0` or `1`."""
    return bool(read_number(field, most=1))


def read_day(field: str) -> date:
    """A date, as `2026-12-25`."""
    require(field[4::3] == "--" and len(field) == 10)
    return date.fromisoformat(field)


def read_kind(field: str) -> Kind:
    """A kind of game."""
    try:
        return Kind(field)
    except ValueError:
        require(re.fullmatch(_WORD, field))
        raise NewerError(field) from None


def write_actions(actions: Iterable[Action]) -> str:
    """A character each, with one more for a bid of over nine dice, for zhai and for the double."""
    return "".join(map(_SYMBOLS.__getitem__, actions))


def read_actions(field: str) -> tuple[Action, ...]:
    """The inverse of `write_actions`. It knows no rules, so it says nothing of legality."""
    require(len(field) <= 3 * MAX_ACTIONS)
    symbols = re.findall(f"(?s){_MARK}?[678]?.", field)
    require(len(symbols) <= MAX_ACTIONS and _ACTIONS.keys() >= set(symbols))
    return tuple(map(_ACTIONS.__getitem__, symbols))


@lru_cache(256)
def write_rules(rules: Rules) -> str:
    """The stored spelling, with `.` for both `+` and `=`."""
    return rules.stored_spelling().replace("+", ".").replace("=", ".")


@lru_cache(256)
def read_rules(field: str) -> Rules:
    """The inverse of `write_rules`."""
    require(re.fullmatch(rf"{_WORD}(?:\.{_WORD}\.{_WORD})*", field))
    preset, *words = field.split(".")
    changes = zip(words[::2], words[1::2], strict=True)
    if preset not in PRESETS or any(value not in OPTIONS.get(o, ()) for o, value in changes):
        raise NewerError(field)
    try:
        return Rules.parse(re.sub(r"\.([^.]*)\.", r"+\1=", field))
    except RulesError as error:
        if error.fault is RulesFault.CLASH:  # A later release may let them go together.
            raise NewerError(field) from None
        raise


def write_players(players: tuple[Player, ...]) -> str:
    """One field a seat, so these come last in a line."""
    seats = [
        bot + (_NAMED + write_text(clean_name(name)) if name or not bot else "")
        for bot, name in players
    ]
    return "/".join(_DITTO if i and s == seats[i - 1] else s for i, s in enumerate(seats))


@lru_cache(256)
def read_players(fields: str) -> tuple[Player, ...]:
    """The inverse of `write_players`. At least one seat is a person's."""
    require(MIN_SEATS <= fields.count("/") + 1 <= MAX_SEATS)
    players: list[Player] = []
    for field in fields.split("/"):
        if field == _DITTO and players:
            players.append(players[-1])
            continue
        bot, named, name = field.partition(_NAMED)
        require(re.fullmatch("[a-z0-9][a-z0-9._-]{0,39}", bot) if bot else named)
        players.append(Player(bot, clean_name(read_text(name))))
    require(not all(player.bot for player in players))
    return tuple(players)


def write_portraits(portraits: Iterable[str]) -> str:
    """A digit for each seat, or nothing if nobody has one."""
    digits = "".join(str(_PORTRAITS.index(it)) if it in ANIMALS else "0" for it in portraits)
    return digits if digits.strip("0") else ""


def read_portraits(field: str) -> tuple[str, ...]:
    """One that only a later release has is none."""
    return tuple(_PORTRAITS[n] if n < len(_PORTRAITS) else "" for n in map(read_number, field))


def write_scores(scores: Scores | None) -> str:
    """Five numbers, then each mistake as its index and a letter; empty if never reviewed."""
    if scores is None:
        return ""
    worst = "".join(f"{at}{LETTERS[fault]}" for at, fault in scores.mistakes[:MAX_MISTAKES])
    return f"{scores.skill}.{scores.luck}.{scores.decisions}.{scores.bids}.{scores.bluffs}.{worst}"


def read_scores(field: str) -> Scores | None:
    """The inverse of `write_scores`."""
    if not field:
        return None
    skill, luck, decisions, bids, bluffs, worst = field.split(".", 5)
    *parts, rest = re.split(f"([{''.join(FAULTS)}])", worst, maxsplit=MAX_MISTAKES)
    require(not rest)
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return Scores(
        read_number(skill, most=100),
        read_number(luck, -100, 100),
        read_number(decisions),
        read_number(bids),
        read_number(bluffs),
        tuple(Mistake(read_number(at), FAULTS[letter]) for at, letter in pairs),
    )
