"""Who the player is to their friends: a name, and an id that outlasts it."""

from __future__ import annotations

from liarsdice.formats.daily_link import PERSON_LENGTH, DailyLink, write_daily_link
from liarsdice.formats.packing import write_digits
from liarsdice.games import Kind, Result, visible_name
from liarsdice.play import secure_token
from liarsdice.play.own_moves import own_moves
from liarsdice.store.members import add_own_id, own_ids
from liarsdice.ui.context import Context

NAME, RENAMES = "name", "renames"
"""Settings."""


def player_name(context: Context) -> str:
    """Empty until one is given."""
    return visible_name(context.store.setting(NAME) or "")


def set_player_name(context: Context, name: str) -> None:
    """Keep a name as it was typed, once cleaned. An empty one takes the name away."""
    name = visible_name(name)
    # A name that only grows, as it does while it is typed, already sorts after what it was.
    if not name.startswith(player_name(context)):
        context.store.set_setting(RENAMES, str(_renames(context) + 1))
    context.store.set_setting(NAME, name)


def _renames(context: Context) -> int:
    count = context.store.setting(RENAMES) or ""
    return int(count) if count.isdecimal() and len(count) < 10 else 0


def person_id(context: Context) -> str:
    """The oldest id, which friends have known longest. The first call makes one."""
    if ids := own_ids(context.store.lines):
        return ids[0]
    person = write_digits(int(secure_token(), 16), PERSON_LENGTH)[-PERSON_LENGTH:]
    add_own_id(context.store.lines, person, context.device.clock.now())
    return person


def daily_address(context: Context, result: Result) -> str:
    """The link to a daily's first attempt. Where a friend could not open the page, `#` on."""
    assert result.record
    who = person_id(context), player_name(context)
    claims = result.hints, result.kind is Kind.LATE
    link = DailyLink(result.day, *who, own_moves(result.record), *claims, _renames(context))
    return f"{context.device.public_page}#{write_daily_link(link)}"
