"""Games on one device, at every size of table."""

from liarsdice.games import Player
from tests.browser.scenes.scene import LONG_NAMES, Scene

MEDIUM = Player("medium-1")
NAMES = ("Marta", "Mohammed", "Margaret", "Jonathan", "Gabriela", "Benjamin")


def scenes(tab):
    def table(rules, *players):
        return tab.sit(rules, *players).address

    tab.setting("tips=off")
    tab.setting("coach=on")
    for seats in (2, 3, 4, 6):
        address = table(
            "spot-on" if seats % 3 == 0 else "wild-ones", Player(), *[MEDIUM] * (seats - 1)
        )
        tab.to_a_bid()
        yield (Scene(f"turn-{seats}", address, table=True))
        if seats > 3:
            yield (Scene(f"hint-{seats}", address, ("Hint",), table=True, shows=".coach"))
        address = table("wild-ones", Player(), *[MEDIUM] * (seats - 1))
        tab.play_until("reveal")
        yield (Scene(f"reveal-{seats}", address, table=True))

    address = table("dudo+dice=2+anyone-calls=yes", Player(), *[MEDIUM] * 4)
    while not (tab.phase == "your-turn" and tab.match.now.palifico and tab.match.now.bids):
        tab.step()
    yield (Scene("palifico", address, ("Hint",), table=True, shows=".hint"))
    address = table("dudo+dice=2", Player(), *[MEDIUM] * 4)
    while not (tab.phase == "your-turn" and tab.match.now.palifico):
        tab.step()
    tab.play_until("reveal")
    yield (Scene("palifico-reveal", address, table=True))

    for kind, names in ("names", NAMES), ("long-names", [*LONG_NAMES, "Marta", "🇧🇷 Bia", "Ann"]):
        people = [Player(name=name) for name in names]
        address = table("spot-on+anyone-calls=yes", *people)
        tab.play_until("your-turn").step()
        yield (Scene(f"{kind}-asked", address, table=True))
        address = table("wild-ones", *people)
        while len(tab.match.now.bids) < 3:
            tab.step()
        yield (Scene(f"{kind}-turn", address, ("Show",), table=True, shows=".faces"))
        address = table("dudo", *people)
        tab.play_until("your-turn").step()
        tab.play_until("your-turn").click("Liar!")
        yield (Scene(f"{kind}-reveal", address, table=True))
        address = table("wild-ones+dice=1", *people)
        tab.play_out()
        yield (Scene(f"{kind}-result", f"game/{address[5:]}"))

    friends = Player(name=LONG_NAMES[1]), Player(name="ليلى"), Player(name="美咲"), MEDIUM
    yield (Scene("handover", table("dudo", *friends), table=True))
    yield (Scene("friends", tab.address, ("Show",), table=True, shows=".faces"))
    address = table("pub+dice=1", *friends)
    tab.play_out()
    yield (Scene("friends-result", f"game/{address[5:]}"))
