"""Friends' links, of games that are short and so quick to review."""

from dataclasses import replace
from datetime import timedelta
from functools import cache
from itertools import count
from random import Random

from liarsdice.formats.daily_link import DailyLink
from liarsdice.play import daily_game, seats_of
from liarsdice.play.own_moves import own_moves
from tests.ui.driver import TODAY, Tab, walk
from tools.league.chats import chat
from tools.league.games import played


@cache
def rash(day, whim):
    """The record of a player who bids at random, and so comes last."""
    game, random = daily_game(day), Random(f"{day}{whim}")
    state, seats, actions = game.record.start(), seats_of(game.players, game.record.seed), []
    while not state.table.places[0]:
        seat = state.table.turn
        action = seats[seat].answer(state.sight(seat))
        actions.append(action or random.choice(state.table.now.legal_actions()[-30:]))
        state = state.play(actions[-1])
    return replace(game.record, actions=tuple(actions))


@cache
def winning(day):
    games = (played(day, "hard-1", str(n)) for n in count())
    return next(game for game in games if game.end().table.places[0] == 1)


def link(name, ago=0, person="", whim="", wins=False, **claims):
    day, person = TODAY - timedelta(ago), person or name.ljust(5, "0")[:5]
    record = winning(day) if wins else rash(day, person + whim)
    return DailyLink(day, person, name, own_moves(record), **claims)


def paste(tab, *links):
    """Paste a chat that has each link twice, so that even one is a chat."""
    tab.go("open")
    tab.click("Open", chat(links * 2))
    return tab


def with_league(*links, **options):
    return paste(Tab(**options), *links)


def rows(tab):
    """The league's table, as the text of each row."""
    members = [node.attributes["data-member"] for node in _rows(tab)]
    return [tab.text(data_member=member) for member in members]


def names(tab):
    return [it.children[0] for row in _rows(tab) for it in walk(row) if it.tag == "bdi"]


def _rows(tab):
    return [node for node in tab.find() if "data-member" in node.attributes]
