"""Which sentences tell a move, a reveal, or the state of the table."""

from __future__ import annotations

from liarsdice.engine import Match, Move
from liarsdice.rules import PRESETS, Action, Bid, Call, Reveal, Round, Rules
from liarsdice.ui.table.cast import Cast
from liarsdice.ui.words import Say


def rules_name(rules: Rules) -> Say:
    """A preset's name, or "House rules"."""
    return Say(f"rules.{next((name for name, r in PRESETS.items() if r == rules), 'house')}")


def action_name(action: Action) -> Say | Bid:
    """An action as a noun: "four 5s", "Liar!"."""
    return action if isinstance(action, Bid) else Say(f"call.{action}")


def place_name(place: int) -> Say:
    """1st, 2nd, and so on."""
    return Say(f"place.{place}")


def tell_move(cast: Cast, move: Move) -> Say:
    """Who did what."""
    if move.action is Call.PASS:
        return cast.say("move.pass", move.seat)
    key = "move.bid" if isinstance(move.action, Bid) else "move.call"
    return cast.say(key, move.seat, action=action_name(move.action))


def tell_count(reveal: Reveal, rules: Rules) -> list[Say]:
    """What was under the cups, and why the 1s were not counted if they usually are."""
    usual = Round(rules, ()).ones
    return [_count(reveal), *[Say("count.palifico")] * (reveal.ones is not usual)]


def _count(reveal: Reveal) -> Say:
    face = reveal.bid.face
    if not reveal.count:
        return Say("count.none", face=face)
    wilds = reveal.count - sum(hand.count(face) for hand in reveal.hands)
    key = "count.plain" if not wilds else "count.wild" if wilds > 1 else "count.one-wild"
    found = Bid(reveal.count, face)
    return Say(key, n=reveal.count, found=found, wilds=Say(f"number.{wilds}"))


def tell_verdict(cast: Cast, reveal: Reveal) -> list[Say]:
    """Whether the caller was right, and what that costs."""
    key = "verdict.right" if reveal.caller_right else "verdict.wrong"
    return [cast.say(key, reveal.caller), *tell_cost(cast, reveal)]


def tell_reveal(cast: Cast, reveal: Reveal, rules: Rules) -> list[Say]:
    """The count, and the verdict."""
    return [*tell_count(reveal, rules), *tell_verdict(cast, reveal)]


def tell_cost(cast: Cast, reveal: Reveal) -> list[Say]:
    """Who pays, and who is out."""
    said = []
    losers = [seat for seat, change in enumerate(reveal.changes) if change < 0]
    if len(losers) > 1:
        said.append(Say("verdict.all-lose"))
    elif not losers:
        gained = reveal.changes[reveal.caller]
        said.append(cast.say("verdict.gains" if gained else "verdict.full", reveal.caller))
    out = [seat for seat in losers if not reveal.counts[seat]]
    if len(out) > 1:
        said.append(Say("verdict.outs", names=tuple(map(cast.name, out))))
    elif out:
        said.append(cast.say("verdict.out", out[0]))
    elif len(losers) == 1:
        said.append(cast.say("verdict.loses", losers[0]))
    return said


def tell_round(cast: Cast, match: Match, viewer: int | None) -> list[Say]:
    """How a round begins."""
    said = [Say("round.begins", number=match.round_number, total=match.now.total)]
    if match.now.palifico:
        said.append(Say("round.palifico"))
    if viewer is not None and match.hands[viewer]:
        said.append(tell_hand(match.hands[viewer]))
    return [*said, cast.say("round.opens", match.order[0])]


def tell_hand(hand: tuple[int, ...]) -> Say:
    """The viewer's own dice."""
    return Say("read.hand", dice=tuple(sorted(hand)))


def tell_choice(cast: Cast, match: Match, viewer: int | None) -> list[Say]:
    """The bid to beat, and the viewer's dice."""
    said = []
    if bid := match.now.standing:
        said.append(Say("read.standing", bid=bid, name=cast.name(match.order[match.now.bidder])))
    if viewer is not None and match.hands[viewer]:
        said.append(tell_hand(match.hands[viewer]))
    return said


def read_out(cast: Cast, match: Match, viewer: int | None) -> list[Say]:
    """Everything on the table during a round, for a screen reader."""
    said = [cast.say("read.turn", match.turn), *tell_choice(cast, match, viewer)]
    said.append(Say("read.total", total=match.now.total))
    said += [cast.say("read.count", seat, n=match.counts[seat]) for seat in match.order]
    return [*said, Say("round.palifico")] if match.now.palifico else said
