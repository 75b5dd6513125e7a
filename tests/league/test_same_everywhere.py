"""Phones with the same results show the same league, whoever owns them and whatever came first."""

import re
from datetime import timedelta
from random import Random

import pytest

from liarsdice.formats.daily_link import DailyLink, write_daily_link
from liarsdice.games import Kind, Result, Scores
from liarsdice.games.result import REVIEW, Note
from liarsdice.play import daily_game
from liarsdice.play.own_moves import own_moves
from liarsdice.store import MemoryStorage, Store
from liarsdice.ui.own_ids import add_own_id
from tests.league.friends import paste, rash, rows, winning, with_league
from tests.ui.driver import TODAY, Tab, backup_of, restored

NAMES = {"sam01": "Sam", "ann00": "Ann", "sam00": "Sam"}
DAYS_AGO = (0, 1, 5, 6)
"""Two in this week, and two in the last."""

pytestmark = pytest.mark.usefixtures("each_game_reviewed_once")


def season(random):
    """Each link that was sent, with its game. The first day has only one player."""
    games = {}
    for ago in DAYS_AGO:
        day = TODAY - timedelta(ago)
        for person in random.sample(sorted(NAMES), 1 if ago == 6 else random.randint(2, 3)):
            for whim in random.sample(["wins", "a", "b"], random.choice([1, 1, 2])):
                record = winning(day) if whim == "wins" else rash(day, whim)
                claims = random.randrange(2), False
                sent = DailyLink(day, person, NAMES[person], own_moves(record), *claims, renames=1)
                games[sent] = record
                if random.random() < 0.3:
                    games[sent._replace(name="Zed", renames=0)] = record
    return games


def phone_of(owner, games, random):
    """It has its owner's first game of each day as a result, some scored by an earlier review."""
    store = Store(storage := MemoryStorage())
    if owner:
        add_own_id(store, owner, 0)
        store.set_setting("name", NAMES[owner])
    for sent, record in games.items():
        if sent.person == owner and not store.daily(sent.day):
            head = str(sent.day), Kind.DAILY, sent.day, record.rules, daily_game(sent.day).players
            result = Result(*head, record.end().table.places[0], sent.hints, record=record)
            store.finish(result)
            if random.random() < 0.7:
                store.set_scores(result, Scores(100, 0, 1, 1, 0, (), Note(REVIEW - 1, ())))
    tab, arrivals = Tab(storage=storage), random.sample(list(games), len(games))
    while arrivals:
        some = [arrivals.pop() for _ in range(random.randint(1, min(len(arrivals), 5)))]
        if len(some) == 1:
            tab.go(write_daily_link(*some))
        elif len(some) == 2:
            restored(tab, backup_of(with_league(*some)))
        else:
            paste(tab, *some)
    return tab


def shown(tab):
    """Every table, its rows' ids and the champion, but for what marks the owner's row."""
    pages = []
    for period in ("all", "week", f"week/{TODAY - timedelta(5)}", "day"):
        tab.go(f"league/{period}")
        ids = [
            node.attributes["data-member"]
            for node in tab.find()
            if "data-member" in node.attributes
        ]
        text = "\n".join([*ids, *rows(tab), tab.text(css="league-champion")])
        pages.append(re.sub(r" \(you\)|Says: ", "", text))
    return pages


@pytest.mark.parametrize("seed", range(5))
def test_every_owner_and_every_order_gives_the_same_league(seed):
    random = Random(seed)
    games = season(random)
    first, *others = (shown(phone_of(owner, games, random)) for owner in (None, *NAMES))
    assert others == [first] * len(NAMES)
    assert "Sam (2)" in first[0]
    assert "Champion" in first[0].splitlines()[-1]
    assert "…" not in "".join(first)
