"""All that a player can see of their storage, as plain text to compare."""

from collections import namedtuple

from liarsdice.features.ladder.public.steps import steps_won
from liarsdice.features.ladder.rated import rated_games
from liarsdice.features.ladder.ratings import rate
from liarsdice.features.league.public.stored import LeagueStore
from liarsdice.features.live.public.rooms import Rooms
from liarsdice.features.practice.attempts import attempts_at
from liarsdice.features.practice.public.answered import five_answers
from liarsdice.formats.entries import write_save
from liarsdice.formats.fields import write_actions
from liarsdice.play.lessons import memory_today
from liarsdice.play.upkeep import under_way
from liarsdice.ui.scheduler import Task
from tests.store.samples import TODAY, statistics_of

_Skill = namedtuple("Skill", "day skill hinted")


def ratings(store):
    found = []
    Task(rate(rated_games(store)), found.extend).finish()
    return found


def outlook(store):
    stats, league, rooms = statistics_of(store, TODAY), store.part(LeagueStore), store.part(Rooms)
    seen = {
        "results": [_result(store.result(it.id)) for it in store.recent(999)],
        "games": {slot: write_save(save) for slot, save in sorted(under_way(store, TODAY).items())},
        "tallies": [
            stats.dailies,
            *sorted(f"{r} {level} {it}" for (r, level), it in stats.free.items()),
        ],
        "streaks": (store.streak(TODAY), stats.longest_streak),
        "skill": tuple(_Skill(it.day, it.skill, it.hinted) for it in stats.skill),
        "habits": _habits(stats.habits),
        "ladder": (steps_won(store), [(it.id, it.place) for it in rated_games(store)]),
        "ratings": [round(rating.value, 6) for rating in ratings(store)],
        "memory": memory_today(store),
        "members": [tuple(member)[:6] for member in league.members().all.values()],
        "league": [league.month(key) for key in league.months()],
        "practice": (five_answers(store, TODAY), attempts_at(store, "ones")),
        "rooms": [(*(room := rooms.load(it.invite))[:4], room.summary[:9]) for it in rooms.all()],
        "settings": store.settings(),
    }
    return {name: repr(value) for name, value in seen.items()}


def _habits(habits):
    """1.1.0 had seven faults. A later one shows only if it was counted."""
    faults = {it: n for at, (it, n) in enumerate(habits.faults.items()) if n or at < 7}
    return habits._replace(faults=faults)


def _result(it):
    moves = write_actions(it.record.actions), write_actions(it.rival), it.record.memory.hex()
    scores = it.scores and (it.scores.skill, it.scores.mistakes, it.scores.note)
    rest = it.place, it.hints, it.coached, it.seat, it.lineage, it.gave_up
    return it.id, it.kind.value, str(it.day), str(it.rules), it.record.seed, *moves, scores, *rest
