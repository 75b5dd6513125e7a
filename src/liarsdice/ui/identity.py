"""Who the player is to their friends: a name, and an id that outlasts it."""

from __future__ import annotations

from liarsdice.formats.daily_link import PERSON_LENGTH, DailyLink, write_daily_link
from liarsdice.formats.packing import write_digits
from liarsdice.games import Result, visible_name
from liarsdice.play import secure_token
from liarsdice.play.own_moves import own_moves
from liarsdice.ui.context import NAME, Context
from liarsdice.ui.own_ids import add_own_id, own_ids, renames, set_renames


def player_name(context: Context) -> str:
    """Empty until one is given."""
    return visible_name(context.store.setting(NAME) or "")


def set_player_name(context: Context, name: str, first: bool = False) -> None:
    """Keep a name as it was typed, once cleaned. An empty one takes the name away.

    Typing on at the end of the `first` name is no rename.
    """
    name, old, store = visible_name(name), player_name(context), context.store
    if old and name != old and not (first and name.startswith(old)):
        set_renames(store, renames(store) + 1)
    store.set_setting(NAME, name)


def person_id(context: Context) -> str:
    """The oldest id, which friends have known longest. The first call makes one."""
    if ids := own_ids(context.store):
        return ids[0]
    person = write_digits(int(secure_token(), 16), PERSON_LENGTH)[-PERSON_LENGTH:]
    add_own_id(context.store, person, context.device.clock.now())
    return person


def daily_address(context: Context, result: Result) -> str:
    """The link to a daily's first attempt. Where a friend could not open the page, `#` on."""
    assert result.record
    who = person_id(context), player_name(context)
    claims = result.hints, result.late
    link = DailyLink(result.day, *who, own_moves(result.record), *claims, renames(context.store))
    return f"{context.device.public_page}#{write_daily_link(link)}"
