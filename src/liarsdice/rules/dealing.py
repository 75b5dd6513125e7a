"""How each round follows from the one before it."""

from __future__ import annotations

from liarsdice.rules.options import MIN_SEATS
from liarsdice.rules.reveal import Carried, Reveal
from liarsdice.rules.round import Round


def deal_next(
    last: Round, reveal: Reveal, stock: tuple[int, ...], carried: Carried
) -> tuple[Round, Carried]:
    """The round after a call, on `stock` from its opener, and what is carried into it."""
    now = Round.dealt(last.rules, stock, palifico=bool(reveal.palifico))
    return now, Carried(carried.had_palifico | reveal.palifico)


def deal_again(void: Round, stock: tuple[int, ...]) -> Round:
    """The round that replaces one that seats have left. `stock` is that of those who stay."""
    # A palifico round is owed again, unless a seat with a single die has left.
    singles_stay = stock.count(1) == void.counts.count(1)
    owed = void.palifico and singles_stay and len(stock) > MIN_SEATS
    return Round.dealt(void.rules, stock, palifico=owed)
