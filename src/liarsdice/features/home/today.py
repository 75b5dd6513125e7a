"""Where today stands: the daily and the week before it, Five a day, and the league."""

from __future__ import annotations

from datetime import date, timedelta
from typing import TypedDict

from liarsdice.features.league.public.friends import friends_on
from liarsdice.features.practice.public.answered import five_answers, five_score
from liarsdice.games import Save, touched
from liarsdice.store import Store
from liarsdice.ui.assistance import assistance
from liarsdice.ui.context import Context
from liarsdice.ui.table.narration import place_name
from liarsdice.ui.words import Say, Text, say

_WEEK, _NAMED = 7, 2


class WeekdayFields(TypedDict):
    letter: Say
    kept: bool


class TodayFields(TypedDict):
    status: Say
    assisted: Say | None
    action: Say
    mood: str
    finished: bool
    streak: Say | None
    week: list[WeekdayFields]


def any_day() -> TodayFields:
    """The card before the date or the player is known."""
    return {
        "status": say.home.daily_pitch(),
        "assisted": None,
        "action": say.home.daily_play(),
        "mood": "calm",
        "finished": False,
        "streak": None,
        "week": [],
    }


def today_fields(store: Store, today: date, save: Save | None, friends: Say | None) -> TodayFields:
    """`save` is today's daily, if it is open and not over. `friends` says who has played it."""
    fields = any_day()
    fields["week"] = _week(store, today)
    if streak := store.streak(today):
        fields["streak"] = say.home.streak(n=streak)
    if save and touched(save):
        fields["status"] = say.home.daily_begun(number=save.shown.reveals + 1)
        fields["action"] = say.home.daily_resume()
    elif result := store.daily(today):
        won = result.place == 1
        fields["status"] = (
            say.home.daily_won() if won else say.home.daily_done(place=place_name(result.place))
        )
        fields["assisted"] = assistance(result)
        fields["action"] = say.home.daily_share()
        fields["mood"], fields["finished"] = "sore" if won else "calm", True
    elif friends:
        fields["status"] = friends
    return fields


def five_status(store: Store, today: date) -> Say:
    """The line under Five a day."""
    if (score := five_score(store, today)) is not None:
        return say.home.five_done(n=score)
    answered = len(five_answers(store, today))
    return say.home.five_begun(n=answered) if answered else say.home.five_about()


def who_has_played(context: Context) -> Say | None:
    """Today's daily, among friends."""
    if not (friends := friends_on(context, context.today())):
        return None
    named, rest = (friends[:1], friends[1:]) if len(friends) > _NAMED else (friends, [])
    if not all(friend.named for friend in named):
        return say.home.friends_today_counted(n=len(friends))
    names: list[Text] = [friend.name for friend in named]
    names += [say.table.friends_others(n=len(rest))] * bool(rest)
    return say.home.friends_today(n=len(friends), names=tuple(names))


def _week(store: Store, today: date) -> list[WeekdayFields]:
    days = [today - timedelta(ago) for ago in reversed(range(_WEEK))]
    months = {(day.year, day.month) for day in days}
    kept = {day for month in months for day in store.history.streak_days(*month)}
    return [
        {"letter": say.ui.weekday_letter(day=day), "kept": day.isoformat() in kept} for day in days
    ]
