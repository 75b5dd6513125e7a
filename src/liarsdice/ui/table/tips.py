"""A newcomer's tips: a line on each rule, before they must first act on it. None gives advice."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, TypeAlias, TypedDict, get_args

from liarsdice.engine import Table
from liarsdice.rules import Bid, Call, Ones, Round
from liarsdice.ui.settings import Settings
from liarsdice.ui.table.narration import stake_of
from liarsdice.ui.table.picker import Picker
from liarsdice.ui.words import Say, say

Topic: TypeAlias = Literal["open", "bid", "raise", "wild", "to-ones", "from-ones", "call", "exact"]
TOPICS: tuple[Topic, ...] = get_args(Topic)
_Tip: TypeAlias = tuple[Topic, Say]


class TipFields(TypedDict):
    topics: str
    lines: list[Say]
    tip_style: str
    """Several lines are set on a card, for which the felt makes room."""


class Tips:
    """Nobody waits for a tip. It stays while it is true, until the player has answered it."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def at(self, table: Table, picker: Picker | None) -> TipFields | None:
        """All that is true of this moment, and has not been read."""
        read = self._settings.tips_read
        if not self._settings.on("tips") or read.issuperset(TOPICS):
            return None
        tips = [(topic, line) for topic, line in _fitting(table, picker) if topic not in read]
        if not tips and picker and "exact" not in read:
            tips = _exact(table.now)  # Nobody has to make that call, so it waits for a quiet turn.
        if not tips:
            return None
        return {
            "topics": " ".join(topic for topic, _ in tips),
            "lines": [line for _, line in tips],
            "tip_style": "card" if tips[1:] else "",
        }

    def pass_over(self, tip: TipFields | None) -> None:
        """The player has gone on from that tip."""
        if tip:
            self._settings.tips_read |= set(tip["topics"].split())


def _fitting(table: Table, picker: Picker | None) -> Iterator[_Tip]:
    now, standing = table.now, table.now.standing
    if table.reveal:
        if table.reveal.call is Call.LIAR:
            yield "call", say.table.tip_call(stake=stake_of(now.rules))
        return
    if standing:
        yield "bid", say.table.tip_bid(bid=standing, total=now.total)
    if not (picker and (draft := picker.bid)):
        return
    if not standing:
        yield "open", say.table.tip_open(total=now.total)
    if now.ones is not Ones.PLAIN:
        yield "wild", say.table.tip_wild_zhai() if now.ones.has_zhai else say.table.tip_wild()
    if standing:
        yield from _raising(now, standing, draft)
        yield (
            "bid",
            say.table.tip_liar(
                stake="difference" if now.rules.loses_difference else stake_of(now.rules)
            ),
        )


def _exact(now: Round) -> list[_Tip]:
    if now.exact_call not in now.legal_calls():
        return []
    if now.exact_call is Call.SPOT_ON:
        return [("exact", say.table.tip_spot_on(stake=stake_of(now.rules)))]
    return [("exact", say.table.tip_calza())]


def _raising(now: Round, standing: Bid, draft: Bid) -> Iterator[_Tip]:
    double = now.ones is Ones.WILD_DOUBLE
    if double and standing.face == 1:
        yield "from-ones", say.table.tip_from_ones(n=2 * standing.quantity + 1)
        return
    ranked_apart = now.ones.are_stars or now.ones.has_zhai  # The card of differences says how.
    if ranked_apart and now.ones.sides(standing.suit) == 1:
        return
    free = now.may_change_face(now.mover)
    yield "raise", say.table.tip_raise() if free else say.table.tip_raise_palifico()
    # A switch to 1s may not look like a raise: the last one, or the player's own.
    before, bid = now.bids[-2:] if standing.face == 1 and now.bids[1:] else (standing, draft)
    if not ranked_apart and bid.face == 1 != before.face and bid.quantity <= before.quantity:
        tip = say.table.tip_ones_double if double else say.table.tip_ones_high
        yield "to-ones", tip(bid=bid, before=before)
