"""Games against the regulars, as the fixtures hold them."""

from dataclasses import replace

from liarsdice.games import Game, Kind, Lineage, Player, Result, Save, Shown
from tests.store.samples import TODAY, played, upto

ERASED = 1_798_100_000
DUEL = replace(played("wild-ones+dice=2", 2, "b04d"), memory=b"\0\7\xff")
FINCH, ZORA = (Player(), Player("finch-1")), (Player(), Player("zora-1"))
LINEAGE = Lineage(True, ERASED, 12, 1_798_150_000)
UNDER_WAY = Save(
    Game("0badcafe", Kind.LADDER, TODAY, ZORA, upto(DUEL, 1), lineage=LINEAGE), Shown()
)


def duel(number, players, place, **changes):
    result = Result(f"{number:08x}", Kind.LADDER, TODAY, DUEL.rules, players, place)
    return replace(result, **({"lineage": Lineage()} | changes))


RESULTS = [
    duel(3, FINCH, 1),
    duel(1, ZORA, 2, record=upto(DUEL, 2), lineage=LINEAGE, gave_up=True),
    duel(2, ZORA, DUEL.replay().place(0), record=DUEL, lineage=LINEAGE),
]
