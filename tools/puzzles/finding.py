"""Searching played matches for positions with a clear answer that rollouts confirm."""

from collections.abc import Iterator

import numpy as np

from liarsdice.bots.master import features as f
from liarsdice.review.grades import Grader
from liarsdice.review.puzzles import Puzzle
from liarsdice.rules import PRESETS, Action, Call, View
from tools.master import game
from tools.master.compiled import Array
from tools.puzzles.clarity import clear_answers, gaps, solved_by
from tools.puzzles.playing_out import play_out
from tools.review.pool import MASTER, PlayerPool, roll, winners

_RULES = PRESETS["wild-ones"]
_SEATS = (4, 4, 4, 4, 3, 3, 2) * 30
_MOST_BIDS = 6
"""More would not be read in a few seconds."""
_ROLLOUTS, _RIVALS, _HOPELESS = 400, 5, 0.6
_LEAD, _EQUAL = 0.1, 0.08
"""In the rollouts: the best move's lead over every wrong one, and the spread among answers."""
_MORE_RIVALS, _STILL = 8, 0.03
_PLAIN_CALLS_KEPT, _LIKELIEST_KEPT = 0.08, 0.25
"""Most clear answers are a call that anyone would make, or the likeliest bid."""


def find(pool: PlayerPool) -> Iterator[Puzzle]:
    """Puzzles, without end and without repeats."""
    seen: set[View] = set()
    while True:
        for view in _masters_turns(pool):
            if view in seen or not _is_a_choice(view):
                continue
            seen.add(view)
            grader = Grader(view)
            if not (answers := clear_answers(grader)):
                continue
            puzzle = Puzzle(view, answers)
            if pool.random.random() < _share_kept(puzzle) and _confirmed(pool, grader, answers):
                yield puzzle


def holds_up(pool: PlayerPool, puzzle: Puzzle) -> bool:
    """A second trial for a raise, which has many rivals and may have passed the first by luck."""
    view, answers = puzzle
    if Call.LIAR in answers:
        return True
    rivals = [move for move in gaps(Grader(view)) if move not in answers][:_MORE_RIVALS]
    worth = play_out(pool, view, [*answers, *rivals], _ROLLOUTS)
    return bool(worth) and min(map(worth.__getitem__, answers)) >= _STILL + max(
        map(worth.__getitem__, rivals)
    )


def _share_kept(puzzle: Puzzle) -> float:
    view, answers = puzzle
    if Call.LIAR in answers:
        plain = view.chance(view.bids[-1]) < 0.15 and solved_by("medium-1", view, answers) > 0.5
        return _PLAIN_CALLS_KEPT if plain else 1
    likeliest = max(view.legal_bids(), key=view.chance)
    return _LIKELIEST_KEPT if likeliest in answers and view.held(likeliest.face) else 1


def _masters_turns(pool: PlayerPool) -> list[View]:
    """From matches among the players that the review assumes, so that the bids read true."""
    tables = np.array([game.new_table(_RULES, seats) for seats in _SEATS])
    pool.seat(tables, 0.5)
    roll(tables)
    views: list[View] = []

    def watch(_live: Array, now: Array, _moves: Array) -> None:
        views.extend(game.view_of(t, _RULES) for t in now if t[game.WHO + t[f.MOVER]] == MASTER)

    winners(tables, pool.moves, watch)
    return views


def _is_a_choice(view: View) -> bool:
    return (
        view.total > 2
        and 0 < len(view.bids) <= _MOST_BIDS
        and view.chance(view.bids[-1]) > 0
        and any(view.chance(bid) > 0 for bid in view.legal_bids())
    )


def _confirmed(pool: PlayerPool, grader: Grader, answers: tuple[Action, ...]) -> bool:
    behind = gaps(grader)
    nearest, *others = [move for move in behind if move not in answers][:_RIVALS]
    rivals = [nearest, *(move for move in others if behind[move] < _HOPELESS)]
    worth = play_out(pool, grader.view, [*answers, *rivals], _ROLLOUTS)
    if not worth:
        return False
    right, wrong = [worth[move] for move in answers], max(worth[move] for move in rivals)
    return right[0] - wrong >= _LEAD and max(right) - min(right) <= _EQUAL and min(right) > wrong
