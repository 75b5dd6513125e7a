"""Every screen and state, set up in one store so that a single page can tour them all."""

from datetime import timedelta
from functools import cache
from typing import NamedTuple

from liarsdice.rules import Rules
from liarsdice.saves import Player
from liarsdice.ui.messages import Press
from tests.browser.player import button, go, phase
from tests.ui.driver import TODAY, Tab, seeds

MEDIUM = Player("medium-1")


class Scene(NamedTuple):
    name: str
    address: str
    presses: tuple[str, ...] = ()
    table: bool = False


def stage(page, scene):
    go(page, "settings")
    go(page, scene.address)
    if scene.address != "lesson":
        phase(page)
    if scene.address.startswith("review"):
        page.wait_for_selector(".par:not(:has-text('playing'))")
    for name in scene.presses:
        button(page, name).first.click()


def challenge(address):
    """The link of a friend who played there, and called every bid."""
    friend = Tab(address)
    while friend.phase != "over":
        friend.send(Press("liar")) if friend.control("Liar!") else friend.step()
    friend.click("Challenge")
    return friend.text(id="link-text").partition("#")[2]


@cache
def tour():
    """The storage, and the scenes that it makes possible."""
    tab = Tab(token=seeds(7))

    def table(rules, *players):
        tab.go(tab.app.context.lobby.table(Rules.parse(rules), players, TODAY))
        return tab.address

    def to_a_bid():
        while not (tab.phase == "your-turn" and tab.match.now.bids):
            tab.step()

    scenes = []
    for seats in (2, 3, 4, 6):
        address = table(
            "spot-on" if seats % 3 == 0 else "wild-ones", Player(), *[MEDIUM] * (seats - 1)
        )
        to_a_bid()
        scenes.append(Scene(f"turn-{seats}", address, table=True))
        if seats > 3:
            scenes.append(Scene(f"hint-{seats}", address, ("Hint",), table=True))
        address = table("wild-ones", Player(), *[MEDIUM] * (seats - 1))
        tab.play_until("reveal")
        scenes.append(Scene(f"reveal-{seats}", address, table=True))

    address = table("dudo+dice=2+anyone-calls=yes", Player(), *[MEDIUM] * 4)
    while not (tab.phase == "your-turn" and tab.match.now.palifico and tab.match.now.bids):
        tab.step()
    scenes.append(Scene("palifico", address, ("Hint",), table=True))
    friends = Player(name="Wolfeschlegelsteinha"), Player(name="ليلى"), Player(name="美咲"), MEDIUM
    scenes.append(Scene("handover", table("dudo", *friends), table=True))
    scenes.append(Scene("friends", tab.address, ("Show",), table=True))
    address = table("pub+dice=1", *friends)
    tab.play_out()
    scenes.append(Scene("friends-result", f"game/{address[5:]}"))

    for days_ago in (9, 4, 3, 2, 1):
        tab.clock.day = TODAY - timedelta(days_ago * (days_ago < 9))
        tab.go(f"daily/{TODAY - timedelta(days_ago)}")
        tab.play_out()
    tab.clock.day = TODAY
    tab.go(challenge("play/spot-on/easy"))
    to_a_bid()
    scenes.append(Scene("challenge", tab.address, table=True))
    tab.go(challenge("daily"))
    tab.play_out()
    today = TODAY.isoformat()
    mistakes = tab.store.daily(TODAY).scores.mistakes
    scenes += [
        Scene("result", "daily"),
        Scene("compare", f"compare/{today}"),
        Scene("invite", f"invite/{today}"),
        Scene("review", f"review/{today}"),
        Scene("retry", f"retry/{today}/{mistakes[0].at}", table=True),
        Scene("retry-answer", f"retry/{today}/{mistakes[0].at}", ("Bid",), table=True),
        Scene("replay", f"history/{today}/3", table=True),
        Scene("replay-reveal", f"history/{today}", ("On to",), table=True),
        Scene("proof", f"history/{today}/3", ("Fair",)),
        Scene("lesson", "lesson", ("Next",), table=True),
        Scene("lesson-raise", "lesson", ("Next", "Next", "Next"), table=True),
        Scene("refused", "challenge/v1/oops"),
        *(Scene(name, name) for name in ("help", "table", "stats", "calendar", "settings", "open")),
        Scene("backup", "backup", ("Copy",)),
        Scene("menu", ""),
        Scene("discard", "", ("Give up",)),
    ]
    return tab.storage, scenes
