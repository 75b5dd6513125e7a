"""Friends who have played the same dice, and how many they had left after each round."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from liarsdice.engine import Record
from liarsdice.rules import Rules
from liarsdice.ui.table.narration import stock_name
from liarsdice.ui.words import Say, Text, say

_NAMED = 3
"""As many as fit on one line of a small phone."""


class Course(NamedTuple):
    """How one seat's game went. It holds no die and no move."""

    place: int
    stock: tuple[int, ...]
    """Its dice or lives after each round, until the place was settled."""
    dealt: int
    """Before the first."""
    rules: Rules

    def after(self, number: int) -> int:
        """What was left after that round, or at the end if that came first."""
        return (self.dealt, *self.stock)[min(number, len(self.stock))]

    def tell(self, number: int) -> Say:
        """The same, in a word or two."""
        if self.place == 1 and number >= len(self.stock):
            return say.table.friend_won()
        n = self.after(number)
        return stock_name(self.rules, n) if n else say.table.friend_out()


def course_of(record: Record, seat: int) -> Course:
    """Its place is 0 if the record stops before that is settled."""
    end = record.end()
    played = [table for table in end.finished if table.counts[seat]]
    stock, start = tuple(table.next_stock[seat] for table in played), record.start().table
    return Course(end.table.places[seat] or 0, stock, start.stock[seat], start.rules)


class FriendFields(TypedDict):
    friend: Text
    had: Say


def friends_fields(friends: Sequence[tuple[Text, Course]], number: int) -> list[FriendFields]:
    """Where they stood after that round. Of too many to name, the first is named."""
    named, rest = (friends, ()) if len(friends) <= _NAMED else (friends[:1], friends[1:])
    fields: list[FriendFields] = [{"friend": who, "had": it.tell(number)} for who, it in named]
    if rest:
        average = round(sum(it.after(number) for _, it in rest) / len(rest))
        about = say.table.friends_about(dice=stock_name(rest[0][1].rules, average))
        fields.append({"friend": say.table.friends_others(n=len(rest)), "had": about})
    return fields


def tell_friends(friends: Sequence[FriendFields]) -> list[Say]:
    """The same, for a listener."""
    each = tuple(say.table.friend_spoken(name=it["friend"], had=it["had"]) for it in friends)
    return [say.table.friends_spoken(friends=each)] if each else []
