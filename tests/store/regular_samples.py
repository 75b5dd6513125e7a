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

TOP_TABLE = (Player(), Player("ines-1"), Player("bram-1"), Player("zora-1"))
FRIENDS = (Player(name="Ann"), Player(), Player("mabel-1"), Player("hard-2"))
OTHER_KINDS = [
    duel(4, ZORA, 2, kind=Kind.FREE, record=DUEL, lineage=LINEAGE),
    duel(5, ZORA, 2, kind=Kind.CHALLENGE, record=DUEL, rival=DUEL.actions),
    duel(6, TOP_TABLE, 1, lineage=LINEAGE),
    duel(7, FRIENDS, 3, kind=Kind.FRIENDS, lineage=None),
]
