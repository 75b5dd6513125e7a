"""Everything left to chance, drawn from a game's seed. Released games depend on every line."""

from collections.abc import Mapping
from hashlib import sha256

from liarsdice.rules import Action, Hands, View


def draw(text: str) -> int:
    """The SHA-256 of `text`, as a big-endian integer."""
    return int.from_bytes(sha256(text.encode()).digest(), "big")


def roll(seed: str, round_number: int, counts: tuple[int, ...]) -> Hands:
    """Each seat's dice, slot by slot. They depend on no move and no level."""
    return tuple(
        tuple(draw(f"liarsdice/{seed}/{round_number}/{seat}/{slot}") % 6 + 1 for slot in range(k))
        for seat, k in enumerate(counts)
    )


def first_opener(seed: str, seats: int) -> int:
    """The seat that opens round 1."""
    return draw(f"liarsdice/{seed}/opener") % seats


def choose(seed: str, round_number: int, view: View, weights: Mapping[Action, int]) -> Action:
    """Draw a computer player's action: the same position always gives the same one."""
    position = "/".join(
        [
            ",".join(map(str, view.counts)),
            "".join(map(str, view.hand)),
            ",".join(map(str, view.bids)),
            str(view.passes),
        ]
    )
    ticket = draw(f"liarsdice-choice/{seed}/{round_number}/{position}") % sum(weights.values())
    # Sorted, so that the order in which a bot lists its options changes nothing.
    for action in sorted(weights, key=str):
        ticket -= weights[action]
        if ticket < 0:
            return action
    raise ValueError("a policy's weights must be positive")
