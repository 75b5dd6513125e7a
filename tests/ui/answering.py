"""Answering puzzles in a tab, rightly or wrongly."""

from liarsdice.rules import Bid
from liarsdice.ui.table.narration import action_name
from tests.ui.driver import WORDS


def wrong_move(puzzle):
    view, answers = puzzle
    return next(m for m in (*view.legal_calls(), *view.legal_bids()) if m not in answers)


def make(tab, move):
    tab.bid(move) if isinstance(move, Bid) else tab.click(WORDS(action_name(move)))
    return move


def answer(tab, puzzle, right):
    assert (tuple(tab.hand), tab.standing) == (puzzle.view.hand, puzzle.view.standing)
    return make(tab, puzzle.answers[0] if right else wrong_move(puzzle))


def go_on(tab):
    tab.click("Next position" if tab.control("Next position") else "See your score")


def take(tab, puzzles, rights):
    """Answer one puzzle for each of `rights`, such as "101"."""
    for puzzle, right in zip(puzzles, rights, strict=False):
        answer(tab, puzzle, right == "1")
        go_on(tab)
    return tab


def marks(tab):
    return [mark.attributes["data-mark"] for mark in tab.find(css="five-mark")[:5]]
