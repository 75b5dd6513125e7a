"""What a review finds, as data. Chances are chances to win the match, from 0 to 1."""

from dataclasses import dataclass

from liarsdice.games import MAX_MISTAKES, Fault, Mistake, Scores
from liarsdice.games.result import REVIEW, Losses, Note
from liarsdice.rules import Action, Bid


@dataclass(frozen=True, slots=True)
class Decision:
    """One move, graded from the mover's view alone."""

    at: int
    """The move's index in the record."""
    action: Action
    best: Action
    """The move to recommend; `action` itself when that is one that good play makes."""
    value: float
    best_value: float
    cost: float
    """The chance given up; 0 for any move that good play makes."""
    fault: Fault | None
    """The kind of mistake, if it was one."""
    bluff: bool


@dataclass(frozen=True, slots=True)
class Review:
    """One seat's game."""

    skill: int
    """0 to 100."""
    luck: int
    """-100 to 100."""
    decisions: tuple[Decision, ...]
    """Every move of the seat that was not forced."""
    highlights: tuple[Decision, ...]
    """The three that mattered most, good or bad, in the order played."""
    curve: tuple[tuple[int, float], ...]
    """The seat's chance after that many actions, from the first roll to its last die or win."""
    checked: bool
    """Whether the estimates have been checked under this game's rules."""
    themes: tuple[Losses, ...] = ()
    """What was given away in calling, wild 1s, reading bids, bluffing and end-games."""

    @property
    def scores(self) -> Scores | None:
        """What is kept with the game's result. A game with no choice in it has no scores."""
        decisions = self.decisions
        if not decisions:
            return None
        costliest = sorted(decisions, key=lambda decision: -decision.cost)
        mistakes = [Mistake(d.at, d.fault) for d in costliest if d.fault]
        return Scores(
            self.skill,
            self.luck,
            decisions=len(decisions),
            bids=sum(isinstance(d.action, Bid) for d in decisions),
            bluffs=sum(d.bluff for d in decisions),
            mistakes=tuple(mistakes[:MAX_MISTAKES]),
            note=Note(REVIEW, tuple(mistake.fault for mistake in mistakes[MAX_MISTAKES:])),
            themes=self.themes,
        )
