"""Solved play for two players with a die or two each.

A solution is searched where it lies, so there is nothing to decode. It is one byte, the number of
bids that it recalls, then entries: `ENTRY`, the mover, the recalled bids' ranks, and for each hand
in order `HAND` and pairs of a weight and an index into the legal actions, counted from the end.
"""

from functools import cache
from itertools import combinations_with_replacement

from liarsdice.bots.master.data import read
from liarsdice.rules import FACES, Action, Bid, Round, View, ranks
from liarsdice.rules.families import CLASSIC

ENTRY, HAND = b"\xff", b"\xfe"


def solution_name(now: Round) -> str:
    """The file for a round, named for all that matters to two players."""
    barred = "" if now.rules.may_open_ones else "-barred"
    exact = f"-{now.exact_call}" if now.exact_call else ""
    return f"{now.ones}{exact}{barred}-{'v'.join(map(str, now.counts))}.bin"


def entry_key(now: Round, mover: int, recalled: tuple[Bid, ...]) -> bytes:
    """How the entry for a player and the last few bids begins."""
    rank = ranks(now.ones, now.total)
    return ENTRY + bytes([mover, *(rank[bid] for bid in recalled)]) + HAND


def solved_policy(view: View) -> dict[Action, int]:
    """The solved policy, or nothing if there is no solution or its own play never leads here."""
    small = len(view.counts) == 2 and max(view.counts) <= 2 and CLASSIC.has(view.rules)
    if not small or not (solution := _solution(solution_name(view))):
        return {}
    key = entry_key(view, view.mover, view.bids[-solution[0] :])
    if (start := solution.find(key)) < 0:
        return {}
    entry = solution[start + len(key) : solution.index(ENTRY, start + 1)]
    hands = list(combinations_with_replacement(FACES, len(view.hand)))
    pairs, legal = entry.split(HAND)[hands.index(view.hand)], view.legal_actions()
    return {legal[-1 - back]: weight for weight, back in zip(pairs[::2], pairs[1::2], strict=True)}


@cache
def _solution(name: str) -> bytes:
    try:
        return read(name)
    except FileNotFoundError:
        return b""
