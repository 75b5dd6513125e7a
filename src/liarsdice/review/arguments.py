"""Finding what decides between two moves."""

from collections.abc import Iterator
from itertools import chain

from liarsdice.review.claims import Reason, Why
from liarsdice.review.outlook import Outlook, toll
from liarsdice.review.values import Valuation
from liarsdice.rules import MIN_SEATS, Action, Bid, Call, View

_TELLING = 0.025
"""Two chances must differ by this much to be given as a reason."""
_PLAINLY = 0.12
"""A difference so large that it is the first thing that a player would point to."""
_CLEAR = 0.07
"""Reasons whose chances differ by this much are equally plain."""
_TELLING_TOLL = 0.08
"""The same for two tolls, in dice or lives."""
_MOVED_BY_BIDS = 0.06
_SMALL_RISK, _OFTEN = 0.15, 0.4
_TELLING_STAKES, _VISIBLE = 0.08, 0.0015
"""The same for two chances to win, which are shown to a tenth of a point if need be."""


class Argument:
    """The case for `better` against `worse`."""

    def __init__(self, valuation: Valuation, better: Outlook, worse: Outlook) -> None:
        self._valuation, self._view = valuation, valuation.view
        self._better, self._worse = better, worse
        self._raises = isinstance(better.action, Bid) and isinstance(worse.action, Bid)

    def reasons(self) -> list[Reason]:
        """The plainest reason, and then what supports it.

        A likelier bid is plainest. After that: a die lost at once is one stake, so that much of
        the gap between the moves is known, and the rest must come from what happens later. The
        larger part goes first. A reason whose figures are far apart goes before any other.
        """
        better, worse = self._better, self._worse
        gap = (better.wins - worse.wins) / self._valuation.stake
        now, later = self._at_once(), self._after_raises() if self._raises else self._after_calls()
        urgent = worse.fails - better.fails >= min(gap / 2, _PLAINLY)
        found = [*self._likelier(), *chain(*((now, later) if urgent else (later, now)))]
        found += self._tolls()
        first = max(found, key=_plainness, default=None) or next(self._last_resorts())
        return [first, *self._grounds(first.why)]

    def _at_once(self) -> Iterator[Reason]:
        better, worse = self._better, self._worse
        saved = worse.fails - better.fails
        if saved < _TELLING:
            return
        if better.called is not None and worse.called is not None:
            if self._view.exact_call is Call.SPOT_ON and worse.pinned - better.pinned >= saved / 2:
                yield from self._unpinned()
            if worse.called - better.called >= _TELLING:
                yield Reason(Why.SELDOM_CALLED, better.called, worse.called)
        yield Reason(Why.SAFER, better.fails, worse.fails)

    def _tolls(self) -> Iterator[Reason]:
        """Where prices vary, how much is lost may matter more than how often."""
        if not self._view.rules.prices_vary:
            return
        ours, theirs = (toll(self._valuation, move.action) for move in (self._better, self._worse))
        saved, taken = theirs.own - ours.own, ours.others - theirs.others
        if saved >= max(_TELLING_TOLL, taken / 2):
            yield Reason(Why.COSTS_LESS, ours.own, theirs.own)
        elif taken >= _TELLING_TOLL:
            yield Reason(Why.TAKES_MORE, ours.others, theirs.others)

    def _likelier(self) -> Iterator[Reason]:
        if self._raises and self._better.holds - self._worse.holds >= _TELLING:
            yield Reason(Why.LIKELIER, self._better.holds, self._worse.holds)

    def _unpinned(self) -> Iterator[Reason]:
        if self._worse.pinned - self._better.pinned >= _TELLING:
            yield Reason(Why.UNPINNED, self._better.pinned, self._worse.pinned)

    def _after_raises(self) -> Iterator[Reason]:
        better, worse = self._better, self._worse
        tempts, away = better.pays - worse.pays, worse.returns - better.returns
        # On a card that shows fewer calls in all, more wrong calls would read as an error.
        if tempts >= max(_TELLING, away / 2) and (better.called or 0) > (worse.called or 0):
            yield Reason(Why.TEMPTS, better.pays, worse.pays)
        if away >= _TELLING and len(self._view.counts) > MIN_SEATS:
            yield Reason(Why.STAYS_AWAY, better.returns, worse.returns)
        if self._room(worse) - self._room(better) >= _TELLING:
            yield Reason(Why.SQUEEZES, self._room(better), self._room(worse))
        yield from self._unpinned()

    def _last_resorts(self) -> Iterator[Reason]:
        """What a quiet or deceptive bid has in its favour; or failing that, only the outcome."""
        view, better, worse = self._view, self._better, self._worse
        if self._raises:
            quiet = better.returns >= _OFTEN and worse.bid in view.raises(better.bid)
            if quiet and self._room(better) - self._room(worse) >= _TELLING:
                yield Reason(Why.KEEPS_LOW, self._room(better), self._room(worse))
            ours, theirs = view.held(better.bid.suit), view.held(worse.bid.suit)
            if ours < theirs and 6 * theirs > len(view.hand) * view.ones.sides(worse.bid.suit):
                yield Reason(Why.HIDES, ours, theirs)
        yield Reason(Why.WINS, better.wins, worse.wins)

    def _after_calls(self) -> Iterator[Reason]:
        view, better, worse = self._view, self._better, self._worse
        if worse.action is Call.PASS and better.pays - better.fails >= _TELLING:
            yield Reason(Why.SEIZES, better.pays, better.fails)
        if Call.PASS in (better.action, worse.action):
            return
        if isinstance(better.action, Call) and isinstance(worse.action, Bid):
            troubled = worse.fails + worse.returns
            if min(worse.returns, troubled - better.fails) >= _TELLING:
                yield Reason(Why.SETTLES, better.fails, troubled)
        if view.rules.prices_vary:
            return
        ours, theirs = self._prize(better.action), self._prize(worse.action)
        if ours - theirs >= max(_TELLING_STAKES * self._valuation.stake, _VISIBLE):
            exact = view.exact_call in (better.action, worse.action)
            yield Reason(Why.PRIZE if exact else Why.TARGET, ours, theirs)

    def _room(self, move: Outlook) -> float:
        """How often the likeliest raise on a bid holds."""
        least = self._view.least_raises(move.bid)
        return max(map(self._valuation.holds, map(Bid.of, least.values(), least)), default=0.0)

    def _prize(self, action: Action) -> float:
        """The chance to win after a right call, or after the next player wrongly calls a raise."""
        endings = self._valuation.endings
        return (
            endings.called[action, -action.doubts] if isinstance(action, Call) else endings.doubted
        )

    def _grounds(self, why: Why) -> Iterator[Reason]:
        better, worse = self._better, self._worse
        bolder = self._raises and worse.holds - better.holds >= _TELLING
        if bolder and why in (Why.STAYS_AWAY, Why.SQUEEZES) and better.fails < _SMALL_RISK:
            yield Reason(Why.AFFORDABLE, better.fails, worse.fails)
        if not bolder:
            yield from self._read_in_the_bids()
        ours, theirs = self._view.held(better.bid.suit), self._view.held(worse.bid.suit)
        alike = abs(better.bid.quantity - worse.bid.quantity) <= 1
        if why is Why.LIKELIER and alike and ours > theirs:
            yield Reason(Why.HELD, ours, theirs)

    def _read_in_the_bids(self) -> Iterator[Reason]:
        """How the others' bids have moved either bid's chance, where that most helps `better`."""
        view, helped = self._view, []
        if self._raises and self._better.bid.face == self._worse.bid.face:
            return
        faces = faces_bid_by_others(view)
        for side, move in ((1, self._better), (-1, self._worse)):
            moved = move.holds - move.plain
            if move.action in (Call.PASS, view.exact_call) or not faces:
                continue
            if (move.bid.face in faces) == (moved > 0):
                kind = Why.BACKED if moved > 0 else Why.SHUNNED
                helps = side * (moved if isinstance(move.action, Bid) else -moved)
                helped.append((helps, Reason(kind, move.holds, move.plain, move.bid)))
        if helped and (most := max(helped, key=lambda found: found[0]))[0] >= _MOVED_BY_BIDS:
            yield most[1]


def _plainness(reason: Reason) -> float:
    return min(abs(reason.ours - reason.theirs), _CLEAR)


def faces_bid_by_others(view: View) -> list[int]:
    """The face of each bid in this round that the mover did not make."""
    return [bid.face for n, bid in enumerate(view.bids) if n % len(view.counts) != view.mover]
