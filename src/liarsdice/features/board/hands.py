"""A hand that is not all figures: "star 2 4 4 5", or "two 1s, a 3 and two 5s"."""

from __future__ import annotations

import re
from typing import NamedTuple

from liarsdice.engine import Hand
from liarsdice.features.board.lexicon import STAR, Piece
from liarsdice.features.board.vocabulary import Kind
from liarsdice.rules import MAX_DICE, Bid

# To `Kind`'s letters, these add f for a face's name or a star, and x for an article.
_INTRODUCED = re.compile(r"H_*((?:,*x?[nfb])+)")
_BARE = re.compile(r"(?:^|(?<=[.rDp])|(?<=[^nfb],))([nf]*f[nf]*)(?=[.?t]|,[^nf]|,n[dpo]|b|$)")
_NOT_THE_LAST = re.compile(r".(?:[shkcdpo]|_*[eT]|n(?![dpo]))|f[bn]")
"""What goes with the next word, as in "3 players" or "Paco said"."""
_SPOKEN = re.compile(r"[stma]b|bs")
_TWO_FIGURES = re.compile(r"(?<![nf])nn(?![nf])")
_FIGURE_AND_STAR = re.compile(r"(?<![nf])nf(?![nf])")


class Spelt(NamedTuple):
    pieces: list[Piece]
    """With the hand as one figure."""
    unsure: bool = False
    grouped: bool = False
    """If so, it may be only the dice that seemed worth telling."""


def in_figures(pieces: list[Piece]) -> Spelt:
    shape = "".join(map(_letter, pieces))
    for found in _INTRODUCED.finditer(shape):
        start, stop = found.span(1)
        for end in range(min(stop, start + 4 * MAX_DICE), start, -1):
            if _may_end(pieces, shape, start, end) and _hands(pieces[start:end]):
                return _replaced(pieces, shape, start, end)
        if "f" in found[1]:
            return Spelt(pieces, unsure=True)
    for found in () if Kind.HAND.value in shape else _BARE.finditer(shape):
        if [len(hand) for hand in _hands(pieces[slice(*found.span(1))])] == [MAX_DICE]:
            return _replaced(pieces, shape, *found.span(1))
    return Spelt(pieces)


def _letter(piece: Piece) -> str:
    if piece.dice and piece.kind not in (Kind.FIGURE, Kind.BID):
        return "f" if piece.dice[0] else "x"
    return piece.kind.value


def _may_end(pieces: list[Piece], shape: str, start: int, end: int) -> bool:
    if shape[end - 1] in ",x" or _NOT_THE_LAST.match(shape, end - 1):
        return False
    if shape[end - 1] != "b" or shape[start] in "bx":
        return True
    # After single dice, "two 5s" is a bid, unless it is joined to them and the bid is told apart.
    joined = pieces[end - 2].word != ","
    return joined and (len(pieces[end - 1].dice) > 1 or bool(_SPOKEN.search(shape)))


def _hands(told: list[Piece]) -> list[Hand]:
    """Each way to read them that fits in a cup."""
    hands: list[Hand] = [()]
    for piece in told:
        if piece.dice or piece.kind is not Kind.AND:
            longer = (hand + dice for hand in hands for dice in piece.dice)
            hands = [hand for hand in longer if len(hand) <= MAX_DICE]
    return hands


def _replaced(pieces: list[Piece], shape: str, start: int, end: int) -> Spelt:
    told, before, after = pieces[start:end], pieces[:start], pieces[end:]
    if set(shape[start:end]) <= set("n,"):
        # "Two five and three six" may be two groups.
        return Spelt(pieces, unsure=shape[start:end] == "nn,nn" and not told[0].shown[0].isdigit())
    hand, *others = _hands(told)
    bids = [piece for piece in told if isinstance(piece.value, Bid)]
    # If none had to be a group, the hand is as long as its dice taken one by one.
    grouped = any(len(bid.dice) == 1 for bid in bids) or (
        len(hand) != sum(len(piece.dice[0]) for piece in told if piece.dice)
    )
    doubts = [
        others,
        any(piece.word == STAR for piece in before + after),  # They may all be emphasis.
        shape[end - 1] == "b" and not (shape[start] in "bx" or _SPOKEN.search(shape)),
        grouped and len(told) == 1,  # "I have five 3s" may count wilds, or be the bid to beat.
        grouped and re.match(",*[bnfx](?![dpo])", shape[end:]),  # There were too many for a cup.
        grouped and _TWO_FIGURES.search(shape[start:end]),  # "2 5" may be a group too.
        _FIGURE_AND_STAR.search(shape[start:end]),  # And so may "2 *".
    ]
    figure = told[0]._replace(kind=Kind.FIGURE, value=None, word="".join(map(str, hand)))
    return Spelt([*before, figure, *after], any(doubts), grouped)
