"""The new id of a game whose own has been taken by other moves."""

from dataclasses import replace

from liarsdice.formats.envelope import checksum
from liarsdice.formats.fields import write_actions
from liarsdice.games import Game, Kind, Result, Save


def fork(save: Save) -> Save:
    """What a game goes on as when other moves have taken its id. It is the same on any device."""
    game = save.game
    kind = Kind.PRACTICE if game.kind.first_attempt else game.kind
    id_ = checksum(f"{game.record.seed}/{write_actions(game.record.actions)}")
    return Save(replace(game, id=id_, kind=kind), save.shown)


def reseated(result: Result) -> Result:
    """What a live result is kept as when another seat's has its id."""
    return replace(result, id=checksum(f"{result.id}/{result.seat}"))


def is_fork(game: Game) -> bool:
    """Whether `fork` made this game, however many moves ago."""
    seed, moves = game.record.seed, write_actions(game.record.actions)
    return any(checksum(f"{seed}/{moves[:n]}") == game.id for n in range(len(moves) + 1))
