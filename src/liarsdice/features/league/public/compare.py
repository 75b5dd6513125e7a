"""The player's game beside a friend's on the same dice."""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from typing import NamedTuple, TypedDict

from liarsdice.engine import Record, Timeline
from liarsdice.features.league.lines import Entry
from liarsdice.features.league.public.filing import Filed
from liarsdice.features.league.public.friends import (
    Names,
    claims,
    filed_note,
    name_in,
    row_at,
    sender,
)
from liarsdice.features.league.public.stored import LeagueStore
from liarsdice.features.league.scoring import by_row
from liarsdice.features.league.side_by_side import RoundFields, rounds
from liarsdice.features.league.skills import friends_skill, own_skill
from liarsdice.formats import FormatError, Link, Purpose, write_link
from liarsdice.formats.daily_link import DailyLink
from liarsdice.games import Player, Result, daily_slot, people
from liarsdice.play import daily_date, day_of, parting
from liarsdice.play.own_moves import replay_daily
from liarsdice.ui.bundles import COACH
from liarsdice.ui.cast import Cast
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.notice import Notice, Preparing, WayFields
from liarsdice.ui.scheduler import Job, Task
from liarsdice.ui.screen import Phase, Screen
from liarsdice.ui.stored import stored_game
from liarsdice.ui.table.narration import action_name, place_name
from liarsdice.ui.words import Say, Text, came_from, say


class Rival(NamedTuple):
    """A friend's game, and what the league knows of it."""

    record: Record
    name: str = ""
    entry: Entry | None = None


class NoteFields(TypedDict):
    note: Say


class HeadFields(TypedDict):
    who: Text
    place: Say
    notes: list[NoteFields]


class GradingFields(TypedDict):
    progress: float


class CompareFields(TypedDict):
    id: str
    headline: Say
    difference: list[Say]
    grading: GradingFields | None
    filed: Say | None
    heads: list[HeadFields]
    rounds: list[RoundFields]
    their_replay: str
    reply: str
    league: bool


class CompareScreen(Screen):
    """`filed` is what became of a link that has just been opened."""

    template = "league/compare"

    def __init__(
        self, context: Context, result: Result, rival: Rival, filed: Filed | None = None
    ) -> None:
        super().__init__(context)
        assert result.record
        self._result, self._rival, self._filed = result, rival, filed
        self._mine, self._seat = result.record, people(result.players)[0]
        self._day = day_of(result.record, result.players)
        unnamed = not rival.name or came_from(rival.name, say.ui.friend())
        self._name: Text = say.ui.compare_your_friend() if unnamed else rival.name
        players = tuple(Player(p.bot, "" if p.bot else rival.name) for p in result.players)
        # Both sides have the friend's name in the seat, so the same characters sit round it.
        casts = (Cast(players, context.words, you) for you in (self._seat, None))
        games, parted = (result.record, rival.record), parting(result.record, rival.record)
        self._rounds = rounds(list(zip(games, casts, strict=True)), parted)
        self._places = [record.end().table.places[self._seat] or 0 for record in games]
        self._parting = self._tell_parting(parted)
        self._replay = write_link(Link(Purpose.REPLAY, players, rival.record))
        entry = rival.entry
        self._my_skill: int | None = None
        self._their_skill = entry.skill if entry and entry.reviewed else None
        self._grading: Task[None] | None = None
        self._awaiting = True

    def title(self) -> Say:
        return say.league.compare_with(name=self._name)

    @property
    def phase(self) -> Phase:
        return "waiting" if self._awaiting and self._places[0] == self._places[1] else "page"

    def enter(self) -> None:
        self.with_bundle(COACH, self._begin)

    def _begin(self, can: bool) -> None:
        self._grading, self._awaiting = self.later.run(self._grade()) if can else None, can

    def _grade(self) -> Job[None]:
        context, result, (theirs, _, entry) = self.context, self._result, self._rival
        self._my_skill = yield from own_skill(context, result)
        if self._their_skill is None and self._day and entry:
            self._their_skill = yield from friends_skill(context, self._day, entry.moves, theirs)
        elif self._their_skill is None:
            review = yield from context.reviews.review(theirs, result.players, self._seat)
            self._their_skill = review.skill
        self._grading, self._awaiting = None, False

    def _tell_parting(self, parted: int | None) -> Say:
        if parted is None:
            return say.league.compare_alike()
        return say.league.compare_parted(
            number=Timeline(self._mine).before(parted).round_number,
            mine=action_name(self._mine.actions[parted]),
            theirs=action_name(self._rival.record.actions[parted]),
            name=self._name,
        )

    def _verdict(self) -> tuple[Say, list[Say]]:
        """Place decides, and then skill."""
        mine, theirs, why = self._my_skill, self._their_skill, []
        if lead := self._places[1] - self._places[0]:
            pass
        elif mine is None or theirs is None:
            return say.league.compare_same_place(), []
        elif lead := mine - theirs:
            why = [say.league.compare_by_skill(better=max(mine, theirs), worse=min(mine, theirs))]
        return say.league.compare_outcome(
            outcome="won" if lead > 0 else "lost" if lead else "tie", name=self._name
        ), why

    def fields(self) -> CompareFields:
        result, (_, name, entry) = self._result, self._rival
        headline, why = self._verdict()
        day, own = self._day, claims(Entry("", "", result.hints), own=True)
        dated = (
            [say.league.compare_not_today(day=day)] if day and day != self.context.today() else []
        )
        return {
            "id": result.id,
            "headline": headline,
            "difference": [*dated, *why, self._parting],
            "grading": {"progress": round(self._grading.progress, 1)} if self._grading else None,
            "filed": filed_note(self.context, self._filed, self._name),
            "heads": [
                _head(say.ui.you(), self._places[0], self._my_skill, own),
                _head(
                    name or say.ui.friend(),
                    self._places[1],
                    self._their_skill,
                    claims(entry) if entry else [],
                ),
            ],
            "rounds": self._rounds,
            "their_replay": self._replay,
            "reply": daily_slot(result.day) if result.kind.first_attempt else f"invite/{result.id}",
            "league": entry is not None,
        }


