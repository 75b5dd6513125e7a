"""What lies on the felt: the seats, the bid to beat, and this round's bids."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.engine import Sight
from liarsdice.games import places_after
from liarsdice.rules import Action, Bid, Call, Ones, Suit
from liarsdice.ui.cast import BadgeFields, Cast
from liarsdice.ui.table import chatter
from liarsdice.ui.table.differences import DifferencesFields
from liarsdice.ui.table.hint import HintFields
from liarsdice.ui.table.log import RoundFields
from liarsdice.ui.table.narration import place_name
from liarsdice.ui.table.pieces import BidFields, bid_fields, die_state
from liarsdice.ui.table.showdown import Showdown, ShowdownFields, TimedDieFields
from liarsdice.ui.table.tips import TipFields
from liarsdice.ui.table.track import SpaceFields, track_fields
from liarsdice.ui.words import Say, Text, say


class CupFields(TypedDict):
    dice: list[TimedDieFields]
    label: Say


class ShoutFields(TypedDict):
    call: Call
    word: Say


class LivesFields(TypedDict):
    left: Say
    hearts: list[str]
    """For each life: whether it is `kept`, `lost` in this reveal, or long `gone`."""


class SeatFields(BadgeFields):
    """For `ui/seat.html`."""

    turn: bool
    out: Say | None
    count: int
    holds: Say
    stubs: list[bool]
    """For each die, whether it is gone."""
    lives: LivesFields | None
    delta: Say | None
    chip: BidFields | None
    shout: ShoutFields | None
    lift: int
    cup: CupFields | None


class RivalFields(SeatFields):
    remark: Say | None
    side: int


class PastBidFields(BidFields):
    name: str


class StandingFields(BidFields):
    by: Say
    serial: int


class TutorFields(TypedDict):
    lesson: Text
    page: str


class FeltFields(TypedDict):
    """For `ui/felt.html` and `ui/log.html`."""

    rivals: int
    open: bool
    seats: list[RivalFields]
    own: SeatFields
    total: Say
    ones: Say
    palifico: Say | None
    track: list[SpaceFields]
    bids: list[PastBidFields]
    standing: StandingFields | None
    opening: Say | None
    reveal: ShowdownFields | None
    hint: HintFields | None
    tutor: TutorFields | None
    tip: TipFields | None
    differences: DifferencesFields | None
    log: list[RoundFields]
    subtitle: Say
    help: str


class Felt:
    """One sight of the table, with seat `bottom` nearest. Dice light up for `lit_suit`."""

    def __init__(
        self, sight: Sight, cast: Cast, bottom: int, lit_suit: Suit | None, chatty: bool = False
    ) -> None:
        self._sight, self._cast, self._bottom, self._chatty = sight, cast, bottom, chatty
        self._table = table = sight.table
        self._showdown = table.reveal and Showdown(table, table.reveal, bottom)
        self._lit_suit = table.reveal.bid.suit if table.reveal else lit_suit

    def fields(
        self, log: list[RoundFields], said: dict[int, Say] | None = None, draft: Bid | None = None
    ) -> FeltFields:
        """`said` holds the speech bubbles, by seat, and `draft` is the bid being composed."""
        table, cast, showdown = self._table, self._cast, self._showdown
        seats = len(table.counts)
        around = [(self._bottom + step) % seats for step in range(1, seats)]
        remarks = said or {}
        bids: list[PastBidFields] = [
            {"name": cast.name(seat), **bid_fields(action)}
            for _, seat, action in table.moves
            if isinstance(action, Bid)
        ]
        return {
            "rivals": len(around),
            "open": bool(showdown),
            "seats": [
                {
                    **self._seat(seat),
                    "remark": remarks.get(seat),
                    "side": (100 * n + 50) // len(around),
                }
                for n, seat in enumerate(around)
            ],
            "own": self._seat(self._bottom),
            "total": say.table.felt_total(total=table.now.total),
            "ones": self._about_ones(),
            "palifico": self._about_palifico() if table.now.palifico else None,
            "track": track_fields(table.now, draft),
            "bids": bids,
            "standing": self._standing() if bids and not showdown else None,
            "opening": None if bids else say.table.felt_opens(name=cast.name(table.order[0])),
            "reveal": showdown.fields(cast) if showdown else None,
            "hint": None,
            "tutor": None,
            "tip": None,
            "differences": None,
            "log": log,
            "subtitle": say.ui.log_round(number=table.round_number),
            "help": f"help/{table.rules.stored_spelling()}" + "/palifico" * table.now.palifico,
        }

    def _about_ones(self) -> Say:
        now = self._table.now
        if now.ones is Ones.WILD_DOUBLE and any(bid.face == 1 for bid in now.bids[-2:]):
            return say.table.felt_double()
        zhai = [now.ones.is_zhai(bid.suit) for bid in now.bids[-2:]]
        if any(zhai):
            return say.table.felt_zhai() if zhai[-1] else say.table.felt_fei()
        return say.table.felt_plain() if now.ones is Ones.PLAIN else say.table.felt_wild()

    def _about_palifico(self) -> Say:
        loose = self._table.now.face_may_change
        return say.table.felt_palifico_open() if loose else say.table.felt_palifico()

    def _standing(self) -> StandingFields:
        now = self._table.now
        return {
            **bid_fields(now.bids[-1]),
            "by": say.table.felt_by(name=self._cast.name(self._table.order[now.bidder])),
            "serial": len(now.bids),
        }

    def _seat(self, seat: int) -> SeatFields:
        table, said = self._table, self._last_said(seat)
        count, place = table.counts[seat], places_after((*self._sight.past, table))[seat]
        loss = table.reveal.losses[seat] if table.reveal else 0
        return {
            **self._cast.badge(seat, chatter.mood(table, seat) if self._chatty else "calm"),
            "turn": seat == table.turn,
            "out": None if place is None or count else place_name(place),
            "count": count,
            "holds": say.table.felt_dice(n=count),
            "stubs": [] if table.now.lives else [n >= count - loss for n in range(count)],
            "lives": self._lives(table.stock[seat], loss) if table.now.lives else None,
            "delta": say.table.felt_change(change=-loss) if loss else None,
            "chip": bid_fields(said) if isinstance(said, Bid) else None,
            "shout": {"call": said, "word": say.ui.call(call=said.value)}
            if isinstance(said, Call)
            else None,
            "lift": self._showdown.lifts.get(seat, 0) if self._showdown else 0,
            "cup": self._cup(seat) if seat in self._sight.hands else None,
        }

    def _lives(self, had: int, loss: int) -> LivesFields:
        gone = self._table.rules.lives - had
        hearts = ["kept"] * (had - loss) + ["lost"] * loss + ["gone"] * gone
        return {"left": say.ui.lives(n=had - loss), "hearts": hearts}

    def _last_said(self, seat: int) -> Action | None:
        """A pass shows only until the next move, and a called bid only in the middle."""
        moves, reveal = self._table.moves, self._table.reveal
        if reveal and seat == reveal.bidder:
            return None
        lasting = (m for m in reversed(moves) if m.action is not Call.PASS or m is moves[-1])
        return next((move.action for move in lasting if move.seat == seat), None)

    def _cup(self, seat: int) -> CupFields:
        hand, suit, ones = self._sight.hands[seat], self._lit_suit, self._table.now.ones
        ticks = self._showdown.ticks if self._showdown else {}
        return {
            "dice": [
                {"pips": die, "state": die_state(die, suit, ones), "at": ticks.get((seat, n), 0)}
                for n, die in enumerate(hand)
            ],
            "label": say.table.felt_hand(name=self._cast.name(seat), dice=hand),
        }
