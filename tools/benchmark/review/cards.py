"""Whether a card's claims are true of its position, and whether they favour the move it advises."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count, islice
from typing import NamedTuple

from liarsdice.arena import Policy, progress, turns
from liarsdice.bots import LEVELS, bot
from liarsdice.engine import Match, draw
from liarsdice.review.claims import Reason, Why
from liarsdice.review.equity import chance_after
from liarsdice.review.game import CHECKED
from liarsdice.review.opponents import SOUND
from liarsdice.review.outlook import Outlook, outlook, toll
from liarsdice.review.reasons import Analysis, Explanation
from liarsdice.rules import (
    MAX_SEATS,
    MIN_SEATS,
    Action,
    Bid,
    Call,
    call_outcome,
    loss_outcome,
)
from tools.benchmark.reports import row
from tools.scripts.mindless import always_calls, at_random, least_raise
from tools.training.puzzles.clarity import is_argued

HOUSE_RULES = ("wild-ones+anyone-calls=yes", "dudo+anyone-calls=yes", "spot-on+ones=wild-high")
_ONE_MOVE_IN = 3


class Card(NamedTuple):
    """A move from a game, explained."""

    analysis: Analysis
    explanation: Explanation
    kind: str
    """A "mistake", a smaller "slip", or "sound"."""


def cards(rules: str, seed: int, against: str = SOUND) -> Iterator[Card]:
    """Cards without end, from tables of every size that mix foolish players with good ones."""
    levels = [bot(name).policy for name in ("easy", "medium", "medium", "hard", "master-1")]
    players: list[Policy] = [at_random, always_calls, least_raise, *levels, *levels]
    for game in count():
        name = f"cards-{seed}-{rules}-{game}"
        seats = MIN_SEATS + game % (MAX_SEATS - MIN_SEATS + 1)
        table = [players[draw(f"{name}/seat/{seat}") % len(players)] for seat in range(seats)]
        for number, turn in enumerate(turns(Match.start(rules, seats, name), table)):
            if draw(f"{name}/move/{number}") % _ONE_MOVE_IN == 0:
                analysis = Analysis(turn.view, against)
                decision = analysis.grade(turn.action)
                kind = "mistake" if decision.fault else "slip" if decision.cost else "sound"
                yield Card(analysis, analysis.explain(turn.action), kind)


def untrue(analysis: Analysis, explanation: Explanation) -> list[Reason]:
    """The reasons that misstate the position, or whose figures, once rounded, argue nothing."""
    return [r for r in explanation.reasons if not _is_true(analysis, explanation, r)]


def _is_true(analysis: Analysis, explanation: Explanation, reason: Reason) -> bool:
    """Each claim, worked out again from the position and the two moves' outlooks."""
    view, better, worse = analysis.view, explanation.better, explanation.worse
    raises = isinstance(better.action, Bid) and isinstance(worse.action, Bid)
    # A lower bid never leaves less room, unless it opens a palifico round and so fixes the face.
    narrower = worse.bid not in view.raises(better.bid) or (view.palifico and not view.bids)
    actions = {better.action, worse.action}
    scale = 1000 if reason.why in (Why.PRIZE, Why.TARGET, Why.WINS) else 100
    ours, theirs = round(scale * reason.ours), round(scale * reason.theirs)
    more, less = ours > theirs, ours < theirs

    def each(figure: Callable[[Outlook], float | None]) -> bool:
        return (reason.ours, reason.theirs) == (figure(better), figure(worse))

    def room(move: Outlook) -> float:
        return max(map(analysis.holds, view.raises(move.bid)), default=0)

    def read(backed: bool) -> bool:
        (move, *_) = (move for move in (better, worse) if move.bid == reason.bid)
        others = [b for n, b in enumerate(view.bids) if n % len(view.counts) != view.mover]
        fits = bool(others) and backed == any(bid.face == move.bid.face for bid in others)
        return fits and (reason.ours, reason.theirs) == (move.holds, float(view.chance(move.bid)))

    claims: dict[Why, Callable[[], object]] = {
        Why.LIKELIER: lambda: raises and more and each(lambda m: m.holds),
        Why.SELDOM_CALLED: lambda: less and each(lambda m: m.called) and better.fails < worse.fails,
        Why.UNPINNED: lambda: raises and view.exact_call and less and each(lambda m: m.pinned),
        Why.SAFER: lambda: less and each(lambda m: m.fails),
        Why.COSTS_LESS: lambda: less and each(lambda m: toll(analysis, m.action).own),
        Why.TAKES_MORE: lambda: more and each(lambda m: toll(analysis, m.action).others),
        Why.TEMPTS: lambda: (
            raises
            and more
            and each(lambda m: m.pays)
            and (better.called or 0) > (worse.called or 0)
        ),
        Why.STAYS_AWAY: lambda: raises and less and each(lambda m: m.returns),
        Why.SQUEEZES: lambda: raises and less and each(room) and narrower,
        Why.KEEPS_LOW: lambda: (
            raises and more and each(room) and worse.bid in view.raises(better.bid)
        ),
        Why.HIDES: lambda: raises and less and each(lambda m: view.held(m.bid.suit)),
        Why.SETTLES: lambda: (
            isinstance(better.action, Call) and less and each(lambda m: m.fails + m.returns)
        ),
        Why.SEIZES: lambda: worse.action is Call.PASS and more and reason.ours == better.pays,
        Why.PRIZE: lambda: (
            view.exact_call in actions and more and each(lambda m: _paid(analysis, m.action))
        ),
        Why.TARGET: lambda: (
            Call.LIAR in actions and more and each(lambda m: _paid(analysis, m.action))
        ),
        Why.WINS: lambda: more and each(lambda m: m.wins),
        Why.BACKED: lambda: more and read(backed=True),
        Why.SHUNNED: lambda: less and read(backed=False),
        Why.HELD: lambda: raises and more and each(lambda m: view.held(m.bid.suit)),
        Why.AFFORDABLE: lambda: (
            better.holds < worse.holds and ours <= 15 and each(lambda m: m.fails)
        ),
        Why.CORNERED: lambda: (
            ours > 50
            and reason.ours
            == min(outlook(analysis, action).fails for action in view.legal_actions())
        ),
    }
    return bool(claims[reason.why]())


