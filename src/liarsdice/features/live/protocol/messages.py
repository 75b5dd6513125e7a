"""The messages between devices, and their bytes. Nothing here knows whether one is true."""

from __future__ import annotations

import re
from collections.abc import Callable
from enum import Enum
from typing import NamedTuple, TypeAlias

from liarsdice.bots import LEVELS, level_of, supports
from liarsdice.engine.chains import digest
from liarsdice.features.live.protocol.limits import MAX_BYTES, MAX_GAMES, MAX_REMARKS, MAX_REMOVED
from liarsdice.games import clean_name
from liarsdice.rules import MAX_SEATS, MIN_SEATS, Action, Rules, parse_action

VERSION = 2
"""Of the kinds of message that have a `version`. The others are spelt as in version 1."""


class Pace(Enum):
    NOW = "now"
    DAYS = "days"

    @property
    def wait(self) -> int:
        """The seconds for which someone is waited for, before the others may do without them."""
        return 60 if self is Pace.NOW else 2 * 86_400


class Settings(NamedTuple):
    """What the host has chosen."""

    rules: Rules
    hints: bool = False
    pace: Pace = Pace.NOW


class Setup(NamedTuple):
    """The host's word on the table. A later revision replaces it."""

    revision: int
    settings: Settings
    bots: tuple[str, ...] = ()
    admitted: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    version: int = VERSION


class Arrange(NamedTuple):
    """A player's changes for a rematch that the host has not come to."""

    game_number: int
    ordinal: int
    revision: int
    """Of the `Setup` whose settings and computer players it replaces, until the host's next."""
    settings: Settings
    bots: tuple[str, ...]
    unseated: tuple[str, ...]
    """Who has no seat in that game until they ask for one."""
    version: int = VERSION


class Join(NamedTuple):
    """Asks for a seat in one game. A later revision, or a later `Leave`, replaces it."""

    revision: int
    game_number: int
    commitment: str
    arrival: int
    """How many members the author saw on first joining."""
    portrait: str
    name: str
    version: int = VERSION


class Leave(NamedTuple):
    revision: int


class Watch(NamedTuple):
    """Takes back a join, as `Leave` does, but a host who sends it still keeps the table."""

    revision: int
    version: int = VERSION


class Entrant(NamedTuple):
    """One seat of a game. The key of whoever started it holds the computer seats."""

    key: str
    commitment: str
    bot: str = ""
    portrait: str = ""
    name: str = ""


class Start(NamedTuple):
    game_number: int
    settings: Settings
    entrants: tuple[Entrant, ...]
    version: int = VERSION

    def game_id(self, topic: str) -> str:
        """It differs for any other table, game or start."""
        return f"{self.game_number}-{digest(write(topic, self).decode())}"


class Act(NamedTuple):
    """A move at the position named `at`. A call also carries its author's cups."""

    game: str
    at: str
    action: Action
    number: int
    links: tuple[str, ...]


class Open(NamedTuple):
    """Link `number` of each seat that the author has in play, in seat order."""

    game: str
    at: str
    number: int
    links: tuple[str, ...]


class Vote(NamedTuple):
    """To go on without `seats`, from the step named `at`.

    Against oneself, it is resigning. Against all the others, it ends the game as unfinished.
    """

    game: str
    at: str
    number: int
    moves: int
    """How many moves the round had. Votes that were cast at different turns do not add up."""
    seats: tuple[int, ...]


class Answer(NamedTuple):
    """Confirms or withdraws its author's vote, whose fields it repeats."""

    game: str
    at: str
    number: int
    moves: int
    seats: tuple[int, ...]
    confirms: bool
    version: int = VERSION


class Remark(NamedTuple):
    """A fixed remark, by its id. A later one replaces it."""

    game_number: int
    ordinal: int
    move_count: int
    id: str


class Newer(NamedTuple):
    """A message that only a later release can have written."""


Play: TypeAlias = Act | Open | Vote | Answer
Message: TypeAlias = Setup | Arrange | Join | Leave | Watch | Start | Play | Remark

_KINDS = {Setup: "setup", Join: "join", Leave: "leave", Watch: "watch", Start: "start"}
_KINDS |= {Arrange: "arrange"}
_KINDS |= {Act: "act", Open: "open", Vote: "vote", Answer: "answer", Remark: "remark"}


def write(topic: str, message: Message) -> bytes:
    """The one spelling of a message for that table."""
    fields = message._asdict()
    version, entrants = fields.pop("version", 1), fields.pop("entrants", ())
    first = "/".join(_spelt(field, version) for field in fields.values())
    body = "\n".join([first, *map("/".join, entrants)])
    return f"{version}/{topic}/{_KINDS[type(message)]}/{body}".encode()


def _spelt(field: object, version: int) -> str:
    if isinstance(field, Settings):
        pace = f"/{field.pace.value}" if version > 1 else ""
        return f"{field.rules.stored_spelling()}/{field.hints:d}{pace}"
    if isinstance(field, bool):
        return f"{field:d}"
    return ",".join(map(str, field)) if type(field) is tuple else str(field)


def read(topic: str, data: bytes) -> Message | Newer | None:
    """The message that `data` spells for that table; None for anything else."""
    if len(data) > MAX_BYTES:
        return None
    try:
        version, table, rest = data.decode().split("/", 2)
        if table != topic:
            return None
        if (number := _number(version, 1)) > VERSION:
            return Newer()
        kind, _, body = rest.partition("/")
        message = _READERS[kind](body) if kind in _READERS else None
        if isinstance(message, Setup | Join | Start):
            message = message._replace(version=number)
    except _UnknownError:
        return Newer()
    except ValueError:
        return None
    # With one spelling each, no message can be passed off as two.
    return message if message and write(topic, message) == data else None


