"""A newcomer's tips: a line on each rule, the first time that it comes up. None gives advice."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, TypeAlias, TypedDict, get_args

from liarsdice.engine import Sight
from liarsdice.rules import Call, Ones, Round
from liarsdice.ui.settings import Settings
from liarsdice.ui.words import Say

Topic: TypeAlias = Literal["open", "bid", "raise", "wild", "to-ones", "from-ones", "call"]
TOPICS: tuple[Topic, ...] = get_args(Topic)


class TipFields(TypedDict):
    topic: Topic
    lines: list[Say]


class Tips:
    """Nobody waits for a tip. It stays while it is true, until the player has answered it."""

    def __init__(self, settings: Settings, shared: bool) -> None:
        self._settings, self._shared = settings, shared

    def at(self, sight: Sight, to_move: bool) -> TipFields | None:
        """The most pressing tip that is true of this moment, and has not been read."""
        read = self._settings.tips_read
        if self._settings.on("tips") and not read.issuperset(TOPICS):
            for topic, lines in self._fitting(sight, to_move):
                if topic not in read:
                    return {"topic": topic, "lines": lines}
        return None

    def pass_over(self, tip: TipFields | None) -> None:
        """The player has gone on from that tip."""
        if tip:
            self._settings.tips_read |= {tip["topic"]}

    def _fitting(self, sight: Sight, to_move: bool) -> Iterator[tuple[Topic, list[Say]]]:
        now, reveal = sight.table.now, sight.table.reveal
        choose = [Say("tip.choose")] * (to_move and not now.out_of_turn)
        if reveal:
            if reveal.call is Call.LIAR:
                yield "call", [Say("tip.call")]
        elif now.standing:
            yield "bid", [Say("tip.bid", bid=now.standing, total=now.total), *choose]
            yield from _about_ones(now)
        elif to_move:
            yield "open", [Say("tip.open", total=now.total)]
        # On a shared device, a tip that was used up would tell the next person of a hidden 1.
        hands = sight.hands.values() if reveal or not self._shared else ()
        if now.ones is not Ones.PLAIN and any(1 in hand for hand in hands):
            yield "wild", [Say("tip.wild")]
        if now.standing and now.standing.face != 1 and not (reveal or now.palifico):
            yield "raise", [Say("tip.raise"), *choose]


def _about_ones(now: Round) -> Iterator[tuple[Topic, list[Say]]]:
    double = now.ones is Ones.WILD_DOUBLE
    for before, bid in pairwise(now.bids):
        if bid.face == 1 != before.face and bid.quantity <= before.quantity:
            key = "tip.ones-double" if double else "tip.ones-high"
            yield "to-ones", [Say(key, bid=bid, before=before)]
    if double and (bid := now.bids[-1]).face == 1:
        yield "from-ones", [Say("tip.from-ones", before=bid, least=2 * bid.quantity + 1)]
