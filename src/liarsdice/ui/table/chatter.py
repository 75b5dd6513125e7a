"""The characters' faces and lines. They follow the public table, so they are never tells."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeAlias

from liarsdice.engine import Sight, Table
from liarsdice.play import Mark, mark
from liarsdice.rules import Bid, Reveal
from liarsdice.ui.cast import Cast
from liarsdice.ui.words import Say, say

LEVEL_LINES = {"hello": 2, "jump": 2, "won": 4, "lost": 4, "out": 2}
"""How many lines a level's figures have between them, by occasion."""
OWN_LINES = {
    "hello": 3,
    "style": 3,
    "won": 4,
    "caught": 2,
    "held": 2,
    "lost": 4,
    "out": 1,
    "champion": 1,
}
"""The same for each regular."""

_BIG_JUMP = 2
_MOODS = {Mark.WON: "pleased", Mark.LOST: "sore", Mark.WATCHED: "calm"}

_Cue: TypeAlias = tuple[int, tuple[str, ...]]
"""A seat, and the occasions that it could speak of."""
_Line: TypeAlias = tuple[str, str, int]
"""Its voice, occasion and number."""


def mood(table: Table, seat: int) -> str:
    """A character's expression."""
    if table.reveal:
        return _MOODS[mark(table.reveal, seat)]
    return "thinking" if seat == table.turn else "calm"


class Chatter:
    """One game's lines: at most one during a round's bids and one at its reveal, and none twice."""

    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._past: list[tuple[Table, frozenset[_Line]]] = []
        """Each finished round, with all that had been said by its end."""

    def at(self, sight: Sight) -> dict[int, Say]:
        """The line on show, by seat."""
        table = sight.table
        lines = self._round(table, self._said_in(sight.past))
        for until, seat, (voice, occasion, number) in lines:
            if until is None or (not table.reveal and len(table.now.bids) <= until):
                deck = say.regulars.line if seat in self._cast.regulars else say.talk.line
                return {seat: deck(character=voice, occasion=occasion, number=number)}
        return {}

    def _said_in(self, past: tuple[Table, ...]) -> frozenset[_Line]:
        said: frozenset[_Line] = frozenset()
        for n, table in enumerate(past):
            # At a live table, a departure can take the place of a round's end.
            if n == len(self._past) or self._past[n][0] is not table:
                self._past[n:] = [(table, said | {line for *_, line in self._round(table, said)})]
            said = self._past[n][1]
        return said

    def _round(self, table: Table, said: frozenset[_Line]) -> list[tuple[int | None, int, _Line]]:
        """Each line, after the most bids that it stays for, or None at the reveal, and its seat."""
        lines: list[tuple[int | None, int, _Line]] = []
        lot = table.round_number + table.order[0]
        for n, bid in enumerate(table.now.bids):
            lot = lot * 31 + bid.quantity * 7 + bid.face
            if not lines and (found := self._pick(self._bid_cues(table, n, lot), said, lot)):
                lines.append((n + len(table.order), *found))
        if reveal := table.reveal:
            said |= {line for *_, line in lines}
            if found := self._pick(self._reveal_cues(table, reveal), said, lot + reveal.count):
                lines.append((None, *found))
        return lines

    def _pick(
        self, cues: Iterator[_Cue], said: frozenset[_Line], lot: int
    ) -> tuple[int, _Line] | None:
        """The first seat with something left to say, and which of those lines the lot falls on."""
        for seat, occasions in cues:
            if voice := self._cast.voices.get(seat):
                sizes = OWN_LINES if seat in self._cast.regulars else LEVEL_LINES
                lines = [(voice, it, n) for it in occasions for n in range(sizes.get(it, 0))]
                if fresh := [line for line in lines if line not in said]:
                    return seat, fresh[lot % len(fresh)]
        return None

    def _bid_cues(self, table: Table, n: int, lot: int) -> Iterator[_Cue]:
        bids, seat = table.now.bids, table.order[n % len(table.order)]
        regular = self._cast.regulars.get(seat)
        if n:
            before, bid = bids[n - 1 : n + 1]
            rise = bid.quantity - before.quantity
            # Leaving 1s or zhai takes a jump, so it is no boast.
            if before.face != 1 and before.zhai <= bid.zhai and rise >= _BIG_JUMP:
                yield seat, ("style",) if regular == "otto" else ("jump",)
            elif regular == "ines" and bid.suit == before.suit and rise == 1:
                yield seat, ("style",)
        elif table.round_number == 1:
            if hosts := list(self._cast.regulars or self._cast.characters):
                yield hosts[lot // 7 % len(hosts)], ("hello",)
        elif regular == "zora":
            yield seat, ("style",)

    def _reveal_cues(self, table: Table, reveal: Reveal) -> Iterator[_Cue]:
        seats = (reveal.caller, reveal.bidder)[:: 1 if table.round_number % 2 else -1]
        yield from ((seat, ("champion",)) for seat in seats if seat == table.winner)
        yield from ((seat, ("out",)) for seat in seats if not reveal.counts[seat])
        for seat in seats:
            if reveal.counts[seat] and (outcome := mark(reveal, seat)) is not Mark.WATCHED:
                occasions = [outcome.value]
                if outcome is Mark.WON and reveal.call.doubts:
                    occasions.append("caught" if seat == reveal.caller else "held")
                if _in_style(self._cast.regulars.get(seat), table, reveal, seat):
                    # It is said now or not at all, so it comes before lines that can wait.
                    yield seat, ("style",)
                yield seat, tuple(occasions)


def _in_style(regular: str | None, table: Table, reveal: Reveal, seat: int) -> bool:
    """Whether the lifted cups show a regular doing what they are known for."""

    def holds(bid: Bid) -> bool:
        return bool(reveal.ones.count(reveal.hands[seat], bid.suit))

    if regular == "bram":
        opened = seat == table.order[0]
        return opened and not holds(table.now.bids[0]) and mark(reveal, seat) is Mark.WON
    if regular == "finch":
        return seat == reveal.bidder and holds(reveal.bid)
    return regular == "mabel" and seat == reveal.caller and reveal.call.doubts