def is_key(text: str) -> bool:
    return bool(re.fullmatch("[0-9a-f]{64}", text))


def checked_id(text: str) -> str:
    """The id of a portrait or a remark. Raises `ValueError` if a message could not hold it."""
    return _matching("[a-z0-9-]{0,24}", text)


class _UnknownError(ValueError):
    """Rules, a pace or a computer player that this release's tables do not have."""


def _matching(pattern: str, text: str) -> str:
    if not re.fullmatch(pattern, text):
        raise ValueError(f"expected {pattern}")
    return text


def _number(text: str, least: int = 0, most: int = 99_999) -> int:
    if not least <= int(_matching("[0-9]{1,5}", text)) <= most:
        raise ValueError(f"expected {least} to {most}")
    return int(text)


def _hash(text: str) -> str:
    return _matching("[0-9a-f]{32}", text)


def _key(text: str) -> str:
    return _matching("[0-9a-f]{64}", text)


def _game(text: str) -> str:
    return _matching("[0-9]{1,2}-[0-9a-f]{32}", text)


def _list(text: str, item: Callable[[str], str], most: int = MAX_SEATS) -> tuple[str, ...]:
    items = text.split(",") if text else []
    if len(items) > most:
        raise ValueError(f"expected at most {most}")
    return tuple(map(item, items))


def _bot(text: str) -> str:
    try:
        level = level_of(text)
    except ValueError as error:
        raise _UnknownError from error
    if level not in LEVELS:  # No message says what a regular would remember.
        raise _UnknownError
    return LEVELS.get(text, text)


def _settings(fields: list[str]) -> Settings:
    rules, hints, *pace = fields
    try:
        return Settings(Rules.parse(rules), hints == "1", *map(Pace, pace[:1]))
    except ValueError as error:
        raise _UnknownError from error


def _setup(body: str) -> Setup:
    revision, *settings, bots, admitted, removed = body.split("/")
    keys = _list(admitted, _key), _list(removed, _key, MAX_REMOVED)
    return Setup(_number(revision), _settings(settings), _list(bots, _bot, MAX_SEATS - 1), *keys)


def _arrange(body: str) -> Arrange:
    game, ordinal, revision, *settings, bots, unseated = body.split("/")
    numbers = _number(game, 2, MAX_GAMES), _number(ordinal), _number(revision)
    seats = _list(bots, _bot, MAX_SEATS - 1), _list(unseated, _key)
    return Arrange(*numbers, _settings(settings), *seats)


def _join(body: str) -> Join:
    revision, game, commitment, arrival, portrait, name = body.split("/", 5)
    numbers = _number(revision), _number(game, 1, MAX_GAMES)
    look = checked_id(portrait), clean_name(name)
    return Join(*numbers, _hash(commitment), _number(arrival), *look)


def _entrant(line: str) -> Entrant:
    key, commitment, bot, portrait, name = line.split("/", 4)
    look = checked_id(portrait), clean_name(name)
    return Entrant(_key(key), _hash(commitment), bot and _bot(bot), *look)


def _start(body: str) -> Start:
    first, *lines = body.split("\n")
    game, *settings = first.split("/")
    entrants = tuple(map(_entrant, lines))
    people = [entrant.key for entrant in entrants if not entrant.bot]
    if not MIN_SEATS <= len(entrants) <= MAX_SEATS or len(set(people)) < len(people):
        raise ValueError("expected two to six seats, and nobody in two")
    if entrants[0].bot or any(entrant.bot and entrant.key != people[0] for entrant in entrants):
        raise ValueError("expected its author first, holding the computer seats")
    start = Start(_number(game, 1, MAX_GAMES), _settings(settings), entrants)
    if len(people) < len(entrants) and not supports(start.settings.rules):
        raise _UnknownError
    return start


def _act(body: str) -> Act:
    game, at, action, number, links = body.split("/")
    return Act(_game(game), _hash(at), parse_action(action), _number(number), _list(links, _hash))


def _open(body: str) -> Open:
    game, at, number, links = body.split("/")
    return Open(_game(game), _hash(at), _number(number), _list(links, _hash))


def _vote(body: str) -> Vote:
    game, at, number, moves, seats = body.split("/")
    against = sorted({_number(seat, 0, MAX_SEATS - 1) for seat in seats.split(",")})
    return Vote(_game(game), _hash(at), _number(number), _number(moves), tuple(against))


def _answer(body: str) -> Answer:
    vote, _, confirms = body.rpartition("/")
    return Answer(*_vote(vote), confirms == "1")


def _remark(body: str) -> Remark:
    game, ordinal, moves, id_ = body.split("/")
    numbers = _number(game, 1, MAX_GAMES), _number(ordinal, 1, MAX_REMARKS), _number(moves)
    return Remark(*numbers, checked_id(id_))


_READERS: dict[str, Callable[[str], Message]] = {
    "setup": _setup,
    "arrange": _arrange,
    "join": _join,
    "leave": lambda body: Leave(_number(body)),
    "watch": lambda body: Watch(_number(body)),
    "start": _start,
    "act": _act,
    "open": _open,
    "vote": _vote,
    "answer": _answer,
    "remark": _remark,
}
