"""Where a result leads: one next step, and on one day each, the offer of a backup or of the app."""

from __future__ import annotations

from dataclasses import replace
from typing import TypedDict

from liarsdice.features.ladder.public.duel import duel_fields
from liarsdice.features.ladder.public.steps import steps_won
from liarsdice.features.league.public.friends import busiest, sender
from liarsdice.features.league.public.groups import joined_groups
from liarsdice.features.practice.public.answered import five_score
from liarsdice.games import Kind, Result, daily_slot
from liarsdice.store.history import month_of
from liarsdice.ui.context import Context
from liarsdice.ui.words import Say, came_from, say

BACKUP, RETURNING = "backup-offered", "habit-offered"
"""Settings, each holding the id of the one result that makes that offer."""
_STREAK_WORTH_A_BACKUP, _DAYS_WORTH_THE_APP = 2, 3


class StepFields(TypedDict):
    address: str
    icon: str
    label: Say


def _comparison(context: Context, result: Result) -> StepFields:
    """For a game that came from a friend's link."""
    assert result.record
    theirs, label = replace(result.record, actions=result.rival), say.game.next_compare()
    found = sender(context, result.day, theirs) if result.kind.first_attempt else None
    if found and not came_from(found[0], say.ui.friend()):
        label = say.game.next_compare_named(name=found[0])
    return {"address": f"compare/{result.id}", "icon": "friends", "label": label}


def next_step(context: Context, result: Result) -> StepFields | None:
    """The first of these that applies. After a free game, that is only ever the comparison."""
    store, today, daily = context.store, context.today(), result.kind.first_attempt
    played = busiest(context, result.day) if daily else None
    if result.rival and not (played and played.friends > 1):
        return _comparison(context, result)
    if not daily:
        return None
    if played and (result.day == today or store.daily(today)):
        name = played.name or say.game.league()
        label = say.game.next_league(group=name, n=played.friends)
        return {"address": played.address, "icon": "friends", "label": label}
    for group in joined_groups(store, month_of(today)) if result.day == today else ():
        if not group.removed:
            label = say.game.next_group(group=group.name)
            return {"address": group.address, "icon": "friends", "label": label}
    if not store.daily(today):
        return {"address": daily_slot(today), "icon": "play", "label": say.game.next_today()}
    if five_score(store, today) is None:
        return {"address": "five", "icon": "target", "label": say.game.next_five()}
    duel = duel_fields(steps_won(store))
    return {
        "address": duel["address"],
        "icon": "play",
        "label": say.game.next_duel(step=duel["label"]),
    }


def make_offer(context: Context, result: Result) -> None:
    """For a daily that has just been finished. It makes one offer at most."""
    store = context.store
    if result.id in (store.setting(BACKUP), store.setting(RETURNING)):
        return
    if not store.setting(BACKUP) and store.streak(context.today()) >= _STREAK_WORTH_A_BACKUP:
        store.set_setting(BACKUP, result.id)
    elif not store.setting(RETURNING):
        days = sum(
            it.outcome.kind is Kind.DAILY
            for month in store.history.summaries(Kind.DAILY)
            for it in month
        )
        if days >= _DAYS_WORTH_THE_APP:
            store.set_setting(RETURNING, result.id)
