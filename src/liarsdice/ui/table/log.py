"""The game so far, in words, for screens with room for it."""

from liarsdice.engine import Match
from liarsdice.rules import Call
from liarsdice.ui.table.cast import Cast
from liarsdice.ui.table.telling import tell_cost, tell_count, tell_move
from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say, Words


class Log:
    """Finished rounds are put into words once, so a long game draws as fast as a short one."""

    def __init__(self, cast: Cast, words: Words) -> None:
        self._cast, self._words = cast, words
        self._past: dict[int, Fields] = {}

    def fields(self, match: Match, round_number: int) -> list[Fields]:
        """The rounds up to that one, newest first. Its own outcome is left to the reveal."""
        moves = [move for move in match.moves if move.round_number == round_number]
        lines = [{"line": tell_move(self._cast, m)} for m in moves if m.action is not Call.PASS]
        now = {"number": round_number, "name": Say("log.round", number=round_number)}
        past = [self._finished(match, number) for number in range(round_number - 1, 0, -1)]
        return [{**now, "lines": lines, "summary": None}, *past]

    def _finished(self, match: Match, number: int) -> Fields:
        if number not in self._past:
            reveal, cast = match.reveals[number - 1], self._cast
            call = Say(f"call.{reveal.call}")
            summary = [
                cast.say("move.bid", reveal.bidder, action=reveal.bid),
                cast.say("move.call", reveal.caller, action=call),
                *tell_count(reveal, match.rules),
                *tell_cost(cast, reveal),
            ]
            name = self._words(Say("log.round", number=number))
            self._past[number] = {
                "number": number,
                "name": name,
                "lines": [],
                "summary": self._words(summary),
            }
        return self._past[number]
