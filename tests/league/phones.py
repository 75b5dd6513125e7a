"""Members of groups, each with a phone, over fake relays."""

from datetime import timedelta

from liarsdice.games import Kind, Result
from liarsdice.play import daily_game
from liarsdice.ui.identity import daily_address
from liarsdice.ui.messages import Copy, Refresh
from tests.league.friends import rash, winning
from tests.ui.driver import TODAY, FakeClock, Tab
from tests.ui.relays import Relays


class World:
    """`now` is in seconds since 1970. Each phone's date follows from its zone."""

    def __init__(self, day=TODAY):
        self.now = FakeClock(day).now() + 9 * 3600
        self.relays = Relays(["wss://a", "wss://b"], lambda: self.now)
        self.phones = []

    def settle(self):
        """Let the open pages talk until they are quiet, and others' events be passed on."""
        for ms in (300, 2100, 2100, 100):
            while True:
                for phone in self.phones:
                    phone.tab.wait(ms)
                ms = 0
                if not self.relays.flush():
                    break

    def pass_days(self, days):
        self.now += days * 86_400

    def empty_relays(self):
        for name in self.relays.names:
            self.relays[name].events.clear()


class Clock(FakeClock):
    def __init__(self, world, hours):
        self.world, self.hours = world, hours

    def now(self):
        return self.world.now

    def today(self):
        return TODAY + timedelta(seconds=self.world.now + 3600 * self.hours - FakeClock().now())


class Phone:
    def __init__(self, world, name, hours=0, storage=None):
        self.world, self.name, self.clock = world, name, Clock(world, hours)
        self.tab, self.storage = None, storage

    def open(self, address="", offline=False):
        self.close()
        self.tab = Tab(address, self.storage, self.clock, False, relays=self.world.relays)
        self.storage = self.tab.storage
        if offline:
            self.tab.carrier.cut()
        self.world.phones.append(self)
        self.world.settle()
        return self

    def close(self):
        if self in self.world.phones:
            self.world.phones.remove(self)
            self.tab.carrier.detach()
        return self

    def go(self, address):
        self.tab.go(address)
        self.world.settle()
        return self

    def click(self, *control):
        self.tab.click(*control)
        self.world.settle()
        return self

    def start(self, group="Office", relays=True, button="Start a group"):
        """Returns the link."""
        self.open("league").click(button).tab.choose(group, "Group name")
        self._enter("Start", relays)
        if not self.tab.find(id="group-link"):
            self.click("Invite")
        return self.tab.text(id="group-link").partition("#")[2]

    def join(self, link, relays=True):
        return self.open(link)._enter("Join", relays)

    def _enter(self, button, relays):
        self.tab.choose(self.name, "Your name")
        if not relays and self.tab.control("Use relays"):
            self.click("Use relays")
        self.home = self.click(button).tab.address
        return self

    def play(self, whim="", ago=0):
        """Finish a daily, which is won if the whim is `wins`. Returns its link."""
        day = self.clock.today() - timedelta(ago)
        record = winning(day) if whim == "wins" else rash(day, whim)
        head = str(day), Kind.LATE if ago else Kind.DAILY, day, record.rules
        result = Result(*head, daily_game(day).players, record.end().table.places[0], record=record)
        result = self.tab.store.finish(result)
        link = daily_address(self.tab._app.context, result).partition("#")[2]
        self.tab.send(Refresh())
        self.world.settle()
        return link

    def points(self, period="week"):
        """Each row's name and points, in order."""
        self.go(f"{self.home}/{period}")
        assert self.tab.phase == "page"
        rows = (node for node in self.tab.find() if "data-member" in node.attributes)
        return [
            (row.children[0].children[1].children[0].removesuffix(" (you)"), int(points))
            for row in rows
            for points in [row.attributes["data-points"]]
        ]

    def member(self, name):
        """Go to that friend's page."""
        return self.go(self.home).click(name)

    def copied(self):
        self.click("Copy the table")
        return [effect.text for effect in self.tab.effects if isinstance(effect, Copy)][-1]
