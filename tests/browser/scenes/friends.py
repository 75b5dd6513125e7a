"""What friends send."""

from liarsdice.features.league.invitation import Invitation
from liarsdice.features.league.public.friends import row_word
from liarsdice.formats.daily_link import write_daily_link
from liarsdice.ui.identity import player_name
from tests.browser.scenes.scene import LONG_NAMES, Scene
from tests.league.friends import link, paste
from tests.ui.driver import TODAY


def scenes(tab):
    tab.go(f"compare/{TODAY}")
    tab.click("Replay theirs")
    yield Scene("their-replay", tab.address, table=True)
    yield Scene("compare", f"compare/{TODAY}")
    friends = [
        link(name, ago, f"{n:05}", hints=n)
        for n, name in enumerate(("Ann", *LONG_NAMES))
        for ago in (0, 7)
    ]
    paste(tab, *friends, link("Bo", wins=True, late=True), link("Ann", 1), link("Gone"))
    tab.click("Gone")
    tab.click("Remove")
    tab.click("Yes")
    yield Scene("league", "league", ("Copy",))
    yield Scene("league-week", "league/week")
    yield Scene("league-all", "league/all")
    yield Scene("group-new", "group/new")
    yield Scene("group-join", str(Invitation.new("0" * 32, "key", TODAY, LONG_NAMES[1])))
    tab.go("group/new")
    tab.choose(LONG_NAMES[1], "Group name")
    tab.choose(player_name(tab._app.context) or "Ann", "Your name")
    tab.click("Start")
    yield Scene("group", tab.address)
    yield Scene("group-about", f"{tab.address}/about")
    yield Scene("league-member", f"league/member/{row_word('00001')}")
    yield Scene("league-removing", f"league/member/{row_word('00001')}", ("Remove",))
    yield Scene("league-compare", write_daily_link(friends[2]))
    yield Scene("league-early", write_daily_link(link("Ann", -1)))
    yield Scene("refused", "challenge/v1/oops")
    yield Scene("open", "open")
    yield Scene("backup", "backup", ("Copy",))
