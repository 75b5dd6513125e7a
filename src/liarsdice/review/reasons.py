"""Why one move is better than another, as data."""

from collections.abc import Iterator
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from liarsdice.review.critic import FaceEstimate, estimate
from liarsdice.review.forecast import EXACT, TOO_HIGH
from liarsdice.review.grades import Grader
from liarsdice.review.outlook import Outlook, outlook
from liarsdice.rules import Action, Bid, Call, View

TELLING = 0.025
"""Two chances must differ by this much to be given as a reason."""
_MOVED_BY_BIDS = 0.06
_LEVEL = 0.01
"""A gap of fewer stakes than this decides nothing."""
_MOST_REASONS = 2


class Why(Enum):
    """A kind of claim. Each says what its reason's `ours` and `theirs` are."""

    LIKELIER = "likelier"
    """The better bid holds more often: `holds` of each."""
    SELDOM_CALLED = "seldom-called"
    """The better bid is called less often, and so fails less often: `called` of each."""
    SAFER = "safer"
    """The better move less often costs a die at once: `fails` of each."""
    TEMPTS = "tempts"
    """The better bid draws more wrong calls: `pays` of each."""
    STAYS_AWAY = "stays-away"
    """The bidding comes back less often after the better bid: `returns` of each."""
    SQUEEZES = "squeezes"
    """The better bid leaves the next player less: how often the safest raise on each holds."""
    SETTLES = "settles"
    """A call ends what a raise puts off: the call's `fails`, and the raise's with its `returns`."""
    SEIZES = "seizes"
    """A call is more often right than wrong, and a pass wastes that: its `pays` and `fails`."""
    PRIZE = "prize"
    """The better move gains more when it comes off: the chance to win after each does."""
    BACKED = "backed"
    """Others have bid the face, which helps the bid: its `holds` and `plain`."""
    SHUNNED = "shunned"
    """Others have bid, but never that face, which harms the bid: its `holds` and `plain`."""
    HELD = "held"
    """The mover holds more dice towards the better bid: how many towards each."""
    CORNERED = "cornered"
    """Every move is likelier than not to cost a die at once: the least `fails`, twice."""


class Reason(NamedTuple):
    """One claim about a position."""

    why: Why
    ours: float
    theirs: float
    bid: Bid | None = None
    """The bid that `BACKED` or `SHUNNED` is about."""


class Explanation(NamedTuple):
    """Two moves side by side, and what decides between them."""

    view: View
    move: Outlook
    other: Outlook
    """The same as `move` only if that is forced."""
    close: bool
    """Whether good play makes both, or nothing but the total tells them apart."""
    reasons: tuple[Reason, ...]
    """At most two, in the order to tell them."""

    @property
    def better(self) -> Outlook:
        """The move with the higher chance to win."""
        return self.other if self.other.wins > self.move.wins else self.move

    @property
    def worse(self) -> Outlook:
        """The move that is not `better`."""
        return self.move if self.other.wins > self.move.wins else self.other

    @property
    def faulted(self) -> bool:
        """Whether words may find fault with `move`."""
        return not self.close and self.other.wins > self.move.wins

    @property
    def cornered(self) -> bool:
        """Whether every move was bad, so that a lost die was not bad luck."""
        return any(reason.why is Why.CORNERED for reason in self.reasons)


