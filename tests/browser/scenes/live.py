"""A live table's screens, drawn without a browser or a relay."""

from liarsdice.ui.nodes import html
from tests.browser.scenes.scene import LONG_NAMES
from tests.ui.party import Party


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
    party.press(host, "Add Hard", "Remove Ann")
    yield page("remove", host)
    party.press(host, "Not now")
    yield page("host", host)
    yield page("guest", guest)
    screen = party.tab(party.link)
    party.press(screen, "Just watch")
    yield page("television-lobby", screen)
    guest.carrier.cut()
    party.press(host, "Start")
    yield page("starting", host)
    guest.carrier.mend()
    party.wait(5)
    party.step()
    party.until(lambda: any(tab.phase == "your-turn" for tab in party.tabs))
    yield page("turn", party.mover, table=True)
    party.wait(11)
    yield page("slow", next(tab for tab in party.tabs if tab.phase == "waiting"), table=True)
    party.wait(50)
    waiting = next(tab for tab in party.tabs if tab.control("Go on without"))
    yield page("overdue", waiting, table=True)
    party.press(waiting, "Go on without")
    yield page("vote", waiting)
    party.press(waiting, "Not now", "Say something")
    yield page("talk", waiting)
    party.press(waiting, "Close", "Settings, or leave")
    yield page("options", waiting)
    party.press(waiting, "Close")
    yield page("watching", party.guest("Late"), table=True)
    party.until(lambda: host.phase == "reveal")
    yield page("reveal", host, table=True)
    yield page("television-reveal", screen, table=True)
    party.play_out()
    yield page("television-end", screen)
    yield page("end", guest)
    party.press(guest, "Replay", "Fair?")
    yield page("proof", guest)
    party = Party()
    party.started(*LONG_NAMES[:3])
    yield page("invited", party.tab(party.link))
    party.close(party.mover)
    party.wait(61)
    yield page("long-wait", party.tabs[0], table=True)
    party.press(party.tabs[0], "End the game", "Yes, end it")
    yield page("unfinished", party.tabs[0])
