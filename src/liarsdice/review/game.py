"""Reviewing one seat's game: its skill, its luck, and the moments that mattered."""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from liarsdice.bots import bot
from liarsdice.engine import Record, Sight, Table
from liarsdice.games import Player
from liarsdice.games.result import THEMES, Losses, skill_for
from liarsdice.review import critic, equity
from liarsdice.review.arithmetic import total
from liarsdice.review.data import named_for
from liarsdice.review.forecast import Verdicts, bid_at_issue, verdict
from liarsdice.review.grades import Grader
from liarsdice.review.opponents import Opponents, opponents_at
from liarsdice.review.report import Decision, Review
from liarsdice.review.themes import themes_of
from liarsdice.rules import Action, Bid, Call, Reveal, Rules
from liarsdice.rules.families import BLUFF, DAHUA, LIVES

CHECKED = (
    *map(Rules.parse, ("wild-ones", "spot-on", "dudo", "pub")),
    BLUFF.usual,
    DAHUA.usual,
    LIVES.usual,
)
"""The rules under which the benchmarks have checked its figures."""
_SHOWN = 3
# The work between two pauses, where replaying a move is 1.
_SLICE, _GRADING, _NEW_ROUND = 25, 25, 10
LUCK_A_DIE = 20
_STORY_BONUS = 0.25


class GradedMove(NamedTuple):
    """One of the seat's moves, weighed in stakes."""

    decision: Decision
    round_number: int
    forced: bool
    loss: float
    bid: Bid
    """The bid that it makes or answers."""
    swings: Verdicts
    """Its worth given each verdict on that bid, less what could be expected."""
    merit: float
    """The chance that it gained on Medium's play; negative if it has a loss."""
    stake: float
    themes: set[str]

    @property
    def easy(self) -> bool:
        """Whether it is a right pass. There are so many that they would drown the other moves."""
        return self.decision.action is Call.PASS and not self.loss

    def luck(self, reveals: dict[int, Reveal]) -> float:
        """What the hidden dice made of the move; 0 while they are still hidden."""
        if (reveal := reveals.get(self.round_number)) is None:
            return 0.0
        count = sum(reveal.ones.count(hand, self.bid.suit) for hand in reveal.hands)
        return self.swings[verdict(self.bid, count)]


def review(record: Record, players: Sequence[Player], seat: int) -> Generator[float, None, Review]:
    """Review a seat's game up to its last die, yielding the share done every few milliseconds.

    Raises `ValueError` if there is no such seat, or if an action in the record is illegal.
    """
    if not 0 <= seat < record.seats:
        raise ValueError(f"there is no seat {seat} at a table of {record.seats}")
    for _ in load(record.rules):
        yield 0.0
    states = record.states()
    state = next(states)
    curve, moves, work = [(0, _chance(state.table, seat, players))], [], 0
    for at, action in enumerate(record.actions):
        if state.table.places[seat] not in (None, 1):
            break
        if work >= _SLICE:
            work = 0
            yield at / len(record.actions)
        before, state = state, next(states)
        work += 1
        if before.table.turn == seat:
            against = opponents_at(before.table, players)
            moves.append(_graded_move(before.sight(seat), action, against))
            work += _GRADING
        if len(state.finished) > len(before.finished):
            curve.append((at + 1, _chance(state.table, seat, players)))
            work += _NEW_ROUND
    yield 1.0

    reveals = {table.round_number: table.reveal for table in state.finished if table.reveal}
    chosen = [move for move in moves if not move.forced]
    luck = round(LUCK_A_DIE * total(move.luck(reveals) for move in moves))
    return Review(
        skill=skill([move.loss for move in chosen if not move.easy]),
        luck=min(max(luck, -100), 100),
        decisions=tuple(move.decision for move in chosen),
        highlights=_highlights(moves, reveals, seat),
        curve=tuple(curve if len(curve) > 1 else curve * 2),
        checked=record.rules in CHECKED,
        themes=tuple(_losses_in(theme, chosen) for theme in THEMES),
    )


def load(rules: Rules) -> Iterator[None]:
    """Unpack the critic, with pauses."""
    critic.odds()
    yield
    critic.network(named_for("critic", rules))
    yield


def skill(losses: list[float]) -> int:
    """The score for a game's losses, in stakes. With no choice made, none was wrong."""
    return skill_for(total(losses) / max(len(losses), 1))


def _losses_in(theme: str, moves: list[GradedMove]) -> Losses:
    losses = [move.loss for move in moves if theme in move.themes and not move.easy]
    return Losses(len(losses), round(100 * total(losses)))


def _chance(table: Table, seat: int, players: Sequence[Player]) -> float:
    """The seat's chance as a round opens, or once its place is settled."""
    if place := table.places[seat]:
        return float(place == 1)
    at, stock = table.order.index(seat), table.now.stock
    against, opener = opponents_at(table, players, seat), -at % len(stock)
    return equity.opening_chance(table.rules, stock[at:] + stock[:at], against, opener)


def _graded_move(sight: Sight, action: Action, against: Opponents) -> GradedMove:
    view, table = sight.view(), sight.table
    grader = Grader(view, against)
    values, stake, expected = grader.values, grader.stake, grader.forecasts[action]
    decision = grader.grade(action, table.move_count)
    swings = [(worth - expected.value) / stake for worth in expected.worth]

    merit = -1.0
    if not decision.cost:
        plain = bot("medium-1").policy(view)
        usual = total(values[a] * weight for a, weight in plain.items()) / sum(plain.values())
        merit = max(decision.value - usual, 0.0)
    forced, loss, bid = len(values) == 1, grader.loss(action), bid_at_issue(view, action)
    themes = themes_of(grader, [grader.best])
    return GradedMove(decision, table.round_number, forced, loss, bid, swings, merit, stake, themes)


def _highlights(
    moves: list[GradedMove], reveals: dict[int, Reveal], seat: int
) -> tuple[Decision, ...]:
    """The costliest mistakes, with a place kept for praise, and at most one from a round."""
    last = {move.round_number: move for move in moves}
    finished = [move for move in moves if not move.forced and move.round_number in reveals]
    slips = sorted((t for t in finished if t.decision.cost), key=lambda t: -t.decision.cost)
    mistakes = [move for move in slips if move.decision.fault]
    spoiled = {move.round_number for move in mistakes}

    def lost(move: GradedMove) -> bool:
        return reveals[move.round_number].losses[seat] > 0

    def interest(move: GradedMove) -> float:
        story = lost(move) or move.decision.bluff
        return move.merit + move.stake * (_STORY_BONUS * story + abs(move.luck(reveals))) / 4

    sound = [t for t in finished if t.merit >= 0 and t.round_number not in spoiled]
    # A lost die is bad luck only for the move that lost it.
    sound = [t for t in sound if not lost(t) or t is last[t.round_number]]
    praise = sorted(sound, key=interest, reverse=True)
    by_round: dict[int, Decision] = {}
    for move in [*praise[:1], *mistakes, *praise, *slips]:
        by_round.setdefault(move.round_number, move.decision)
    return tuple(sorted(list(by_round.values())[:_SHOWN], key=lambda decision: decision.at))
