"""Short games with zhai, stars, lives and the double. Seat 0 wins each."""

from liarsdice.engine import Record
from liarsdice.games import Kind, Player, Result
from liarsdice.rules import Rules, parse_action
from tests.store.samples import TODAY


def record(rules, seats, seed, moves):
    return Record(Rules.parse(rules), seats, seed, tuple(map(parse_action, moves.split())))


DAHUA = record(
    "dahua", 3, "c", "5x4 5x2z 5x1 10x3 10x6z double 3x5z liar 5x6 double 3x1 double 2x4z liar"
)
BLUFF = record("bluff+dice=3", 3, "2d9", "4x5 3x1 liar 3x2 liar 2x1 liar 1x6 liar")
"""It ends on an exact bid, which puts two seats out at once."""
LIVES = record("pub+ones=plain+lives=2", 2, "f", "1x1 liar 1x3 2x3 3x3 4x2 4x3 liar 1x6 liar")
PERUDO = record(
    "dudo+palifico=open+anyone-calls=exact+dice=2",
    3,
    "3",
    "1x2 calza 1x4 pass 1x6 calza 1x2 pass calza 1x4 liar 1x3 liar 1x2 2x1 2x5 liar 1x6 2x6 liar",
)
RECORDS = {"dahua": DAHUA, "bluff": BLUFF, "lives": LIVES, "perudo": PERUDO}


def friends(game):
    return tuple(Player(name=name) for name in ("Zoë", "李", "Sam")[: game.seats])


def solo(game):
    return (Player(), *[Player("easy-1")] * (game.seats - 1))


def result_of(game, players, number=1):
    kind = Kind.FREE if players[1].bot else Kind.FRIENDS
    place = game.end().table.places[0]
    return Result(f"{number:08x}", kind, TODAY, game.rules, players, place, record=game)
