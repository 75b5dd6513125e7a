"""Keeping each group that uses relays up to date, behind whatever screen is showing."""

from __future__ import annotations

from contextlib import suppress
from datetime import date, timedelta

from liarsdice.features.league.charter import write_charter
from liarsdice.features.league.figures import keep_figures, replayed
from liarsdice.features.league.incoming import Intake, as_event, read_event
from liarsdice.features.league.memberships import Carriage, Groups, Membership, key_of
from liarsdice.features.league.outgoing import Outgoing
from liarsdice.features.league.public.joined import JoinedGroup
from liarsdice.features.league.results import stamp
from liarsdice.features.league.sheets import Sheet, key_id
from liarsdice.features.league.signed import CHARTER, PORTRAIT, TABLE, VERSION, Signed
from liarsdice.games import Kind
from liarsdice.relay.channel import Channel, Event, Status
from liarsdice.store.history import month_of
from liarsdice.ui.context import Context
from liarsdice.ui.identity import player_name
from liarsdice.ui.relaying import relay_client
from liarsdice.ui.scheduler import Job

_MARGIN_DAYS = 4
"""A visit asks first for what is dated since this long before the last full fetch."""
_REST_MS = 2_000
_EVENTS_A_STEP = 10
_TROUBLE: dict[Status, Carriage] = {
    Status.UNAVAILABLE: "offline",
    Status.OFFLINE: "offline",
    Status.REFUSED: "refused",
}


class Sync:
    """The app calls it with the address, whenever the player may have changed something."""

    def __init__(self, context: Context) -> None:
        self._context, self._groups = context, context.store.part(Groups)
        self._couriers: dict[tuple[str, str], Courier] = {}
        self._address = ""
        self._stamp: object = None

    def __call__(self, address: str) -> None:
        context = self._context
        if self._stamp != (now := (stamp(context.store), context.today(), context.portrait)):
            self._stamp = now
            joined = self._groups.all().items() if context.device.relays else ()
            wanted = {(id_, it.secret): it for id_, it in joined if it.relays}
            for name in self._couriers.keys() - wanted:
                self._couriers.pop(name).close()
            for name, membership in wanted.items():
                if name not in self._couriers:
                    self._couriers[name] = Courier(context, membership)
                self._couriers[name].work()
        if self._address != address and address != "live":
            calling, self._groups.calling = self._groups.calling, ""
            for (id_, _), courier in self._couriers.items():
                if id_ == calling and address.startswith("live/"):
                    courier.call_to(address)
        self._address = address


