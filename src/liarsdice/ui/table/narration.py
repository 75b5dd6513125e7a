"""Which sentences tell a move, a reveal, or the state of the table."""

from __future__ import annotations

from typing import Literal

from liarsdice.engine import Move, Sight, Table
from liarsdice.rules import Action, Bid, Call, Reveal, Round, Rules
from liarsdice.ui.cast import Cast
from liarsdice.ui.named_rules import name_of
from liarsdice.ui.words import Say, say


def rules_name(rules: Rules) -> Say:
    """Their own name, or "House rules"."""
    return say.ui.rules(preset=name_of(rules))


def action_name(action: Action) -> Say | Bid:
    """An action as a noun: "four 5s", "Liar!"."""
    return action if isinstance(action, Bid) else say.ui.call(call=action.value)


def stake_of(rules: Rules) -> Literal["dice", "lives"]:
    """What a call costs, for a sentence to choose by."""
    return "lives" if rules.lives else "dice"


def stock_name(rules: Rules, stock: int) -> Say:
    """So much of what a seat has to lose: "3 dice", "1 life"."""
    return say.ui.lives(n=stock) if rules.lives else say.table.felt_dice(n=stock)


def place_name(place: int) -> Say:
    """1st, 2nd, and so on; or that the seat has left."""
    return say.ui.place(place=place)


def tell_move(cast: Cast, move: Move) -> Say:
    """Who did what."""
    if move.action is Call.PASS:
        return say.table.move_pass(name=cast.name(move.seat))
    told = say.table.move_bid if isinstance(move.action, Bid) else say.table.move_call
    return told(name=cast.name(move.seat), action=action_name(move.action))


def tell_count(reveal: Reveal, rules: Rules) -> list[Say]:
    """What was under the cups, and why the 1s were not counted if they usually are."""
    return [_count(reveal), *_why_no_wilds(reveal, rules)]


def tell_ones(reveal: Reveal, rules: Rules) -> list[Say]:
    """What the 1s did for the count, if that needs saying beside the dice themselves."""
    if wilds := _wilds(reveal):
        return [say.table.count_wilds(n=wilds, face=reveal.bid.face)]
    return _why_no_wilds(reveal, rules)


def _why_no_wilds(reveal: Reveal, rules: Rules) -> list[Say]:
    if reveal.bid.zhai:
        return [say.table.count_zhai()]
    return [say.table.count_palifico()] * (reveal.ones is not rules.ones)


def _wilds(reveal: Reveal) -> int:
    return reveal.count - sum(hand.count(reveal.bid.face) for hand in reveal.hands)


def _count(reveal: Reveal) -> Say:
    face = reveal.bid.face
    if not reveal.count:
        return say.table.count_none(face=face)
    wilds = _wilds(reveal)
    found = Bid(reveal.count, face)
    if wilds > 1:
        return say.table.count_wild(found=found, wilds=wilds)
    told = say.table.count_one_wild if wilds else say.table.count_plain
    return told(n=reveal.count, found=found)


def tell_verdict(cast: Cast, reveal: Reveal, rules: Rules) -> list[Say]:
    """Whether the caller was right, and what that costs."""
    verdict = say.table.verdict_right if reveal.caller_right else say.table.verdict_wrong
    return [verdict(name=cast.name(reveal.caller)), *tell_cost(cast, reveal, rules)]


def tell_reveal(cast: Cast, reveal: Reveal, rules: Rules) -> list[Say]:
    """The count, and the verdict."""
    return [*tell_count(reveal, rules), *tell_verdict(cast, reveal, rules)]


def tell_cost(cast: Cast, reveal: Reveal, rules: Rules) -> list[Say]:
    """Who pays, and who is out."""
    stake, said = stake_of(rules), []
    losers = [seat for seat, loss in enumerate(reveal.losses) if loss > 0]
    if len(losers) > 1 and reveal.caller in losers:
        said.append(say.table.verdict_all_but(name=cast.name(reveal.bidder)))
    elif len(losers) > 1:
        said.append(say.table.verdict_all_lose(stake=stake))
    elif not losers:
        told = say.table.verdict_gains if reveal.losses[reveal.caller] else say.table.verdict_full
        said.append(told(name=cast.name(reveal.caller)))
    out = [seat for seat in losers if not reveal.stock[seat]]
    if len(out) > 1:
        said.append(say.table.verdict_outs(names=tuple(map(cast.name, out))))
    elif out or len(losers) == 1:
        seat = (out or losers)[0]
        pays = say.table.verdict_out if out else say.table.verdict_loses
        said.append(pays(name=cast.name(seat), stake=stake, n=reveal.losses[seat]))
    return said


def tell_round(cast: Cast, sight: Sight) -> list[Say]:
    """How a round begins."""
    table = sight.table
    begins = say.table.round_begins(number=table.round_number, total=table.now.total)
    opens = say.table.round_opens(name=cast.name(table.order[0]))
    company = _tell_company(cast) if table.round_number == 1 else []
    lives = [_tell_stock(cast, table, seat) for seat in sight.hands if table.now.lives]
    return [begins, *company, *_tell_palifico(table), *lives, *_tell_hand(sight), opens]


def tell_turn(now: Round) -> Say:
    """What the person to move is asked."""
    if not now.out_of_turn:
        return say.table.turn_yours()
    call = now.legal_calls()[0]
    return say.table.turn_call() if call is Call.LIAR else say.table.turn_exact(call=call.value)


def tell_choice(cast: Cast, sight: Sight) -> list[Say]:
    """The bid to beat, and the viewer's dice."""
    said, now = [], sight.table.now
    if bid := now.standing:
        said.append(say.table.read_standing(bid=bid, name=cast.name(sight.table.order[now.bidder])))
    return said + _tell_hand(sight)


def read_out(cast: Cast, sight: Sight) -> list[Say]:
    """Everything on the table, for a screen reader."""
    table = sight.table
    if table.reveal:
        return tell_reveal(cast, table.reveal, table.rules)
    said = [] if table.turn is None else [say.table.read_turn(name=cast.name(table.turn))]
    said += [*tell_choice(cast, sight), say.table.read_total(total=table.now.total)]
    said += [_tell_stock(cast, table, seat) for seat in table.order]
    return said + _tell_palifico(table) + _tell_company(cast)


def _tell_stock(cast: Cast, table: Table, seat: int) -> Say:
    told = say.table.read_lives if table.now.lives else say.table.read_count
    return told(name=cast.name(seat), n=table.stock[seat])


def _tell_company(cast: Cast) -> list[Say]:
    """A figure's look shows its level, so a listener is told it."""
    figures = cast.characters.keys() - cast.regulars.keys()
    return [say.table.read_company(company=cast.company())] if figures else []


def _tell_hand(sight: Sight) -> list[Say]:
    return [say.table.read_hand(dice=hand) for hand in sight.hands.values()]


def _tell_palifico(table: Table) -> list[Say]:
    told = say.table.round_palifico_open if table.now.face_may_change else say.table.round_palifico
    return [told()] if table.now.palifico else []
