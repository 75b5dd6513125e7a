"""Every screen and state, set up in one store so that a single page can tour them all."""

from datetime import timedelta
from functools import cache
from typing import NamedTuple

from liarsdice.games import Player
from liarsdice.ui.nodes import html
from tests.browser.player import go, look_and_press, phase
from tests.ui.driver import TODAY, Tab, seeds
from tests.ui.party import Party

MEDIUM = Player("medium-1")
NAMES = ("Marta", "Mohammed", "Margaret", "Jonathan", "Gabriela", "Benjamin")
LONG_NAMES = ["W" * 20, "Wolfeschlegelsteinha"]
"""The only names that may be cut short."""
LESSON = ("Next", "Next", "Next", "5s", "One more", "Bid")


class Scene(NamedTuple):
    name: str
    address: str
    presses: tuple[str, ...] = ()
    table: bool = False
    shows: str = ""
    """A selector for what the presses must bring up."""


def stage(page, scene):
    go(page, "settings")
    go(page, scene.address)
    if scene.address != "lesson":
        phase(page)
    if scene.address.startswith("review"):
        page.wait_for_selector(".par:not(:has-text('playing'))")
    for name in scene.presses:
        look_and_press(page, name)
    if scene.shows:
        page.wait_for_selector(scene.shows)


def challenge(address):
    """The link of a friend who played there, and called every bid."""
    friend = Tab(address)
    friend.call_everything()
    friend.click("Challenge")
    return friend.link


@cache
def tour():
    """The storage, and the scenes that it makes possible."""
    tab = Tab(token=seeds(7))

    def table(rules, *players):
        return tab.sit(rules, *players).address

    tab.setting("coach=on")
    scenes = []
    for seats in (2, 3, 4, 6):
        address = table(
            "spot-on" if seats % 3 == 0 else "wild-ones", Player(), *[MEDIUM] * (seats - 1)
        )
        tab.to_a_bid()
        scenes.append(Scene(f"turn-{seats}", address, table=True))
        if seats > 3:
            scenes.append(Scene(f"hint-{seats}", address, ("Hint",), table=True, shows=".coach"))
        address = table("wild-ones", Player(), *[MEDIUM] * (seats - 1))
        tab.play_until("reveal")
        scenes.append(Scene(f"reveal-{seats}", address, table=True))

    address = table("dudo+dice=2+anyone-calls=yes", Player(), *[MEDIUM] * 4)
    while not (tab.phase == "your-turn" and tab.match.now.palifico and tab.match.now.bids):
        tab.step()
    scenes.append(Scene("palifico", address, ("Hint",), table=True, shows=".hint"))
    address = table("dudo+dice=2", Player(), *[MEDIUM] * 4)
    while not (tab.phase == "your-turn" and tab.match.now.palifico):
        tab.step()
    tab.play_until("reveal")
    scenes.append(Scene("palifico-reveal", address, table=True))

    for kind, names in ("names", NAMES), ("long-names", [*LONG_NAMES, "Marta", "🇧🇷 Bia", "Ann"]):
        people = [Player(name=name) for name in names]
        address = table("spot-on+anyone-calls=yes", *people)
        tab.play_until("your-turn").step()
        scenes.append(Scene(f"{kind}-asked", address, table=True))
        address = table("wild-ones", *people)
        while len(tab.match.now.bids) < 3:
            tab.step()
        scenes.append(Scene(f"{kind}-turn", address, ("Show",), table=True, shows=".faces"))
        address = table("dudo", *people)
        tab.play_until("your-turn").step()
        tab.play_until("your-turn").click("Liar!")
        scenes.append(Scene(f"{kind}-reveal", address, table=True))
        address = table("wild-ones+dice=1", *people)
        tab.play_out()
        scenes.append(Scene(f"{kind}-result", f"game/{address[5:]}"))

    friends = Player(name=LONG_NAMES[1]), Player(name="ليلى"), Player(name="美咲"), MEDIUM
    scenes.append(Scene("handover", table("dudo", *friends), table=True))
    scenes.append(Scene("friends", tab.address, ("Show",), table=True, shows=".faces"))
    address = table("pub+dice=1", *friends)
    tab.play_out()
    scenes.append(Scene("friends-result", f"game/{address[5:]}"))

    tab.go(f"daily/{TODAY - timedelta(12)}")
    tab.step()
    for days_ago in (10, 9, 4, 3, 2, 1):
        tab.clock.day = TODAY - timedelta(days_ago * (days_ago < 9))
        tab.go(f"daily/{TODAY - timedelta(days_ago)}")
        tab.play_out()
    tab.clock.day = TODAY
    tab.go(challenge("play/spot-on/easy"))
    tab.to_a_bid()
    scenes.append(Scene("challenge", tab.address, table=True))
    tab.go(challenge("daily"))
    tab.play_out()
    today = TODAY.isoformat()
    tab.go(f"compare/{today}")
    tab.click("Replay theirs")
    scenes.append(Scene("their-replay", tab.address, table=True))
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
        Scene("lesson-reveal", "lesson", (*LESSON, "Liar!"), table=True, shows=".showdown"),
        Scene("cup", "cup", ("Roll",)),
        Scene("cup-lifted", "cup", ("Lift", "4s"), shows=".counting"),
        Scene("refused", "challenge/v1/oops"),
        *(Scene(name, name) for name in ("help", "table", "stats", "calendar", "settings", "open")),
        Scene("backup", "backup", ("Copy",)),
        Scene("menu", ""),
        Scene("discard", "", ("Give up",)),
    ]
    return tab.storage, scenes


def live_pages():
    """Each screen of a live table: its name, its markup, and whether it must fit unscrolled."""

    def page(name, tab, table=False):
        return f"live-{name}", "".join(map(html, tab.page.children)), table

    party = Party()
    yield page("door", party.tab("live"))
    party.tabs.clear()
    host, guest = party.host("Margaret"), party.guest(LONG_NAMES[1])
    party.guest("Ann")
    host.choose("dice=2")
    party.press(host, "Add Hard")
    yield page("host", host)
    yield page("guest", guest)
    guest.carrier.cut()
    party.press(host, "Start")
    yield page("starting", host)
    guest.carrier.mend()
    party.wait(5)
    party.step()
    yield page("turn", party.mover, table=True)
    party.wait(61)
    waiting = next(tab for tab in party.tabs if tab.control("Go on without"))
    yield page("overdue", waiting)
    party.press(waiting, "Go on without")
    yield page("vote", waiting)
    party.press(waiting, "Not now", "Remarks")
    yield page("talk", waiting)
    party.press(waiting, "Close")
    party.until(lambda: host.phase == "reveal")
    yield page("reveal", host, table=True)
    party.play_out()
    yield page("end", guest)
    party.press(guest, "Replay", "Fair?")
    yield page("proof", guest)
