"""Puts what a text says at a table, with whatever it leaves out taken from what is tapped."""

from __future__ import annotations

from typing import NamedTuple

from liarsdice.features.board.checks import check_lives, checked_line, followed
from liarsdice.features.board.draft import Draft
from liarsdice.features.board.line import Line
from liarsdice.features.board.reading import UNSAID, YOU, Move, Written
from liarsdice.rules import MAX_SEATS, MIN_SEATS, Bid, Call, Round
from liarsdice.ui.context import RefusedError
from liarsdice.ui.words import Say, say


class Unsure(NamedTuple):
    """A set-up for the player to check or to finish, and why."""

    draft: Draft
    doubt: Say


class _Order(NamedTuple):
    turn: int
    """How many moves come before your last decision."""
    named: dict[str, int]
    """The seats of those who are named, counted from yours."""


def seated(written: Written, tapped: Draft) -> Line | Unsure:
    """Raises `RefusedError` if what is written is impossible."""
    tapped = tapped.under(written.rules or tapped.rules)
    if written.counts and written.hand:
        tapped = Draft(tapped.rules, tapped.others)
    seats, moves = _seats(written, tapped), written.moves
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise RefusedError(say.board.no_seats(n=seats))
    if written.lives:
        check_lives(tapped.rules, seats, written.lives)
    doubts = [written.doubt]
    if (order := _order(moves, seats)) is None:
        doubts.append(say.board.unclear_who())
        seats, order = _likeliest(written, seats)
    if written.counts and written.hand and all(move.who == UNSAID for move in moves):
        # The notation has passes, and its own rule for where the counts begin.
        opening = Round(
            tapped.rules, written.counts, palifico=written.palifico, lives=written.lives
        )
        line = checked_line(opening, written.hand, [move.action for move in moves])
        draft = Draft.of(line.view)
    else:
        draft = _draft(written, tapped.for_players(seats), order)
        if draft.may_be_asked and any(not isinstance(move.action, Bid) for move in moves):
            doubts.append(say.board.unclear_who())
        if len(set(written.lives)) > 1 and draft.bidder(0) and not written.counts:
            doubts.append(say.board.unclear_lives())
        if (full := len(draft.filled().hand)) > len(draft.hand) > 0:
            doubts.append(say.board.no_hand_size(n=len(draft.hand), count=full))
        if any(doubts):
            return _unsure(draft, doubts)
        line = followed(draft.filled().line(), [move.action for move in moves[order.turn :]])
    if not _is_settled(written, draft, order):
        doubts.append(say.board.unclear_counts())
    return line if draft.hand and not any(doubts) else _unsure(draft, doubts)


def _unsure(draft: Draft, doubts: list[Say | None]) -> Unsure:
    first, *rest = doubts
    missing = say.board.no_hand()
    return Unsure(draft, first or next(filter(None, rest if draft.hand else []), missing))


