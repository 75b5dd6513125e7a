"""Whether a position could come about, and if not, why not in plain words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from liarsdice.engine import Hand
from liarsdice.features.board.line import Line
from liarsdice.games import is_reviewed
from liarsdice.rules import FACES, MAX_SEATS, MIN_SEATS, Action, Bid, Call, Round, Rules
from liarsdice.ui.context import RefusedError
from liarsdice.ui.table.narration import action_name
from liarsdice.ui.words import Say, say


def checked_line(opening: Round, hand: Hand, actions: Sequence[Action]) -> Line:
    """The position as `View.parse` takes it, or `RefusedError`. A last call is the move tried."""
    _refuse(_against_table(opening, hand))
    line = followed(Line(0, hand, (), opening), actions)
    you, counts = line.now.mover, opening.counts
    if len(hand) != counts[you]:
        if len(hand) != counts[0]:
            raise RefusedError(say.board.no_hand_size(n=len(hand), count=counts[you]))
        # The counts fit the hand only if they were listed from the player to move.
        opening = replace(opening, counts=counts[-you:] + counts[:-you])
        line = followed(Line(0, hand, (), opening), actions)
    return line._replace(you=you, hand=tuple(sorted(hand)))


def check_lives(rules: Rules, seats: int, lives: tuple[int, ...]) -> None:
    """Raises `RefusedError` unless so many seats could have those lives."""
    if not rules.lives:
        raise RefusedError(say.board.no_lives_rules())
    if len(lives) != seats:
        raise RefusedError(say.board.no_lives_seats(n=seats))
    if 0 in lives:
        raise RefusedError(say.board.no_lives_left())
    if max(lives) > rules.lives:
        raise RefusedError(say.board.no_full_lives(n=rules.lives, count=max(lives)))


def followed(line: Line, actions: Sequence[Action]) -> Line:
    """The line after those actions, or `RefusedError`."""
    for action in actions:
        # Before a move that only the next player can make, the passes go without saying.
        while line.now.out_of_turn and action not in line.now.legal_calls() and not line.call:
            line = line.after(Call.PASS)
        line = checked_step(line, action)
    return line


def checked_step(line: Line, action: Action) -> Line:
    """The line one step further, or `RefusedError`."""
    if line.call:
        raise RefusedError(say.board.no_ended(call=action_name(line.call)))
    now = line.now
    _refuse(against_bid(now, action) if isinstance(action, Bid) else _against_call(now, action))
    return line.after(action)


def against_bid(now: Round, bid: Bid) -> Say | None:
    """Why the player to move may not make a bid."""
    legal, standing = now.legal_bids(), now.standing
    if bid in legal:
        return None
    if bid.face not in FACES:
        return say.board.no_face(face=bid.face)
    if bid.suit not in now.ones.suits:
        return say.board.no_zhai()
    if not 1 <= bid.quantity <= now.total:
        return say.board.no_quantity(n=bid.quantity, total=now.total)
    if now.out_of_turn:
        return say.board.no_out_of_turn()
    least = next((higher for higher in legal if higher.suit == bid.suit), None)
    if standing is None:
        if bid.face == 1 and not now.rules.may_open_ones:
            return say.board.no_open_ones()
        return say.board.no_low_opening(bid=bid, least=least or legal[0])
    if bid.face != standing.face and not now.may_change_face(now.mover):
        told = say.board.no_palifico_open if now.face_may_change else say.board.no_palifico_face
        return told(bid=bid, standing=standing)
    if now.ones.is_zhai(standing.suit) and not now.ones.is_zhai(bid.suit):
        return say.board.no_fei(bid=bid, standing=standing)
    if least:
        return say.board.no_lower(bid=bid, standing=standing, least=least, face=bid.face)
    return say.board.no_top(bid=bid, standing=standing, face=bid.face)


def _against_call(now: Round, call: Call) -> Say | None:
    if call in now.legal_calls():
        return None
    if not now.bids:
        return say.board.no_opening_call()
    if call is Call.PASS:
        return say.board.no_pass()
    if call is Call.LIAR:
        return say.board.no_liar_out_of_turn()
    if call is not now.rules.exact_call:
        return say.board.no_such_call(call=action_name(call))
    return say.board.no_calza()


def _against_table(now: Round, hand: Hand) -> Say | None:
    if not is_reviewed(now.rules):
        return say.ui.refused_unreviewed()
    if not MIN_SEATS <= len(now.counts) <= MAX_SEATS:
        return say.board.no_seats(n=len(now.counts))
    if not hand:
        return say.board.no_hand()
    if 0 in now.counts:
        return say.board.no_empty_cup()
    if (most := max(*now.counts, len(hand))) > now.full_hand:
        return say.board.no_full_hand(n=now.full_hand, count=most)
    if now.lives and min(now.counts) < now.full_hand:
        return say.board.no_lost_dice(n=now.full_hand)
    if odd := sorted(set(hand) - set(FACES)):
        return say.board.no_face(face=odd[0])
    if now.palifico and not now.rules.has_palifico:
        return say.board.no_palifico_rules()
    if now.palifico and (len(now.counts) == MIN_SEATS or 1 not in now.counts):
        return say.board.no_palifico_table()
    return None


def _refuse(reason: Say | None) -> None:
    if reason:
        raise RefusedError(reason)
