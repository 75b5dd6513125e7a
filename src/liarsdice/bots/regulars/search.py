"""What each action is worth, against players who do as their profiles say."""

from collections.abc import Collection, Iterator, Sequence
from operator import mul

from liarsdice.bots.regulars.counts import Counts, Truths, mean
from liarsdice.bots.regulars.forecast import Forecast
from liarsdice.bots.regulars.profile import Profile
from liarsdice.bots.v1.choices import least_raises
from liarsdice.bots.v1.odds import SURE, Odds, at_least
from liarsdice.bots.v1.stakes import as_bidder, as_caller, exact_prize
from liarsdice.rules import MIN_SEATS, Action, Bid, Call, Suit, View

_PASSING = 930
_LONG_SHOT = 250
_FOLLOWED, _FOLLOWED_WITH_ZHAI = 9, 5
"""How many bids are followed through the reply to them. It bounds the time of a decision."""
_RARE_REPLY = 25
_RAISED = {2: (560, 250), 3: (790, 100), 4: (850, 100)}
"""By seats: the value of having a bid raised, and how much more if it was already too high."""


class Search:
    """A value is 0 for losing a die or a life, and `SURE` if another player loses one."""

    def __init__(self, view: View, profiles: Sequence[Profile]) -> None:
        self._view, self._odds = view, Odds(view)
        seats = len(view.counts)
        players = [(view.mover + ahead) % seats for ahead in range(1, seats)]
        self._next, *others = (Forecast(profiles[player], view, player) for player in players)
        self._truths = Truths(self._odds, self._next.dice, others)
        doubts = (Call.LIAR, Call.DOUBLE) if view.second_call is Call.DOUBLE else (Call.LIAR,)
        self._as_caller = {call: as_caller(view, call) for call in doubts}
        self._as_bidder = as_bidder(view)
        self._guesses: dict[Bid, list[int]] = {}
        self._responses: dict[Bid, list[tuple[Suit, list[int]]]] = {}

    def values(self, wanted: Collection[Action]) -> dict[Action, int]:
        """The value of each call, of the `wanted` bids, and of the other bids worth a thought."""
        view, counts = self._view, self._next.counts
        calls: dict[Action, int] = {call: self._of_call(call) for call in view.legal_calls()}
        bids = [*(action for action in wanted if isinstance(action, Bid)), *self._bids()]
        guessed = {bid: mean(counts[bid.suit], self._guess(bid)) for bid in bids}
        if len(view.counts) > MIN_SEATS or not guessed:
            return calls | guessed
        best = sorted(guessed, key=lambda bid: -guessed[bid] - SURE // 5 * (bid in wanted))
        # Which face a cup favours hardly depends on the bid that it answers.
        favoured = self._next.favoured(self._next.spot((*view.bids, best[0])))
        followed = best[: _FOLLOWED_WITH_ZHAI if view.ones.has_zhai else _FOLLOWED]
        return calls | {bid: self._of_bid(bid, favoured) for bid in followed}

    def _bids(self) -> Iterator[Bid]:
        view, odds = self._view, self._odds
        if view.out_of_turn:
            return
        for suit, least in least_raises(view, view.standing).items():
            lowest = max(least, view.total * odds.sides[suit] // 6 - 2)
            for quantity in range(lowest, odds.held[suit] + odds.hidden + 1):
                bid = Bid.of(quantity, suit)
                holds = mean(self._next.counts[suit], self._truths.holds(bid))
                if quantity > lowest and holds < _LONG_SHOT:
                    break
                yield bid

    def _of_call(self, call: Call) -> int:
        bid = self._view.bids[-1]
        counts = self._next.counts[bid.suit]
        if call is Call.PASS:
            return _PASSING
        if call.doubts:
            return mean(counts, self._doubting(bid, call))
        return mean(counts, self._truths.exact(bid)) * exact_prize(self._view, call) // SURE

    def _doubting(self, bid: Bid, call: Call) -> list[int]:
        """The value of doubting a bid, by how many of the next player's dice count."""
        return self._truths.with_premium(self._truths.fails(bid), bid, self._as_caller[call])

    def _doubted(self, bid: Bid) -> list[int]:
        """The value of having a bid called, likewise."""
        return self._truths.with_premium(self._truths.holds(bid), bid, self._as_bidder)

    def _worth(self, bid: Bid, if_raised: int) -> list[int]:
        """A bid's value, by how many of the next player's dice count."""
        answers = self._next.answers(bid)
        rows = zip(*answers, self._doubted(bid), self._truths.exact(bid), strict=True)
        return [
            (liar * doubted + exact_call * (SURE - exact) + raised * if_raised) // SURE
            for liar, exact_call, raised, doubted, exact in rows
        ]

    def _guess(self, bid: Bid) -> list[int]:
        """The same, without following what a raise would lead to."""
        if bid not in self._guesses:
            view = self._view
            too_high = SURE - at_least(bid.quantity, view.total, self._odds.sides[bid.suit])
            least, more = _RAISED[min(len(view.counts), max(_RAISED))]
            self._guesses[bid] = self._worth(bid, least + more * too_high // SURE)
        return self._guesses[bid]

    def _of_bid(self, bid: Bid, favoured: Counts) -> int:
        """One against one, where the reply comes straight back."""
        counts = self._next.counts[bid.suit]
        replies = self._replies(bid, favoured)
        if not replies:
            return mean(counts, self._doubted(bid))
        left = self._next.counts | {bid.suit: list(map(mul, counts, self._next.answers(bid).bid))}
        if_raised = mean(
            [sum(held) for held in replies.values()],
            [self._of_reply(reply, left | {reply.suit: held}) for reply, held in replies.items()],
        )
        return mean(counts, self._worth(bid, if_raised))

    def _replies(self, bid: Bid, favoured: Counts) -> dict[Bid, list[int]]:
        """The likely raises over a bid, with a weight for each count of the raise's suit."""
        them = self._next
        spot, raised = them.spot((*self._view.bids, bid)), them.answers(bid).bid
        unrelated = [mean(them.counts[bid.suit], raised)] * len(raised)
        blind, replies = them.blind_weights(spot), {}
        for least in spot.least:
            suit = least.suit
            raises = raised if suit == bid.suit else unrelated
            rows = zip(favoured[suit], them.counts[suit], raises, strict=True)
            chosen = [(by_cup + held * blind[suit]) * chance for by_cup, held, chance in rows]
            for quantity, named in them.quantities(spot, least).items():
                replies[Bid.of(quantity, suit)] = list(map(mul, chosen, named))
        rare = sum(map(sum, replies.values())) // _RARE_REPLY
        return {reply: held for reply, held in replies.items() if sum(held) > rare}

    def _of_reply(self, reply: Bid, counts: Counts) -> int:
        """The value of the best response to a raise."""
        if reply not in self._responses:
            odds, least = self._odds, least_raises(self._view, reply)
            responses = [(reply.suit, self._doubting(reply, call)) for call in self._as_caller]
            if self._view.exact_call:
                responses.append((reply.suit, self._truths.exact(reply)))
            for suit in least:
                held = odds.held[suit]
                most = min(max(least[suit], held + 2), held + odds.hidden)
                responses += [
                    (suit, self._guess(Bid.of(q, suit))) for q in range(least[suit], most + 1)
                ]
            self._responses[reply] = responses
        return max([mean(counts[suit], worth) for suit, worth in self._responses[reply]])
