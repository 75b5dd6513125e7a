"""Where dice come from. Released games depend on every line that draws from a seed."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from typing import Protocol

from liarsdice.engine.events import Hand
from liarsdice.engine.table import Table
from liarsdice.rules import Action, NotationError, Rules, View

MAX_SEED_LENGTH = 64


class Dice(Protocol):
    """The dice that one device can know. Any other cup reaches the table as an `Opened` event."""

    def hand(self, round_number: int, seat: int, count: int) -> Hand | None:
        """The `count` dice under that cup, or None if they are not this device's to know."""


def draw(text: str) -> int:
    """The SHA-256 of `text`, as a big-endian integer."""
    return int.from_bytes(sha256(text.encode()).digest(), "big")


@dataclass(frozen=True, slots=True)
class SeededDice:
    """Every die of a game, from its seed. They depend on no move and no level."""

    seed: str

    def __post_init__(self) -> None:
        if not (0 < len(self.seed) <= MAX_SEED_LENGTH and self.seed.isprintable()):
            raise NotationError(f"a seed is 1 to {MAX_SEED_LENGTH} printable characters")

    def first_table(self, rules: Rules, seats: int) -> Table:
        """Round 1, with its opener drawn."""
        return Table.start(rules, seats, draw(f"liarsdice/{self.seed}/opener"))

    def hand(self, round_number: int, seat: int, count: int) -> Hand:
        return _cup(self._cup_text(round_number, seat), count)

    def die_text(self, round_number: int, seat: int, slot: int) -> str:
        """The text that one die is drawn from."""
        return f"{self._cup_text(round_number, seat)}/{slot}"

    def _cup_text(self, round_number: int, seat: int) -> str:
        return f"liarsdice/{self.seed}/{round_number}/{seat}"


# A cup is looked under at each turn, and a day's are the same for every friend.
@lru_cache(256)
def _cup(text: str, count: int) -> Hand:
    return tuple([draw(f"{text}/{slot}") % 6 + 1 for slot in range(count)])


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
