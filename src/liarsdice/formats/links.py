"""A whole game in an address's fragment."""

from __future__ import annotations

import re
from enum import Enum
from typing import NamedTuple

from liarsdice.engine import Record
from liarsdice.formats import fields
from liarsdice.formats.chains import read_chained, write_dice
from liarsdice.formats.envelope import VERSION, unwrap, wrap
from liarsdice.formats.errors import Cause, FormatError, NewerError
from liarsdice.formats.lineage import read_memory, write_memory
from liarsdice.games import ANIMALS, Player, people
from liarsdice.rules import IllegalMoveError

MAX_LINK_LENGTH = 4_000
MAX_MESSAGE_LENGTH = 20_000
LIVE_VERSION = 2
"""The replay of a live game. A game with a seed keeps version 1."""
MEMORY_VERSION = 3
"""A game whose computer players began with a memory."""

# A version, or nothing at all, must follow: `challenge/1a2b3c4d` is a saved game's address.
_LABELS = r"(?<!/)(?ai:challenge|replay)(?=/[vV][0-9]|/[vV]?\W*$)"
_DAILY = r"(?:^|#)[/!]*(?ai:day)(?=/[vV][0-9]|/[vV]?\W*$)"
_ESCAPE = "%(?:25)*[0-9A-Fa-f]{2}"
# Line breaks, invisible break hints, an email's quote marks and Markdown's backslashes.
_NOISE = r"[\s>\\\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]+"


class Purpose(Enum):
    """What a link invites its reader to do."""

    CHALLENGE = "challenge"
    REPLAY = "replay"


VERSIONS = {
    Purpose.CHALLENGE.value: (VERSION, MEMORY_VERSION),
    Purpose.REPLAY.value: (VERSION, LIVE_VERSION, MEMORY_VERSION),
}


class Link(NamedTuple):
    """A shared game. It states no result: that follows from the moves."""

    purpose: Purpose
    players: tuple[Player, ...]
    record: Record
    at: int = 0
    """The move that a replay opens at."""
    portraits: tuple[str, ...] = ()
    """Of a replay, by seat: one of `ANIMALS`, or empty. Nothing if nobody has one."""


def write_link(link: Link) -> str:
    """The fragment, without `#`. Raises `FormatError` for too long a game, or a live challenge."""
    record = link.record
    if record.chains and link.purpose is Purpose.CHALLENGE:
        raise FormatError(Cause.ILLEGAL)
    dice, version = write_dice(record), LIVE_VERSION if record.chains else VERSION
    if record.memory:
        dice, version = f"{dice}/{write_memory(record.memory)}", MEMORY_VERSION
    fragment = wrap(
        link.purpose.value,
        f"{fields.write_rules(record.rules)}/{dice}"
        f"/{fields.write_actions(record.actions)}/{fields.write_players(link.players)}",
        version,
    )
    if len(fragment) > MAX_LINK_LENGTH:
        raise FormatError(Cause.TOO_LARGE)
    # After the envelope, where a release that does not know them passes them over.
    faces = fields.write_portraits(link.portraits)
    return fragment + f"/at{link.at:04}" * bool(link.at) + f"/as{faces}" * bool(faces)


def is_link(text: str) -> bool:
    """Whether `text` holds what was meant as a link, even one that `read_link` will refuse."""
    return bool(re.search(f"{_LABELS}|{_DAILY}", _mended(text[:MAX_MESSAGE_LENGTH])))


def read_link(text: str) -> Link:
    """Read a fragment, an address, or a message that holds one; or raise `FormatError`.

    Every move is legal. Whether a computer player would have made it is not checked.
    """
    if len(text) > MAX_MESSAGE_LENGTH:
        raise FormatError(Cause.TOO_LARGE)
    if not text.strip():
        raise FormatError(Cause.EMPTY)
    text = _mended(text)
    label, body, version = unwrap(_LABELS, text, VERSIONS)
    if len(wrap(label, body)) > MAX_LINK_LENGTH:
        raise FormatError(Cause.TOO_LARGE)
    try:
        link = _read_body(Purpose(label), body, version)
    except IllegalMoveError:
        raise FormatError(Cause.ILLEGAL) from None
    except NewerError:
        raise FormatError(Cause.NEWER) from None
    except ValueError:
        raise FormatError(Cause.DAMAGED) from None
    # So many digits exactly, since the spaces between a link and what follows it are gone.
    extras = f"(?:/at([0-9]{{4}}))?(?:/as([0-{len(ANIMALS)}]{{{len(link.players)}}}))?"
    found = re.findall(f"(?ai){wrap(label, body, version)[-8:]}{extras}", text)
    move, faces = max(found) if found and link.purpose is Purpose.REPLAY else ("", "")
    at = int(move or 0)
    portraits = fields.read_portraits(faces)
    return link._replace(at=at if at < len(link.record.actions) else 0, portraits=portraits)


def is_daily_link(text: str) -> bool:
    """Whether `text` holds what was meant as a daily link, even one that will be refused."""
    return bool(re.search(_DAILY, _mended(text[:MAX_MESSAGE_LENGTH])))


def percent_decoded(text: str) -> str:
    """Undo percent-encoding, however often a redirect has repeated it. No line is added."""
    return re.sub(f"{_ESCAPE}(?:{_ESCAPE})*", _decoded_run, text)


def _decoded_run(run: re.Match[str]) -> str:
    codes = "".join(code[-2:] for code in run[0].split("%"))
    return bytes.fromhex(codes).decode("utf-8", "replace").replace("\n", " ")


def _mended(text: str) -> str:
    """Undo line breaks and percent-encoding, either of which may hide the other."""
    return re.sub(_NOISE, "", percent_decoded(re.sub(_NOISE, "", text)))


def _read_body(purpose: Purpose, body: str, version: int) -> Link:
    spelling, dice, rest = body.split("/", 2)
    rules, memory = fields.read_rules(spelling), b""
    if version == MEMORY_VERSION:
        field, rest = rest.split("/", 1)
        memory = read_memory(field)
        fields.require(memory)
    moves, seats = rest.split("/", 1)
    players, actions = fields.read_players(seats), fields.read_actions(moves)
    fields.require(not memory or len(people(players)) == 1)
    if version == LIVE_VERSION:
        record = read_chained(rules, len(players), dice, actions)
    else:
        record = Record(rules, len(players), fields.read_text(dice), actions, memory=memory)
    record.end()
    return Link(purpose, players, record)
