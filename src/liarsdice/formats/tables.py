"""The lines of a live table under way. Readers raise `ValueError`."""

import re

from liarsdice.formats.fields import read_flag, read_number, read_text, require, write_text
from liarsdice.games import SavedTable, TableSummary, clean_name

MAX_MESSAGE_BYTES = 2048

_ESCAPE = "%[0-9a-f]{2}"


def write_table(table: SavedTable) -> str:
    """The body of a table's line, which holds all but its messages."""
    names, *numbers = table.summary
    secrets = write_text(table.key_secret), write_text(table.dice_secret)
    people = (write_text(clean_name(name)) for name in names)
    return "/".join([write_text(table.invite), *secrets, *(f"{n:d}" for n in numbers), *people])


def read_table(body: str) -> SavedTable:
    """The inverse of `write_table`."""
    invite, key, dice, round_number, my_turn, over, *rest = body.split("/")
    seen, game_number, hints, hinted_at, changed_at, *names = rest
    require(not (key + dice).strip("0123456789abcdef") and re.fullmatch("[0-9]{1,12}", changed_at))
    summary = TableSummary(
        tuple(clean_name(read_text(name)) for name in names),
        read_number(round_number),
        read_flag(my_turn),
        read_flag(over),
        read_number(seen),
        read_number(game_number),
        read_number(hints),
        read_number(hinted_at, least=-1),
        int(changed_at),
    )
    return SavedTable(read_text(invite), key, dice, (), summary)


def write_message(message: bytes) -> str:
    """Printable ASCII as it is; `%` and any other byte as `%` and two hex digits."""
    require(len(message) <= MAX_MESSAGE_BYTES)
    return re.sub(rb"[^ -$&-~]", lambda byte: b"%%%02x" % byte[0][0], message).decode()


def read_message(body: str) -> bytes:
    """The inverse of `write_message`."""
    message = re.sub(_ESCAPE, lambda code: chr(int(code[0][1:], 16)), body).encode("latin-1")
    require(write_message(message) == body)
    return message