def _head(who: Text, place: int, skill: int | None, claimed: list[Say]) -> HeadFields:
    notes = [] if skill is None else [say.league.skill(skill=skill)]
    notes += claimed
    return {"who": who, "place": place_name(place), "notes": [{"note": note} for note in notes]}


def rival_in(context: Context, link: DailyLink, record: Record) -> Rival:
    """The rival in a link, whether or not the league took it."""
    league, game = context.store.part(LeagueStore), (link.person, link.moves)
    filed = (entry for entry in league.day(link.day) if (entry.person, entry.moves) == game)
    return Rival(record, name_in(context, link), next(filed, Entry(*game, link.hints, link.late)))


def rival_of(context: Context, result: Result, record: Record) -> Rival:
    """The rival who made those moves, by name if the league has them."""
    day = day_of(record, result.players)
    found = sender(context, day, record) if day else None
    return Rival(record, *found) if found else Rival(record)


def open_compare(context: Context, text: str) -> Screen:
    """`#compare/ID`, for a game that came from a friend's link; or `#compare/DATE/MEMBER`."""
    written, _, member = text.partition("/")
    if member and (day := daily_date(written)):
        return _with_member(context, day, member)
    result, record, _ = stored_game(context, text)
    if not result.rival:
        raise RefusedError(say.ui.refused_game())
    return CompareScreen(
        context, result, rival_of(context, result, replace(record, actions=result.rival))
    )


def _with_member(context: Context, day: date, word: str) -> Screen:
    members, entries = (
        context.store.part(LeagueStore).members(),
        context.store.part(LeagueStore).day(day),
    )
    row = row_at(members, word, entries)
    entry = by_row((members.row_of(entry.person), entry) for entry in entries).get(row)
    if entry is None or row == members.me:
        raise RefusedError(say.league.refused_result())
    name, result = Names(context, members).of(row), context.store.daily(day)
    if result is None:
        play: WayFields = {"label": say.ui.compare_play(day=day), "address": daily_slot(day)}
        return Notice(
            context,
            say.league.compare_with(name=name),
            say.league.compare_play_first(name=name),
            play,
        )

    def replayed() -> Job[Screen]:
        try:
            record = yield from replay_daily(day, entry.moves)
        except FormatError:
            raise RefusedError(say.ui.link_refused_illegal()) from None
        return CompareScreen(context, result, Rival(record, name, entry))

    return Preparing(context, say.ui.fetching_title(), say.league.compare_replaying(), replayed())
