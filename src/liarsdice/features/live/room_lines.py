"""The lines of a room. Readers raise `ValueError`."""

import re

from liarsdice.features.live.public.saved import RoomSummary, SavedRoom
from liarsdice.formats.fields import read_flag, read_number, read_text, require, write_text
from liarsdice.games import clean_name

MAX_MESSAGE_BYTES = 2304
"""The longest message, with the author and the seal that another's is kept with."""

_NAMED = ("awaited", "rematch", "watching", "onlooker", "moment", "since")
_ESCAPE = "%[0-9a-f]{2}"


def write_room(room: SavedRoom) -> str:
    """The body of a room's line, which holds all but its messages."""
    summary = room.summary
    secrets = write_text(room.key_secret), write_text(room.dice_secret)
    numbers = (f"{number:d}" for number in summary[1 : -len(_NAMED)])
    values = {name: getattr(summary, name) for name in _NAMED}
    named = (
        f"{name}={write_text(value) if isinstance(value, str) else int(value)}"
        for name, value in values.items()
        if value
    )
    people = (write_text(clean_name(name)) for name in summary.names)
    return "/".join([write_text(room.invite), *secrets, *numbers, *named, *people])


def read_room(body: str) -> SavedRoom:
    """The inverse of `write_room`. A named field that is not known is passed over."""
    invite, key, dice, round_number, my_turn, over, *rest = body.split("/")
    seen, game_number, hints, hinted_at, changed_at, *tail = rest
    require(not (key + dice).strip("0123456789abcdef"))
    named = dict(field.split("=") for field in tail if "=" in field)
    summary = RoomSummary(
        tuple(clean_name(read_text(field)) for field in tail if "=" not in field),
        read_number(round_number),
        read_flag(my_turn),
        read_flag(over),
        read_number(seen),
        read_number(game_number),
        read_number(hints),
        read_number(hinted_at, least=-1),
        _read_time(changed_at),
        clean_name(read_text(named.get("awaited", ""))),
        read_flag(named.get("rematch", "0")),
        read_flag(named.get("watching", "0")),
        read_flag(named.get("onlooker", "0")),
        read_text(named.get("moment", "")),
        _read_time(named.get("since", "0")),
    )
    return SavedRoom(read_text(invite), key, dice, (), summary)


def _read_time(field: str) -> int:
    require(re.fullmatch("[0-9]{1,12}", field))
    return int(field)


def write_message(message: bytes) -> str:
    """Printable ASCII as it is; `%` and any other byte as `%` and two hex digits."""
    require(len(message) <= MAX_MESSAGE_BYTES)
    return re.sub(rb"[^ -$&-~]", lambda byte: b"%%%02x" % byte[0][0], message).decode()


def read_message(body: str) -> bytes:
    """The inverse of `write_message`."""
    message = re.sub(_ESCAPE, lambda code: chr(int(code[0][1:], 16)), body).encode("latin-1")
    require(write_message(message) == body)
    return message