def _paid(analysis: Analysis, action: Action) -> float:
    """The mover's chance to win, if a call is right or the next player wrongly calls a raise."""
    view = analysis.view
    following = (view.mover + 1) % len(view.counts)
    outcome = (
        call_outcome(view, action, -action.doubts)
        if isinstance(action, Call)
        else loss_outcome(view, following)
    )
    return chance_after(view.rules, outcome, view.mover, analysis.against)


def check_cards(wanted: int, seed: int) -> None:
    """Print, for `wanted` cards that advise another move, how many are true and argue for it."""
    told: Counter[str] = Counter()
    row("Rules", "Advice", "Argued", "Mistakes", "Argued", "Sound moves", "False claims")
    for rules in (*map(str, CHECKED), *HOUSE_RULES):
        share = wanted // (20 if rules in HOUSE_RULES else 4)
        told += tally(rules, cards(rules, seed), share)
    for level in LEVELS:
        name = f"wild-ones, against {level.title()}"
        told += tally(name, cards("wild-ones", seed, level), wanted // 10)
    print("First reasons:", ", ".join(f"{why} {n}" for why, n in told.most_common()))


def tally(name: str, dealt: Iterator[Card], wanted: int) -> Counter[str]:
    """Print the row for so many cards that advise another move. Returns their first reasons."""
    seen: Counter[str] = Counter()
    argued: Counter[str] = Counter()
    told: Counter[str] = Counter()

    def advice() -> Iterator[Card]:
        for card in dealt:
            seen[card.kind] += 1
            seen["false"] += len(untrue(card.analysis, card.explanation))
            if card.kind != "sound":
                yield card

    for card in progress(islice(advice(), wanted), wanted):
        argued[card.kind] += is_argued(card.explanation)
        told[next((r.why.value for r in card.explanation.reasons), "close")] += 1
    of_mistakes = f"{argued['mistake'] / seen['mistake']:.1%}"
    of_all = f"{argued.total() / wanted:.1%}"
    row(name, wanted, of_all, seen["mistake"], of_mistakes, seen["sound"], seen["false"])
    return told
