"""Bringing a memory up to date with what a player did, once their cup has been lifted."""

from collections.abc import Iterable

from liarsdice.bots import Memory, bot
from liarsdice.bots.regulars import bidding, calling
from liarsdice.bots.regulars.arithmetic import BIT, log
from liarsdice.bots.regulars.bidding import aims, any_share, suit_shares
from liarsdice.bots.regulars.cups import WHOLE
from liarsdice.bots.regulars.forecast import Forecast
from liarsdice.bots.regulars.profile import Profile, mixes, profile_of
from liarsdice.bots.v1.odds import SURE
from liarsdice.rules import Action, Bid, Call, View

MOST_EVIDENCE = 24 * BIT
"""Evidence stops here, either way, so that a player who changes is soon noticed."""
_SLIP = 20
"""The least chance that either Master or a profile is taken to have given an action."""


def learn(memory: Memory, decisions: Iterable[tuple[View, Action]]) -> Memory:
    """The memory after some decisions. One made out of turn, or with no choice, says nothing."""
    for view, action in decisions:
        if view.legal_bids():
            memory = _after(profile_of(memory), view, action).to_memory()
    return memory


def _after(profile: Profile, view: View, action: Action) -> Profile:
    foreseen, profile = after_move(profile, view, action)
    expected = chance_of(action, bot("master-1").policy(view))
    evidence = profile.evidence + log(foreseen + _SLIP) - log(expected + _SLIP)
    return profile._replace(evidence=max(-MOST_EVIDENCE, min(evidence, MOST_EVIDENCE)))


def chance_of(action: Action, weights: dict[Action, int]) -> int:
    """The chance that a policy gave an action."""
    return weights.get(action, 0) * SURE // sum(weights.values())


def after_move(profile: Profile, view: View, action: Action) -> tuple[int, Profile]:
    """The chance that a profile gave an action, and the profile after it, but for its evidence."""
    forecast = Forecast(profile, view, view.mover)
    foreseen = SURE
    if standing := view.standing:
        held, answers = view.held(standing.suit), forecast.answers(standing)
        kind = answers.bid if isinstance(action, Bid) else answers[not action.doubts]
        foreseen, profile = kind[held], _after_answer(profile, view, standing, action)
    if isinstance(action, Bid):
        chance, profile = _after_bid(profile, forecast, action)
        foreseen = foreseen * chance // SURE
    return foreseen, profile


def _after_answer(profile: Profile, view: View, standing: Bid, action: Action) -> Profile:
    held, sides = view.held(standing.suit), view.ones.sides(standing.suit)
    seen = calling.doubts(standing.quantity, held, len(view.hand), view.hidden, sides)
    exact = action is view.exact_call
    if view.exact_call:
        profile = profile._replace(exact=calling.updated(calling.EXACT, profile.exact, seen, exact))
    if exact:
        return profile
    liar = calling.updated(calling.LIAR, profile.liar, seen, isinstance(action, Call))
    return profile._replace(liar=liar)


def _after_bid(profile: Profile, forecast: Forecast, bid: Bid) -> tuple[int, Profile]:
    """The chance that the profile gave this bid among the others, and the profile after it."""
    view, quantity, suit = forecast.view, bid.quantity, bid.suit
    spot = forecast.spot(view.bids)
    before, least = forecast.mixes(spot), next(b.quantity for b in spot.least if b.suit == suit)
    by_suit = suit_shares(spot, spot.cups.index[view.hand], bid)
    if len(spot.least) == 1:
        by_suit = dict.fromkeys(by_suit, WHOLE)
    aimed = aims(least, view.held(suit), forecast.dice, forecast.hidden, view.ones.sides(suit))
    by_quantity = {way: WHOLE * (aim == quantity) for way, aim in aimed.items()}
    by_quantity["any"] = any_share(quantity - least)
    after = mixes(
        min(before.seen + 1, 255),
        bidding.updated(before.faces, by_suit, before.seen),
        bidding.updated(before.quantities, by_quantity, before.seen),
    )
    chance = _chance(before.faces, by_suit) * _chance(before.quantities, by_quantity) // SURE
    return chance, profile._replace(raises=after) if view.bids else profile._replace(openings=after)


def _chance(mix: dict[str, int], shares: dict[str, int]) -> int:
    given = sum(mix[way] * share for way, share in shares.items())
    return given * SURE // (WHOLE * sum(mix[way] for way in shares) + 1)
