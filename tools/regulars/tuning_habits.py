"""The scripted players that the learners' constants were chosen against."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from liarsdice.rules import Action, Bid, Call, View

_FACES = ("most", "lacked", "likeliest", "follow", "sixes", "ones", "lowest", "any", "switch")


@dataclass(frozen=True)
class TuningHabit:
    opens: str
    raises: str
    bluffs: int
    """The percentage of bids that go to a face that it lacks."""
    jumps: int
    bids_expected: bool
    calls_by: str
    calls_at: float
    """From 0, for hardly ever, to 1, for very readily."""
    exact_above: float
    slips: int

    @classmethod
    def drawn(cls, number: int) -> "TuningHabit":
        random = Random(f"tuning-{number}")
        return cls(
            random.choice(("most", "most", "most", "lacked", "sixes", "any", "likeliest")),
            random.choice(("most", "likeliest", "likeliest", *_FACES)),
            random.choice((0, 0, 0, 15, 40)),
            random.choice((0, 0, 0, 25, 80)),
            random.random() < 0.5,
            random.choice(("odds", "odds", "excess", "excess", "best raise", "trusting")),
            random.uniform(0.2, 0.8),
            random.choice((0.35, 0.45, 2, 2)),
            random.choice((0, 0, 5, 15)),
        )

    def policy(self, view: View) -> dict[Action, int]:
        least = {b.face: b for b in reversed(view.legal_bids()[:12]) if view.chance(b)}
        standing = view.standing
        if standing and not least:
            return {Call.LIAR: 1}
        if standing and view.exact_call and view.chance_exact(standing) > self.exact_above:
            return {view.exact_call: 1}
        calls = bool(standing and self._calls(view, standing, least))
        weights: dict[Action, int] = {}
        if standing:
            weights[Call.LIAR] = 600_000 * (100 - self.slips if calls else self.slips)
        bidding = self.slips if calls else 100 - self.slips
        way = self.raises if standing else self.opens
        for choice, share in ((way, 100 - self.bluffs), ("lacked", self.bluffs)):
            faces = _faces(choice, view, least)
            for face in faces:
                for rise, part in ((0, 100 - self.jumps), (1, self.jumps)):
                    bid = self._bid(view, least[face], rise)
                    weights[bid] = weights.get(bid, 0) + bidding * share * part * 60 // len(faces)
        return {action: weight for action, weight in weights.items() if weight}

    def _bid(self, view: View, least: Bid, rise: int) -> Bid:
        quantity, face = least
        if self.bids_expected and not view.bids:
            quantity = max(quantity, int(_expected(view, face) - 0.5))
        return Bid(min(quantity + rise, view.held(face) + view.hidden), face)

    def _calls(self, view: View, standing: Bid, least: dict[int, Bid]) -> bool:
        chance = view.chance(standing)
        if self.calls_by == "excess":
            return standing.quantity - _expected(view, standing.face) > 1.8 - 2 * self.calls_at
        if self.calls_by == "best raise":
            return 1 - chance + (self.calls_at - 0.6) / 2 > max(map(view.chance, least.values()))
        if self.calls_by == "trusting":
            fewer = Bid(standing.quantity - 1, standing.face)
            chance = (chance + (view.chance(fewer) if fewer.quantity else Fraction(1))) / 2
        return chance < 0.7 * self.calls_at


def _expected(view: View, face: int) -> float:
    return view.held(face) + view.hidden * view.ones.sides(face) / 6


def _faces(way: str, view: View, least: dict[int, Bid]) -> list[int]:
    standing = view.bids[-1].face if view.bids else 0
    ranks = {
        "most": view.held,
        "lacked": lambda face: -view.hand.count(face) - (face == 1),
        "likeliest": lambda face: view.chance(least[face]),
        "follow": lambda face: (face == standing, view.held(face)),
        "switch": lambda face: (face != standing, view.held(face)),
        "sixes": lambda face: face,
        "ones": lambda face: -face,
        "lowest": lambda face: -view.legal_bids().index(least[face]),
        "any": lambda face: 0,
    }
    best = max(map(ranks[way], least))
    return [face for face in least if ranks[way](face) == best]
