"""Playing matches out, and telling the players who remember what each reveal showed."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Protocol, TypeAlias

from liarsdice.bots import Learner, Memory
from liarsdice.engine import Match, choose
from liarsdice.rules import Action, Reveal, Rules, View

MEETING_MATCHES = 20

Policy: TypeAlias = Callable[[View], Mapping[Action, int]]


class Turn(NamedTuple):
    """What a seat saw, what it did, and the match that followed."""

    seat: int
    view: View
    action: Action
    after: Match


class Decision(NamedTuple):
    """What a seat saw and did, in a round whose cups have been lifted."""

    seat: int
    view: View
    action: Action


class Watcher(Protocol):
    """A player who remembers. It counts seats from its own, 0, so each is always one opponent."""

    def policy(self, view: View, seats: tuple[int, ...]) -> Mapping[Action, int]:
        """Weigh the actions. `seats` has the seat of each of `view.counts`."""

    def on_reveal(self, reveal: Reveal, decisions: tuple[Decision, ...]) -> None:
        """Take in a finished round."""


Player: TypeAlias = Policy | Watcher


class Remembering:
    """A learner, with its memory of each other seat. It starts with none."""

    def __init__(self, learner: Learner) -> None:
        self._learner = learner
        self.memories: dict[int, Memory] = {}

    def policy(self, view: View, seats: tuple[int, ...]) -> Mapping[Action, int]:
        return self._learner.policy(view, [self.memories.get(seat, b"") for seat in seats])

    def on_reveal(self, reveal: Reveal, decisions: tuple[Decision, ...]) -> None:
        for seat, hand in enumerate(reveal.hands):
            if seat and hand:
                made = [(each.view, each.action) for each in decisions if each.seat == seat]
                self.memories[seat] = self._learner.learn(self.memories.get(seat, b""), made)


class Forgetting(Remembering):
    """A learner who begins every match knowing nothing."""


def remembers(player: Player) -> bool:
    """Whether what a player sees in one match can change how it plays the next."""
    return not (callable(player) or isinstance(player, Forgetting))


def turns(match: Match, policies: Sequence[Policy]) -> Iterator[Turn]:
    """Play a match out with one policy for each seat, drawing choices just as the page does."""
    while match.winner is None:
        turn = _turn(match, policies[match.turn])
        match = turn.after
        yield turn


def play_meeting(
    players: Sequence[Player], rules: Rules, deals: Iterable[tuple[str, int]]
) -> list[bool]:
    """Whether the first player wins each match, given its seed and that player's seat.

    The others follow in turn order. Give no seed twice: a watcher has seen those dice.
    """
    count = len(players)
    return [
        _wins(Match.start(rules, count, seed), [players[s - seat] for s in range(count)], seat)
        for seed, seat in deals
    ]


def _wins(match: Match, table: Sequence[Player], first: int) -> bool:
    watchers = {seat: player for seat, player in enumerate(table) if not callable(player)}
    made: list[Turn] = []
    for each in table:
        if isinstance(each, Forgetting):
            each.memories.clear()
    # Once the first player is out, the rest of the match matters only to those who remember it.
    remembered = any(map(remembers, table))
    while match.winner is None and (remembered or match.hands[first]):
        player = table[match.turn]
        if not callable(player):
            seats = tuple((seat - match.turn) % len(table) for seat in match.order)
            player = partial(player.policy, seats=seats)
        made.append(_turn(match, player))
        before, match = match, made[-1].after
        if match.round_number > before.round_number:
            for seat, watcher in watchers.items():
                watcher.on_reveal(*_seen_from(seat, match.reveals[-1], made))
            made = []
    return match.winner == first


def _turn(match: Match, policy: Policy) -> Turn:
    view = match.view()
    action = choose(match.seed, match.round_number, view, policy(view))
    return Turn(match.turn, view, action, match.play(action))


def _seen_from(own: int, reveal: Reveal, made: list[Turn]) -> tuple[Reveal, tuple[Decision, ...]]:
    def renumbered(seat: int) -> int:
        return (seat - own) % len(reveal.hands)

    seen = replace(
        reveal,
        caller=renumbered(reveal.caller),
        bidder=renumbered(reveal.bidder),
        opener=renumbered(reveal.opener),
        palifico=frozenset(map(renumbered, reveal.palifico)),
        hands=reveal.hands[own:] + reveal.hands[:own],
        changes=reveal.changes[own:] + reveal.changes[:own],
        stock=reveal.stock[own:] + reveal.stock[:own],
        losses=reveal.losses[own:] + reveal.losses[:own],
    )
    return seen, tuple(Decision(renumbered(turn.seat), turn.view, turn.action) for turn in made)
