"""Par: how a computer player does on the player's dice."""

from collections.abc import Generator

from liarsdice.engine import Record
from liarsdice.games import Player, people
from liarsdice.play.seats import seats_of
from liarsdice.play.session import Session

PAR_PLAYER = "master-1"
"""Never another, however strong a later Master is: a date's par has been shared."""


def par(record: Record, players: tuple[Player, ...]) -> Generator[float, None, int]:
    """The place that `PAR_PLAYER` takes in the person's seat, on the same dice."""
    stand_ins = tuple(player if player.bot else Player(PAR_PLAYER) for player in players)
    table = yield from Session(record.start(), seats_of(stand_ins, record.seed)).run()
    return table.places[people(players)[0]] or 0
