"""A newcomer's tips: a line on each rule, the first time that it comes up. None gives advice."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, TypeAlias, TypedDict, get_args

from liarsdice.engine import Sight
from liarsdice.rules import Bid, Call, Ones, Round
from liarsdice.ui.settings import Settings
from liarsdice.ui.table.picker import Picker
from liarsdice.ui.words import Say, say

Topic: TypeAlias = Literal["open", "bid", "raise", "wild", "to-ones", "from-ones", "call"]
TOPICS: tuple[Topic, ...] = get_args(Topic)


class TipFields(TypedDict):
    topic: Topic
    lines: list[Say]


class Tips:
    """Nobody waits for a tip. It stays while it is true, until the player has answered it."""

    def __init__(self, settings: Settings, shared: bool) -> None:
        self._settings, self._shared = settings, shared

    def _unread(self, topic: Topic) -> bool:
        """Whether that tip is still to come."""
        return self._settings.on("tips") and topic not in self._settings.tips_read

    def at(self, sight: Sight, picker: Picker | None) -> TipFields | None:
        """The most pressing tip that is true of this moment, and has not been read."""
        if any(map(self._unread, TOPICS)):
            for topic, lines in self._fitting(sight, picker):
                if self._unread(topic):
                    return {"topic": topic, "lines": lines}
        return None

    def pass_over(self, tip: TipFields | None) -> None:
        """The player has gone on from that tip."""
        if tip:
            self._settings.tips_read |= {tip["topic"]}

    def _fitting(self, sight: Sight, picker: Picker | None) -> Iterator[tuple[Topic, list[Say]]]:
        now, reveal = sight.table.now, sight.table.reveal
        draft = picker.bid if picker else None
        choose = [say.table.tip_choose()] * bool(draft)
        if reveal:
            if reveal.call is Call.LIAR:
                yield "call", [say.table.tip_call()]
        elif now.standing:
            yield "bid", [say.table.tip_bid(bid=now.standing, total=now.total), *choose]
            yield from _about_ones(now, draft)
            if now.standing.face != 1 and not now.palifico:
                yield "raise", [say.table.tip_raise(), *choose]
        elif draft:
            yield "open", [say.table.tip_open(total=now.total)]
        # On a shared device, a tip that was used up would tell the next person of a hidden 1.
        hands = sight.hands.values() if reveal or not self._shared else ()
        if now.ones is not Ones.PLAIN and any(1 in hand for hand in hands):
            yield "wild", [say.table.tip_wild()]


def _about_ones(now: Round, draft: Bid | None) -> Iterator[tuple[Topic, list[Say]]]:
    double = now.ones is Ones.WILD_DOUBLE
    for before, bid in pairwise([*now.bids, draft] if draft else now.bids):
        if bid.face == 1 != before.face and bid.quantity <= before.quantity:
            tip = say.table.tip_ones_double if double else say.table.tip_ones_high
            yield "to-ones", [tip(bid=bid, before=before)]
    if double and (bid := now.bids[-1]).face == 1:
        yield "from-ones", [say.table.tip_from_ones(before=bid, least=2 * bid.quantity + 1)]
