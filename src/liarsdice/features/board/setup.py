"""Setting up a position, by taps or from text."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.bots import bot
from liarsdice.features.board.addresses import EDIT, linked, rules_in, typed
from liarsdice.features.board.checks import against_bid
from liarsdice.features.board.cups import seat_name
from liarsdice.features.board.draft import Draft
from liarsdice.features.board.lexicon import Lexicon
from liarsdice.features.board.line import Line
from liarsdice.features.board.seating import Unsure
from liarsdice.games import is_reviewed
from liarsdice.review.holdings import holdings
from liarsdice.review.opponents import MASTER, SOUND, Opponents
from liarsdice.review.reasons import Analysis
from liarsdice.rules import (
    FACES,
    MAX_SEATS,
    MIN_SEATS,
    Bid,
    Round,
    Rules,
    View,
    ranked_bids,
)
from liarsdice.ui.board_address import board_address
from liarsdice.ui.choices import ChoiceFields, choices
from liarsdice.ui.chooser import Chooser, ChooserFields
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.house_rules import may_choose, option_fields
from liarsdice.ui.messages import Focus, Go, Rename
from liarsdice.ui.named_rules import HOUSE, name_of
from liarsdice.ui.scheduler import Job
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.table.narration import stake_of, stock_name
from liarsdice.ui.table.pieces import BidFields, bid_fields
from liarsdice.ui.words import Say, Text, say

_FIRST_OTHERS = 3
_EXAMPLE = "analyse/wild-ones/5,5,5/12446/4x5/6x4"


class SeatFields(TypedDict):
    seat: int
    name: Say
    holds: Say
    fewer_label: Say
    more_label: Say
    no_fewer: bool
    no_more: bool


class HeldFields(TypedDict):
    pips: int
    slot: int
    label: Say


class FaceFields(TypedDict):
    pips: int
    die_label: Say
    bid_label: Say
    too_low: bool


class MadeFields(BidFields):
    name: Say


class GroupFields(TypedDict):
    """For `ui/choices.html`."""

    groups: list[ChoiceFields]


class PositionSetupFields(TypedDict):
    text: str
    taken: str
    example: str
    chooser: ChooserFields
    house_open: bool
    house: GroupFields | None
    table: GroupFields
    seats: list[SeatFields]
    held: list[HeldFields]
    hand_full: bool
    faces: list[FaceFields]
    bids: list[MadeFields]
    no_bids: bool
    quantity: int
    has_zhai: bool
    zhai: bool
    least: bool
    most: bool
    round: GroupFields
    error: Text


class PositionScreen(Screen):
    """New text in the box comes before what was tapped. Once it has filled the set-up, taps do."""

    template = "board/setup"

    def __init__(
        self,
        context: Context,
        draft: Draft | None = None,
        against: Opponents = (),
        text: str = "",
        error: Say | None = None,
    ) -> None:
        super().__init__(context)
        rules = context.settings.preset
        self._draft = draft or Draft(rules, rules.starting_counts(_FIRST_OTHERS))
        self._chooser = Chooser(context, self._set_rules)
        self._opponents = against
        self._text = text
        self._error: Text | None = error
        self._taken = ""
        """Text that has filled the set-up, and stays in the box to check it by."""
        self._quantity, self._zhai = 3, False
        self._take_rules(text)
        self._house_open = name_of(self._draft.rules) == HOUSE
        self._follow_bids()

    def title(self) -> Say:
        return say.board.setup_title()

    def shown_rules(self) -> Rules:
        return self._draft.rules

    def enter(self) -> None:
        self.later.run(_load_networks())
        # An alert that arrives with its page is not read out.
        if self._error:
            self.context.announce(self._error)

    def handlers(self) -> Handlers:
        return {
            **self._chooser.handlers(),
            "house": lambda _: self._toggle_house(),
            "choose": self._choose,
            "count": self._count,
            "hold": self._hold,
            "drop": self._drop,
            "quantity": self._step_quantity,
            "zhai": lambda _: self._toggle_zhai(),
            "add": self._add_bid,
            "undo": lambda _: self._change(self._draft._replace(bids=self._draft.bids[:-1])),
            "analyse": self._analyse,
        }

    def _change(self, draft: Draft) -> None:
        """Text that has been tried gives way to taps. A change that breaks the bids says so."""
        self._draft, self._text, self._error = draft, self._taken, None
        self._quantity = min(self._quantity, draft.opening.total)
        try:
            draft.filled().line()
        except RefusedError as error:
            self._error = error.reason

    def _set_rules(self, rules: Rules) -> None:
        self._change(self._draft.under(rules))
        self._reach_opening()

    def _take_rules(self, refused: str) -> None:
        """Those that a text names, so that the reason for refusing it is in that game's words."""
        rules = rules_in(Lexicon(self.context.words), refused) if refused else None
        if rules and is_reviewed(rules):
            self._draft = self._draft.under(rules)

    def _follow_bids(self) -> None:
        if bids := self._draft.bids:
            self._quantity = bids[-1].quantity
            self._zhai = self._draft.opening.ones.is_zhai(bids[-1].suit)
        self._reach_opening()

    def _reach_opening(self) -> None:
        """Some games do not let the first bid be small."""
        if not self._draft.bids:
            least = self._draft.opening.least_raises(None).get(self._bid(FACES[-1]).suit, 1)
            self._quantity = max(self._quantity, least)

    def _toggle_zhai(self) -> None:
        self._zhai = not self._zhai

    def _toggle_house(self) -> None:
        self._house_open = not self._house_open

    def _choose(self, setting: str) -> None:
        option, _, value = setting.partition("=")
        draft = self._draft
        if option == "players":
            self._change(draft.for_players(int(value)))
            self._reach_opening()
        elif option == "palifico-round":
            self._change(draft._replace(palifico=value == "yes"))
        elif option == "bidder":
            self._change(draft._replace(behind=draft.seats + 1 - int(value)))
        elif may_choose(draft.rules, MAX_SEATS, option, value):
            self._set_rules(draft.rules.changed({option: value}))

    def _count(self, setting: str) -> None:
        seat, step = map(int, setting.split("="))
        draft, stock = self._draft, self._stock()
        stock[seat] += step
        counts = tuple(stock.values())
        self._change(
            draft._replace(lives=counts) if draft.rules.lives else draft._replace(others=counts)
        )
        self.context.announce(stock_name(draft.rules, stock[seat]))

    def _stock(self) -> dict[int, int]:
        """What the counters set, by seat: everyone's lives, or else the others' dice."""
        return dict(enumerate(self._draft.all_lives)) or dict(enumerate(self._draft.others, 1))

    def _hold(self, face: str) -> None:
        self._set_hand((*self._draft.hand, int(face)))

    def _drop(self, slot: str) -> None:
        self._set_hand(tuple(die for at, die in enumerate(self._draft.hand) if at != int(slot)))
        if int(slot) == len(self._draft.hand):
            self.context.do(Focus(f"hold-{FACES[0]}"))

    def _set_hand(self, hand: tuple[int, ...]) -> None:
        self._change(self._draft._replace(hand=hand))
        self.context.announce(say.table.read_hand(dice=hand) if hand else say.board.no_hand())

    def _step_quantity(self, step: str) -> None:
        self._quantity += int(step)

    def _bid(self, face: int) -> Bid:
        return Bid(self._quantity, face, self._zhai and self._draft.rules.ones.has_zhai)

    def _against(self, face: int) -> Say | None:
        draft = self._draft
        opening, bid = draft.opening, self._bid(face)
        # If an earlier bid has become impossible, there is nothing to judge the next one by.
        if draft.bids and draft.bids[-1] not in ranked_bids(opening.ones, opening.total):
            return against_bid(opening, draft.bids[-1])
        # Who makes this bid is not known until the last is in, and in palifico it matters.
        counts, reason = opening.counts, None
        for opener in range(draft.seats if opening.palifico else 1):
            seated = counts[opener:] + counts[:opener]
            now = Round(opening.rules, seated, draft.bids, draft.seats, opening.palifico)
            if (reason := against_bid(now, bid)) is None:
                break
        return reason

    def _add_bid(self, face: str) -> None:
        if reason := self._against(int(face)):
            self._error = reason
            return
        bid = self._bid(int(face))
        self._change(self._draft._replace(bids=(*self._draft.bids, bid)))
        self._follow_bids()
        self.context.announce(say.board.setup_added(bid=bid))
        if self._quantity < self._draft.opening.total and all(map(self._against, FACES)):
            self._quantity += 1

    def _analyse(self, text: str) -> None:
        self._text = text if text.strip() else ""
        new = self._text not in ("", self._taken)
        self._taken = "" if new else self._text
        try:
            lexicon = Lexicon(self.context.words)
            found = typed(lexicon, text, self._draft) if new else self._draft.line()
            if new and (address := linked(text)) and isinstance(found, Line):
                self._opponents = address.against(found.view)
        except RefusedError as error:
            self._error = error.reason
            self._take_rules(text if new else "")
            if not (new or self._draft.hand):
                self.context.do(Focus(f"hold-{FACES[0]}"))
            return
        if isinstance(found, Unsure):
            self._ask(found)
        else:
            self._open(found)

    def _ask(self, unsure: Unsure) -> None:
        draft, self._taken = unsure.draft, self._text
        self._house_open |= name_of(draft.rules) == HOUSE
        self._change(draft)
        self._follow_bids()
        self._quantity = min(self._quantity, draft.opening.total)
        self._error = [unsure.doubt, say.board.setup_check()] if draft.hand else unsure.doubt
        self.context.do(Focus("heading" if draft.hand else f"hold-{FACES[0]}"))

    def _open(self, line: Line) -> None:
        # Whoever has joined the table is like the last of the others.
        known, view = self._opponents or (SOUND,), line.view
        against = (known + known[-1:] * MAX_SEATS)[: len(view.counts) - 1]
        # Back returns to the set-up as it was left.
        here = Rename(f"{board_address(view, against=against)}/{EDIT}")
        self.context.do(here, Go(board_address(view, *line.tried, against=against)))

    def _round_choices(self) -> list[ChoiceFields]:
        draft, groups = self._draft, []
        if draft.rules.has_palifico or draft.palifico:
            chosen = "yes" if draft.palifico else "no"
            groups.append(choices("palifico-round", ("no", "yes"), chosen, ""))
        if draft.may_be_asked:
            players = map(str, range(2, draft.seats + 1))
            chosen = str(draft.bidder(len(draft.bids) - 1) + 1)
            groups.append(choices("bidder", players, chosen, say.board.setup_bidder()))
        return groups

    def _seat(self, seat: int, count: int) -> SeatFields:
        name, rules = seat_name(seat), self._draft.rules
        return {
            "seat": seat,
            "name": name,
            "holds": stock_name(rules, count),
            "fewer_label": say.board.setup_fewer(name=name, stake=stake_of(rules)),
            "more_label": say.board.setup_more(name=name, stake=stake_of(rules)),
            "no_fewer": count == 1,
            "no_more": count >= rules.full_stock,
        }

    def fields(self) -> PositionSetupFields:
        draft, opening = self._draft, self._draft.opening
        players = map(str, range(MIN_SEATS, MAX_SEATS + 1))
        return {
            "text": self._text,
            "taken": self._taken,
            "example": _EXAMPLE,
            "chooser": self._chooser.fields(draft.rules),
            "house_open": self._house_open,
            "house": {"groups": option_fields(draft.rules, MAX_SEATS)}
            if self._house_open
            else None,
            "table": {
                "groups": [choices("players", players, str(draft.seats), say.board.setup_order())]
            },
            "seats": [self._seat(*seat) for seat in self._stock().items()],
            "held": [
                {"pips": die, "slot": slot, "label": say.board.setup_drop(face=die)}
                for slot, die in enumerate(draft.hand)
            ],
            "hand_full": len(draft.hand) >= opening.full_hand,
            "faces": [
                {
                    "pips": face,
                    "die_label": say.board.setup_hold(face=face),
                    "bid_label": say.board.setup_add(bid=self._bid(face)),
                    "too_low": self._against(face) is not None,
                }
                for face in FACES
            ],
            "bids": [
                {**bid_fields(bid), "name": seat_name(draft.bidder(number))}
                for number, bid in enumerate(draft.bids)
            ],
            "no_bids": not draft.bids,
            "quantity": self._quantity,
            "has_zhai": opening.ones.has_zhai,
            "zhai": self._bid(FACES[-1]).zhai,
            "least": self._quantity <= 1,
            "most": self._quantity >= opening.total,
            "round": {"groups": self._round_choices()},
            "error": self._error or "",
        }


def _load_networks() -> Job[None]:
    """Analyse a position or two while this one is set up, so that the board opens at once."""
    for text in ("pub 2,2,2 12 1x2", "pub 3,3 123 1x2"):
        view = View.parse(text)
        analysis = Analysis(view)
        yield 0.0
        analysis.explain(analysis.best)
        holdings(view, analysis.against)
        bot(MASTER).policy(view)
        yield 0.0