def _seats(written: Written, tapped: Draft) -> int:
    if written.counts or written.seats is not None:
        return len(written.counts) or written.seats or 0
    if written.lives:
        return len(written.lives)
    if written.total is None:
        listed = len(written.theirs) > 1 and not written.each
        return len(written.theirs) + 1 if listed else tapped.seats
    given = sum(count for _, count in written.theirs) + len(written.hand or tapped.filled().hand)
    rest, most = max(written.total - given, 0), written.each or tapped.opening.full_hand
    return 1 + len(written.theirs) + -(-rest // most)


def _order(moves: list[Move], seats: int) -> _Order | None:
    """None unless each player keeps to one seat, and the moves end where you could analyse them."""
    moves = [move for move in moves if move.action is not Call.PASS]
    called = bool(moves) and not isinstance(moves[-1].action, Bid)
    last = len(moves) - called
    yours = next((at for at, move in enumerate(moves) if move.who == YOU), last)
    named: dict[str, int] = {}
    for at, (who, _) in enumerate(moves):
        seat = (at - yours) % seats
        if who != UNSAID and (who == YOU) != (seat == 0):
            return None
        if who not in (UNSAID, YOU) and named.setdefault(who, seat) != seat:
            return None
    turn = last - (last - yours) % seats
    # After your bid and another's, either the table is smaller or bids were left out.
    unfinished = not called and turn < last - 1
    return None if unfinished or len(set(named.values())) < len(named) else _Order(turn, named)


def _likeliest(written: Written, seats: int) -> tuple[int, _Order]:
    """The smallest table that the moves fit, if its size is not given. Or else, it is your move."""
    if not (written.counts or written.seats or written.lives):
        for size in range(max(MIN_SEATS, len(written.theirs) + 1), MAX_SEATS + 1):
            if order := _order(written.moves, size):
                return size, order
    return seats, _Order(len(written.moves), {})


def _draft(written: Written, tapped: Draft, order: _Order) -> Draft:
    before = (move.action for move in written.moves[: order.turn])
    bids = tuple(action for action in before if isinstance(action, Bid))
    hand = written.hand or tapped.hand
    # With no counts to follow, the lives are taken to begin with yours.
    you = len(bids) % tapped.seats if written.counts else 0
    return tapped._replace(
        others=_from_counts(written.counts, len(hand), len(bids))
        or _others(written, tapped._replace(hand=hand), order.named),
        hand=hand,
        bids=bids if written.moves else tapped.bids,
        lives=written.lives[you:] + written.lives[:you] or tapped.lives,
        palifico=written.palifico or tapped.palifico,
    )


def _from_counts(counts: tuple[int, ...], held: int, bids: int) -> tuple[int, ...]:
    """Counts begin with the opener, or else with you."""
    if not counts:
        return ()
    you = bids % len(counts)
    if held and held not in (counts[you], counts[0]):
        raise RefusedError(say.board.no_hand_size(n=held, count=counts[you]))
    you = 0 if held and counts[you] != held else you
    return counts[you + 1 :] + counts[:you]


def _others(written: Written, tapped: Draft, named: dict[str, int]) -> tuple[int, ...]:
    """Those who bid sit where their bids say, and the rest in the order given."""
    given = {named[who]: count for who, count in written.theirs if who in named}
    free = [seat for seat in range(1, tapped.seats) if seat not in given]
    given |= zip(free, (count for who, count in written.theirs if who not in named), strict=False)
    free = [seat for seat in free if seat not in given]
    if written.each is not None:
        given |= dict.fromkeys(free, written.each)
    elif written.total is not None:
        rest = written.total - sum(given.values()) - len(tapped.filled().hand)
        given |= {seat: (rest + at) // len(free) for at, seat in enumerate(reversed(free))}
    return tuple(given.get(seat, count) for seat, count in enumerate(tapped.others, 1))


def _is_settled(written: Written, draft: Draft, order: _Order) -> bool:
    """Whether the dice agree with all that was said of them, and the last bidder's are known."""
    counted = [who for who, _ in written.theirs]
    agreed = (
        written.seats in (None, draft.seats)
        and written.total in (None, draft.opening.total)
        and written.each in (None, len(draft.hand))
        # One player's dice may be a duel's, or all that is worth saying of a larger table.
        and (len(counted) != 1 or draft.seats in (MIN_SEATS, written.seats))
        and written.each in (None, *draft.others)
        and len(set(counted)) == len(counted)
        and len({*counted, *order.named}) < draft.seats > len(written.theirs)
        and all(count in draft.others for _, count in written.theirs)
    )
    if not agreed or written.counts or not (written.theirs or written.total):
        return agreed
    known = {order.named[who] for who in counted if who in order.named}
    unknown = {count for seat, count in enumerate(draft.others, 1) if seat not in known}
    return len(unknown) < 2 or draft.seats - 1 in known or bool(written.theirs and not draft.bids)
