"""The player's game beside a friend's on the same dice."""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from typing import TypedDict

from liarsdice.features.compare.rounds import RoundFields, rounds
from liarsdice.features.compare.split import Split, SplitFields
from liarsdice.features.league.public.filing import Filed
from liarsdice.features.league.public.friends import filed_note
from liarsdice.features.league.public.rivals import (
    Rival,
    both_claims,
    entry_at,
    group_with,
    rival_of,
    skills,
)
from liarsdice.formats import FormatError, Link, Purpose, write_link
from liarsdice.games import Player, Result, daily_slot, is_reviewed, people
from liarsdice.play import daily_date, day_of, parting
from liarsdice.play.own_moves import replay_daily
from liarsdice.rules import Rules
from liarsdice.ui.bundles import COACH
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.notice import Notice, Preparing, WayFields
from liarsdice.ui.parts import ProgressFields, progress_of
from liarsdice.ui.scheduler import Job, Task
from liarsdice.ui.screen import Phase, Screen
from liarsdice.ui.stored import stored_game
from liarsdice.ui.table.alongside import course_of
from liarsdice.ui.table.narration import place_name
from liarsdice.ui.words import Say, Text, came_from, say


class HeadFields(TypedDict):
    who: Text
    place: Say
    notes: list[Say]


class CompareFields(TypedDict):
    id: str
    headline: Say
    difference: list[Say]
    grading: ProgressFields | None
    filed: Say | None
    heads: list[HeadFields]
    split: SplitFields | None
    board: str | None
    rows: list[RoundFields]
    their_replay: str
    reply: str
    standings: WayFields | None


class CompareScreen(Screen):
    """`filed` is what became of a link that has just been opened."""

    template = "compare/compare"

    def __init__(
        self, context: Context, result: Result, rival: Rival, filed: Filed | None = None
    ) -> None:
        super().__init__(context)
        assert result.record
        self._result, self._rival, self._filed = result, rival, filed
        mine, theirs, seat = result.record, rival.record, people(result.players)[0]
        self._day = day_of(result.record, result.players)
        unnamed = not rival.name or came_from(rival.name, say.ui.friend())
        self._name: Text = say.ui.compare_your_friend() if unnamed else rival.name
        friend = Player(name="" if unnamed else rival.name)
        players = tuple(Player(p.bot) if p.bot else friend for p in result.players)
        cast, at = context.cast_of(result), parting(mine, theirs)
        self._shown_name: Text = rival.name or say.ui.friend()
        self._split = None if at is None else Split(mine, theirs, at, cast, self._shown_name)
        courses = course_of(mine, seat), course_of(theirs, seat)
        self._rounds = rounds(*courses, self._split.round_number if self._split else None)
        self._places = [course.place for course in courses]
        self._replay = write_link(Link(Purpose.REPLAY, players, rival.record))
        self._standings = _to_standings(context, self._day, rival)
        self._my_skill: int | None = None
        self._their_skill: int | None = None
        self._grading: Task[None] | None = None
        self._awaiting = is_reviewed(result.rules)

    def title(self) -> Say:
        return say.compare.title(name=self._name)

    def shown_rules(self) -> Rules:
        return self._result.rules

    @property
    def phase(self) -> Phase:
        return "waiting" if self._awaiting and self._places[0] == self._places[1] else "page"

    def enter(self) -> None:
        if self._awaiting:
            self.with_bundle(COACH, self._begin)

    def _begin(self, can: bool) -> None:
        self._grading, self._awaiting = self.later.run(self._grade()) if can else None, can

    def _grade(self) -> Job[None]:
        if self._split:
            self._split.weigh()
            yield 0.0
        self._my_skill, self._their_skill = yield from skills(
            self.context, self._result, self._rival
        )
        self._grading, self._awaiting = None, False

    def _verdict(self) -> tuple[Say, list[Say]]:
        """Place alone decides, as in the result and in head-to-heads."""
        lead, (ours, other) = self._places[1] - self._places[0], map(place_name, self._places)
        why = [say.compare.both(place=ours)]
        if lead:
            why = [say.compare.by_place(mine=ours, name=self._name, theirs=other)]
        return say.compare.outcome(
            outcome="won" if lead > 0 else "lost" if lead else "tie", name=self._name
        ), why

    def fields(self) -> CompareFields:
        result, split = self._result, self._split.fields if self._split else None
        headline, why = self._verdict()
        day, (own, told) = self._day, both_claims(result, self._rival)
        dated = [say.compare.not_today(day=day)] if day and day != self.context.today() else []
        reply = daily_slot(result.day) if result.kind.first_attempt else f"invite/{result.id}"
        # Whoever sent theirs through a group gets the player's the same way.
        carried = self._rival.entry and self._rival.entry.signed
        return {
            "id": result.id,
            "headline": headline,
            "difference": [*dated, *why, *[say.compare.alike()] * (not split)],
            "grading": progress_of(self._grading) if self._grading else None,
            "filed": filed_note(self.context, self._filed, self._name),
            "heads": [
                _head(say.ui.you(), self._places[0], self._my_skill, own),
                _head(
                    self._shown_name,
                    self._places[1],
                    self._their_skill,
                    told,
                ),
            ],
            "split": split,
            "board": split["board"] if split else None,
            "rows": self._rounds,
            "their_replay": self._replay,
            "reply": "" if carried else reply,
            "standings": self._standings,
        }


def _to_standings(context: Context, day: date | None, rival: Rival) -> WayFields | None:
    if not (day and rival.entry):
        return None
    if (group := group_with(context, day, rival.entry)) and group.name:
        return {"label": say.compare.to_group(), "address": group.address}
    return {"label": say.ui.link_to_league(), "address": "league"}


def _head(who: Text, place: int, skill: int | None, claimed: list[Say]) -> HeadFields:
    notes = [] if skill is None else [say.compare.skill(skill=skill)]
    notes += claimed
    return {"who": who, "place": place_name(place), "notes": notes}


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
    (name, entry), result = entry_at(context, day, word), context.store.daily(day)
    if result is None:
        play: WayFields = {"label": say.ui.compare_play(day=day), "address": daily_slot(day)}
        return Notice(
            context,
            say.compare.title(name=name),
            say.compare.play_first(),
            play,
        )

    def replayed() -> Job[Screen]:
        try:
            record, _ = yield from replay_daily(day, entry.moves)
        except FormatError:
            raise RefusedError(say.ui.link_refused_illegal()) from None
        return CompareScreen(context, result, Rival(record, name, entry))

    return Preparing(context, say.ui.fetching_title(), say.compare.replaying(), replayed())
