"""Finding the finished game that an address names."""

from liarsdice.engine import Record
from liarsdice.games import Result, is_reviewed
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.words import say


def stored_game(context: Context, text: str) -> tuple[Result, Record, str]:
    """The result and the record of the game in `ID/REST`, and the rest."""
    game_id, _, rest = text.partition("/")
    result = context.store.result(game_id)
    if result is None or result.record is None:
        raise RefusedError(say.ui.refused_game())
    if result.gave_up:
        raise RefusedError(say.ui.refused_gave_up())
    return result, result.record, rest


def reviewed_game(context: Context, text: str) -> tuple[Result, Record, str]:
    """The same, for a screen that values the game's moves."""
    result, record, rest = stored_game(context, text)
    if not is_reviewed(record.rules):
        raise RefusedError(say.ui.refused_unreviewed())
    return result, record, rest


def number_in(text: str, allowed: range | tuple[int, ...]) -> int:
    """A number from an address; the first allowed one if the address gives none."""
    for number in allowed:
        if text in ("", str(number)):
            return number
    raise RefusedError(say.ui.refused_address())