class Courier:
    """One group's channel. Storage is the truth: it sends what that has and relays lack."""

    def __init__(self, context: Context, membership: Membership) -> None:
        self._context, self._groups = context, context.store.part(Groups)
        self._membership, self._id = membership, membership.invitation.id
        self._in_full = membership.fetched != context.today()
        """Whether everything is still to be fetched today, to find what relays have lost."""
        fetched = min(membership.fetched, context.today()) - date(1970, 1, 1)
        self._channel = self._open(max(fetched.days - _MARGIN_DAYS, 0) * 86_400)
        self._arrived: list[Event] = []
        self._own: dict[str, list[Sheet]] = {}
        """By slot, the player's sheets that relays gave, as a later one may lack some games."""
        self._portrait: str | None = None
        self._state: object = None
        self._due = self._running = self._closed = self._offered = self._caught_up = False
        self._groups.carriage[self._id] = "looking"

    def _open(self, since: int) -> Channel:
        invitation, secret = self._membership.invitation, bytes.fromhex(self._membership.secret)
        client = relay_client(self._context)
        return client.open(invitation.topic, invitation.key, secret, self._hear, since)

    def close(self) -> None:
        self._closed = True
        relay_client(self._context).close(self._channel)
        self._groups.carriage.pop(self._id, None)

    def call_to(self, address: str) -> None:
        """Tell the group of a live table."""
        self._channel.put(TABLE, (VERSION + address).encode())

    def work(self) -> None:
        """Look at storage again, soon."""
        self._due = True
        if not self._running:
            self._running = True
            self._context.later.run(self._working())

    def _hear(self, events: list[Event]) -> None:
        channel = self._channel
        self._arrived += events
        state = channel.public_key, channel.caught_up, channel.heard_all, self._can_widen
        if events or state != self._state:
            self._state = state
            self.work()
        self._report()

    def _report(self) -> None:
        channel = self._channel
        self._caught_up |= channel.caught_up
        usual: Carriage = "sending" if channel.unsent else "done"
        self._groups.carriage[self._id] = _TROUBLE.get(
            channel.status, usual if self._caught_up else "looking"
        )

    def _working(self) -> Job[None]:
        while self._due and not self._closed:
            self._due = False
            for step in self._round():
                yield step
                if self._closed or self._id not in self._groups.all():
                    break
        self._running = False

    def _group(self) -> JoinedGroup:
        return JoinedGroup(self._context.store, self._groups.all()[self._id])

    def _round(self) -> Job[None]:
        yield 0.0
        if not (key := self._channel.public_key):
            return
        self._groups.change(self._id, lambda it: it._replace(public_key=key))
        yield from self._groups.reading(self._id)
        caught_up = self._channel.caught_up
        yield from self._take()
        group = self._resume_founding(self._group(), key)
        yield from self._offer(group)
        if caught_up and not group.removed:
            yield from self._tell(group, key)
        self._report()
        yield from self._place(group)
        if self._in_full:
            self._context.later.after(_REST_MS, self._fetch_the_rest)

    @property
    def _can_widen(self) -> bool:
        """Closing a channel would drop what it has not yet sent."""
        return self._in_full and not self._channel.unsent

    def _fetch_the_rest(self) -> None:
        """Checking a year's signatures takes seconds, so it waits until the news is drawn."""
        if self._closed or self._running or not (self._channel.heard_all and self._can_widen):
            return  # Another round will follow, if there is cause.
        if (recent := self._channel).since:
            self._channel, self._offered = self._open(0), False
            relay_client(self._context).close(recent)
        else:
            self._in_full, today = False, self._context.today()
            self._groups.change(self._id, lambda it: it._replace(fetched=today))

    def _take(self) -> Job[None]:
        events, self._arrived = self._arrived, []
        pages: dict[str, list[Signed]] = {}
        for number, event in enumerate(events, start=1):
            if signed := read_event(event):
                pages.setdefault(signed.page, []).append(signed)
                if event.author == self._channel.public_key and isinstance(signed.content, Sheet):
                    self._own.setdefault(signed.slot, []).append(signed.content)
            if number % _EVENTS_A_STEP == 0:
                yield 0.0
        intake = None
        for page in sorted(pages, reverse=True):  # The charter, and then the latest month.
            intake = intake or Intake(self._group(), self._context.today())
            self._channel.keep([as_event(it) for it in intake.take(page, pages[page])])
            intake = None if page == "notes" else intake
            yield 0.0

    def _resume_founding(self, group: JoinedGroup, key: str) -> JoinedGroup:
        """A founder who left and came back waits for their charter, so as not to replace it."""
        charter = group.signed_charter
        if group.can_edit or not (charter and group.membership.invitation.founded_by(key)):
            return group
        self._groups.change(self._id, lambda it: it._replace(founder=True, charter=charter))
        return self._group()

    def _offer(self, group: JoinedGroup) -> Job[None]:
        """Have relays hold all that this phone does, once it has dropped the removed."""
        gone = {key for key in group.cards if group.is_removed(key)} - {group.who}
        for page in ["notes", *reversed(self._groups.months(self._id))]:
            if gone:
                self._groups.signed.change(
                    key_of(self._id, page),
                    lambda old: (it for it in old if key_id(it.author) not in gone),
                )
            if not self._offered:
                lasting = (it for it in self._groups.page(self._id, page) if it.slot != TABLE)
                self._channel.keep(list(map(as_event, lasting)))
                yield 0.0
        self._offered = True

    def _tell(self, group: JoinedGroup, key: str) -> Job[None]:
        context, name = self._context, player_name(self._context)
        this_month, card = month_of(max(context.today(), group.first_day)), group.person + name
        played = (
            it for it in group.store.history.months(Kind.DAILY) if it >= month_of(group.since)
        )
        for month in sorted({this_month, *played, *group.months()}, reverse=True):
            own = (it for it in self._groups.page(self._id, month) if it.author == key)
            said = {it.slot: it.content for it in own if isinstance(it.content, Sheet)}
            standing = [said.pop(month)] if month in said else []
            told = any(sheet.runs[0].person + sheet.runs[0].name == card for sheet in standing)
            if told and month == this_month:
                self._groups.change(self._id, lambda it: it._replace(told=card))
            introduce = month == this_month and not told and group.membership.told != card
            outgoing = Outgoing(group, name, context.today())
            yield from outgoing.add_own(month, standing + self._own.get(month, []), introduce)
            outgoing.add_heard(month, said)
            for slot, text in outgoing.texts.items():
                self._channel.put(slot, text.encode())
            yield 0.0
        self._tell_portrait(group, key)
        if group.can_edit:
            self._tell_charter(self._group())

    def _tell_portrait(self, group: JoinedGroup, key: str) -> None:
        """Once a visit, or two of the player's devices could correct each other for ever."""
        own = (it.content for it in group.notes if (it.author, it.slot) == (key, PORTRAIT))
        chosen = self._context.portrait
        if chosen not in (next(own, ""), self._portrait):
            self._channel.put(PORTRAIT, (VERSION + chosen).encode())
        self._portrait = chosen

    def _tell_charter(self, group: JoinedGroup) -> None:
        """Once the founder has seen a member, no later claim can move their row."""
        charter = group.charter
        if unruled := group.unruled():
            group.amend(charter := charter.with_rulings(*unruled))
        if charter != group.signed_charter:
            with suppress(ValueError):  # Several hundred rulings are more than an event holds.
                self._channel.put(CHARTER, (VERSION + write_charter(charter)).encode())

    def _place(self, group: JoinedGroup) -> Job[None]:
        """The home and the daily tell of the latest places, without opening the group."""
        today = self._context.today()
        for day in (today, today - timedelta(1)):
            entries = group.month(month_of(day)).get(day, ())
            if unplaced := {entry.moves for entry in entries if not entry.place}:
                for moves in sorted(unplaced):
                    if moves not in group.links.noted(day):  # An open screen is at work too.
                        yield from replayed(group.store, day, moves)
                keep_figures(group.store, day)
