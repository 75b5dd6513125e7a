"""Standings as text for a chat, with the link that brings any phone up to date."""

from __future__ import annotations

from datetime import date, timedelta

from liarsdice.features.league.outgoing import own_entry
from liarsdice.features.league.periods import ALL, DAY, Period
from liarsdice.features.league.public.friends import Names
from liarsdice.features.league.public.joined import JoinedGroup
from liarsdice.features.league.results import League
from liarsdice.features.league.rows import Ranking
from liarsdice.features.league.sheets import MAX_RUNS, run_of, write_game
from liarsdice.features.league.standings import monday_of
from liarsdice.features.league.week_link import WeekLink, write_week_link
from liarsdice.formats.daily_link import PERSON_LENGTH
from liarsdice.ui.context import Context
from liarsdice.ui.identity import person_id, player_name
from liarsdice.ui.words import Text, say


def standings_text(context: Context, league: League, period: Period, settled: bool) -> str:
    """No line of it can be taken for a result."""
    names, standings = Names(context, league.members), league.standings
    ranking, group = Ranking(league, period, names), league.group.name or say.league.copy_league()
    lines: list[Text] = [say.league.copy_title(group=group, period=period.name())]
    for row, rank in ranking.ranks.items():
        name, points = names.of(row) or say.league.copy_me(), ranking.tallies[row].points
        score = ranking.score(row) if period.span == DAY else say.league.copy_points(n=points)
        if (skill := ranking.skill(row)) is None:
            lines.append(say.league.copy_unscored(rank=rank, name=name, score=score))
        else:
            lines.append(say.league.copy_row(rank=rank, name=name, score=score, skill=skill))
    over = period.span not in (DAY, ALL) and period.is_over(standings)
    if over and (won := period.stretch(standings).champions):
        champions = tuple(names.of(row) or say.league.copy_me() for row in won)
        lines.append(say.league.copy_champion(n=len(won), names=champions))
    lines += [say.league.copy_unsettled()] * (not settled)
    latest = next(filter(period.has, standings.days()), period.day)
    if (link := _week_link(context, league, monday_of(latest))).runs:
        lines.append(f"{context.device.public_page}#{write_week_link(link)}")
    return "\n".join(map(context.words, lines))


def _week_link(context: Context, league: League, monday: date) -> WeekLink:
    group, games = league.group, dict[tuple[str, str], list[str]]()
    for day in (monday + timedelta(n) for n in range(7)):
        for row, entry in league.standings.day(day).items():
            person, name = row, league.members[row].name
            if row == league.members.me:
                person, name = person_id(context), player_name(context)
            result = None if entry.moves else context.store.daily(day)
            if len(person) == PERSON_LENGTH:  # A link cannot speak for a key.
                game = write_game(monday, day, own_entry(person, result) if result else entry)
                games.setdefault((person, name), []).append(game)
    runs = tuple(run_of(*who, games[who]) for who in sorted(games)[:MAX_RUNS])
    if not isinstance(group, JoinedGroup):
        return WeekLink("", monday, runs)
    rulings = (it for it in group.charter.rulings if len(it.person) == PERSON_LENGTH)
    return WeekLink(group.id, monday, runs, group.charter._replace(rulings=tuple(rulings)))
