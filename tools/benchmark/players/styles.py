"""What a player would notice of each regular, in duels with Medium."""

from collections import defaultdict
from collections.abc import Iterator

from liarsdice import Bid, Call, Rules, View
from liarsdice.arena import new_player, play_meeting
from liarsdice.arena.meeting import Decision
from liarsdice.bots import bot
from liarsdice.rules import Action, Reveal

SIGNS = ("bids a face not held", "calls a likely bid", "jumps", "follows", "begins with bait")


class _Onlooker:
    """Plays as Medium, and notes whether each of the other player's moves showed each sign."""

    def __init__(self) -> None:
        self.seen: dict[str, list[bool]] = defaultdict(list)

    def policy(self, view: View, seats: tuple[int, ...]) -> dict[Action, int]:
        return bot("medium").policy(view)

    def on_reveal(self, reveal: Reveal, decisions: tuple[Decision, ...]) -> None:
        for seat, view, action in decisions:
            for sign, shown in _signs(view, action) if seat else ():
                self.seen[sign].append(shown)


def signs_of(name: str, rules: Rules, matches: int) -> dict[str, list[bool]]:
    """For each sign, whether it showed on each occasion that it could have, in one meeting."""
    onlooker = _Onlooker()
    deals = [(f"signs-{number}", number % 2) for number in range(matches)]
    play_meeting([new_player(name), onlooker], rules, deals)
    return onlooker.seen


def _signs(view: View, action: Action) -> Iterator[tuple[str, bool]]:
    if view.standing and 2 * view.chance(view.standing) > 1:
        yield "calls a likely bid", isinstance(action, Call) and action.doubts
    if not isinstance(action, Bid):
        return
    yield "bids a face not held", not view.held(action.suit)
    if len(view.bids) < len(view.counts):
        yield "begins with bait", action.face != 1 and action.face not in view.hand
    if view.standing:
        least = action.at(action.quantity - 1) not in view.legal_bids()
        yield "jumps", not least
        yield "follows", least and action.suit == view.standing.suit