class Analysis(Grader):
    """One position, valued once, and then asked about any of its moves."""

    def outlook(self, action: Action) -> Outlook:
        """Raises `IllegalMoveError` unless `action` is legal."""
        self.view.check(action)
        return outlook(self.view, action, self.valuation.forecasts[action])

    def holds(self, bid: Bid) -> float:
        """The chance of any bid, read with the bids so far, even one that may not open a round."""
        forecast = self.valuation.forecasts.get(bid)
        odds = forecast.odds if forecast else self._faces[bid.face].verdicts(bid.quantity)
        return 1 - odds[TOO_HIGH]

    @cached_property
    def _faces(self) -> dict[int, FaceEstimate]:
        return estimate(self.view).faces

    def explain(self, move: Action, other: Action | None = None) -> Explanation:
        """Set `move` beside `other`, or else beside the best move or a tempting worse one."""
        first = self.outlook(move)
        second = self.outlook(self._rival(move) if other in (None, move) else other)
        better, worse = (second, first) if second.wins > first.wins else (first, second)
        gap = (better.wins - worse.wins) / self.valuation.stake
        decided = gap >= _LEVEL and self.loss(worse.action)
        deciding = self._deciding(better, worse, gap) if decided else []
        reasons = [*self._cornered(better), *deciding[:1]]
        if deciding:
            reasons += [*self._grounds(better, worse, deciding[0].why), *deciding[1:]]
        return Explanation(self.view, first, second, not deciding, tuple(reasons[:_MOST_REASONS]))

    def _rival(self, move: Action) -> Action:
        """The best move if `move` falls short. Otherwise what a player might have done instead."""
        if self.loss(move):
            return self.best
        view, values = self.view, self.valuation.values
        raises = [bid for bid in view.legal_bids() if bid != move]
        likeliest = [max(raises, key=view.chance)] if raises else []
        obvious: list[Action] = [*view.legal_calls(), *likeliest]
        for choices in (obvious, list(values)):
            if worse := [a for a in choices if values[a] < values[move] and self.loss(a)]:
                return max(worse, key=values.__getitem__)
        return max((a for a in values if a != move), key=values.__getitem__, default=move)

    def _deciding(self, better: Outlook, worse: Outlook, gap: float) -> list[Reason]:
        """The reasons that favour `better`. A die lost at once is a stake, so that part of the gap
        is known, and the rest of it must come from what happens later.
        """
        now, later = [*_at_once(better, worse)], [*self._later(better, worse)]
        if worse.fails - better.fails >= gap / 2:
            return now[:1] or later[:1] or [*_likelier(better, worse)]
        return later[:1] + now[:1] or [*_likelier(better, worse)]

    def _later(self, better: Outlook, worse: Outlook) -> Iterator[Reason]:
        ours, theirs = better.action, worse.action
        if isinstance(ours, Bid) and isinstance(theirs, Bid):
            tempts, away = better.pays - worse.pays, worse.returns - better.returns
            if tempts >= max(TELLING, away / 2):
                yield Reason(Why.TEMPTS, better.pays, worse.pays)
            if away >= TELLING and len(self.view.counts) > 2:
                yield Reason(Why.STAYS_AWAY, better.returns, worse.returns)
            if self._room(theirs) - self._room(ours) >= TELLING:
                yield Reason(Why.SQUEEZES, self._room(ours), self._room(theirs))
            return
        if ours is Call.LIAR and isinstance(theirs, Bid):
            troubled = worse.fails + worse.returns
            if min(worse.returns, troubled - better.fails) >= TELLING:
                yield Reason(Why.SETTLES, better.fails, troubled)
        if theirs is Call.PASS and better.pays - better.fails >= TELLING:
            yield Reason(Why.SEIZES, better.pays, better.fails)
        if self.view.exact_call in (ours, theirs) and Call.PASS not in (ours, theirs):
            prizes = self._prize(ours), self._prize(theirs)
            if prizes[0] - prizes[1] >= TELLING:
                yield Reason(Why.PRIZE, *prizes)

    def _room(self, bid: Bid) -> float:
        """How often the safest raise on `bid` holds."""
        least = {raised.face: raised for raised in reversed(self.view.raises(bid))}
        return max(map(self.holds, least.values()), default=0.0)

    def _prize(self, action: Action) -> float:
        """The chance to win, given that a call is right or that a raise is exactly true."""
        return self.valuation.forecasts[action].worth[TOO_HIGH if action is Call.LIAR else EXACT]

    def _grounds(self, better: Outlook, worse: Outlook, why: Why) -> Iterator[Reason]:
        """What makes a bid likelier or less likely than it looks, where that helps `better`."""
        if why not in (Why.LIKELIER, Why.SAFER, Why.SETTLES, Why.SEIZES):
            return
        view, players = self.view, len(self.view.counts)
        faces = [bid.face for n, bid in enumerate(view.bids) if n % players != view.mover]
        helped = []
        for side, move in ((1, better), (-1, worse)):
            moved = move.holds - move.plain
            helps = side * (-moved if move.action is Call.LIAR else moved)
            about = isinstance(move.action, Bid) or move.action is Call.LIAR
            if about and faces and (move.bid.face in faces) == (moved > 0):
                kind = Why.BACKED if moved > 0 else Why.SHUNNED
                helped.append((helps, Reason(kind, move.holds, move.plain, move.bid)))
        if helped and (most := max(helped, key=lambda found: found[0]))[0] >= _MOVED_BY_BIDS:
            yield most[1]
        ours, theirs = view.held(better.bid.face), view.held(worse.bid.face)
        if why is Why.LIKELIER and ours > theirs:
            yield Reason(Why.HELD, ours, theirs)

    def _cornered(self, better: Outlook) -> Iterator[Reason]:
        if better.fails > 0.5:
            least = min(self.outlook(action).fails for action in self.valuation.values)
            if least > 0.5:
                yield Reason(Why.CORNERED, least, least)


def _at_once(better: Outlook, worse: Outlook) -> Iterator[Reason]:
    """Why `better` less often costs a die straight away, if it does."""
    saved = worse.fails - better.fails
    if saved < TELLING:
        return
    if better.called is not None and worse.called is not None:
        # What would be saved if false bids of both kinds were called equally often.
        by_truth = (better.holds - worse.holds) * worse.fails / (1 - worse.holds)
        if by_truth >= saved / 2:
            yield from _likelier(better, worse)
        if worse.called - better.called >= TELLING:
            yield Reason(Why.SELDOM_CALLED, better.called, worse.called)
    yield Reason(Why.SAFER, better.fails, worse.fails)


def _likelier(better: Outlook, worse: Outlook) -> Iterator[Reason]:
    raises = isinstance(better.action, Bid) and isinstance(worse.action, Bid)
    if raises and better.holds - worse.holds >= TELLING:
        yield Reason(Why.LIKELIER, better.holds, worse.holds)


def explain(view: View, move: Action, other: Action | None = None) -> Explanation:
    """Explain one move against another: see `Analysis.explain`."""
    return Analysis(view).explain(move, other)
