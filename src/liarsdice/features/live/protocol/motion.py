"""The votes to go on without some people, at one turn."""

from __future__ import annotations

from dataclasses import dataclass, field

from liarsdice.features.live.protocol.position import Position


@dataclass(eq=False)
class Motion:
    """A vote alone decides nothing, so one that was kept back is worthless.

    Once there are enough, each voter's device answers: it confirms the vote if the game still
    stands there, and otherwise withdraws it. Whoever has confirmed waits for the other answers.
    """

    step: Position
    moves: int
    against: frozenset[str]
    shake: Position
    """Where the game goes on from, if the motion is carried."""
    cast: set[str] = field(default_factory=set)
    confirmed: set[str] = field(default_factory=set)
    withdrawn: set[str] = field(default_factory=set)

    @property
    def voters(self) -> set[str]:
        return self.cast - self.withdrawn

    @property
    def unanswered(self) -> set[str]:
        return self.voters - self.confirmed

    @property
    def supported(self) -> bool:
        """Whether enough votes stand."""
        return len(self.voters) >= self.step.quorum

    @property
    def carried(self) -> bool:
        return len(self.voters & self.confirmed) >= self.step.quorum

    def undecided(self, holders: frozenset[str]) -> bool:
        """Whether it hangs on the answers of people who are still in the game."""
        begun = self.supported and bool(self.voters & self.confirmed & holders)
        return begun and not self.carried and self.unanswered <= holders

    def is_at(self, position: Position) -> bool:
        return (self.step.id, self.moves) == (position.step, len(position.state.table.moves))
