"""The friends whom a game is played against: its sender, and all who have played that daily."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

from liarsdice.features.league.public.friends import Friend, friends_on, sender
from liarsdice.formats import FormatError
from liarsdice.games import Game, Result, people
from liarsdice.play.own_moves import SEAT, replay_daily
from liarsdice.ui.context import Context
from liarsdice.ui.scheduler import Job
from liarsdice.ui.table.alongside import Course, course_of
from liarsdice.ui.table.narration import place_name
from liarsdice.ui.words import Say, Text, came_from, say


class Friends:
    """The one to beat comes first: the sender, or else whoever did best."""

    def __init__(self, context: Context, game: Game | Result) -> None:
        self._context, self._day = context, game.day if game.kind.first_attempt else None
        self._sender: list[tuple[Text, Course]] = []
        self._senders_name = ""
        if game.rival and game.record:
            theirs = replace(game.record, actions=game.rival)
            if self._day and (found := sender(context, self._day, theirs)):
                self._senders_name = found[0]
            course = course_of(theirs, people(game.players)[0])
            self._sender = [(_called(self._senders_name), course)] if course.place else []
        self._courses: dict[str, Course | None] = {}
        """By moves; None for those that could not have been made."""
        self._others: list[Friend] = []
        self.refresh()

    def refresh(self) -> None:
        """More results may have arrived."""
        played = friends_on(self._context, self._day) if self._day else []
        self._others = [friend for friend in played if friend.name != self._senders_name]

    @property
    def replayed(self) -> bool:
        """Whether `courses` has everybody."""
        return all(friend.moves in self._courses for friend in self._others)

    @property
    def placed(self) -> bool:
        """Whether `places` has everybody."""
        return all(friend.place or friend.moves in self._courses for friend in self._others)

    def replay(self) -> Job[None]:
        """Work out each friend's game from their moves. If it is stopped, little is lost."""
        for moves in sorted({friend.moves for friend in self._others} - self._courses.keys()):
            assert self._day
            try:
                record, _ = yield from replay_daily(self._day, moves)
                self._courses[moves] = course_of(record, SEAT)
            except FormatError:
                self._courses[moves] = None

    def courses(self) -> list[tuple[Text, Course]]:
        """Those that have been worked out."""
        found = [(it, course) for it in self._ranked() if (course := self._courses.get(it.moves))]
        return self._sender + [(_called(friend.name), course) for friend, course in found]

    def places(self) -> list[tuple[Text, int]]:
        """Those that are known."""
        first = [(name, course.place) for name, course in self._sender]
        return first + [(_called(friend.name), friend.place) for friend in self._ranked()]

    def _ranked(self) -> list[Friend]:
        def place(friend: Friend) -> int:
            course = self._courses.get(friend.moves)
            return course.place if course else friend.place

        placed = (friend._replace(place=place(friend)) for friend in self._others)
        return sorted((it for it in placed if it.place), key=lambda it: (it.place, it.name))

    def to_beat(self) -> tuple[Text, Say] | None:
        """The first of them, and their place."""
        if not (places := self.places()):
            return None
        name, place = places[0]
        return name, place_name(place)

    def standing(self, place: int) -> Say | None:
        """Where a place stands among theirs, as in "ahead of Ann"."""
        if not (places := self.places()):
            return None
        beaten = sum(place < theirs for _, theirs in places)
        level = sum(place == theirs for _, theirs in places)
        how: Literal["ahead", "level", "behind"]
        how = "ahead" if beaten else "level" if level else "behind"
        n, total = beaten or level or len(places), len(places)
        whom: Text = say.game.some_friends(n=n, total=total)
        if n == total:
            whom = tuple(name for name, _ in places) if n <= 2 else say.game.all_friends(n=n)
        return say.game.standing(how=how, whom=whom)


def _called(name: str) -> Text:
    return say.game.a_friend() if not name or came_from(name, say.ui.friend()) else name
