"""Starting a group, and joining one. Nothing connects until the button is pressed."""

from __future__ import annotations

from datetime import date
from typing import TypedDict

from liarsdice.features.league import SECRET
from liarsdice.features.league.charter import Charter
from liarsdice.features.league.group import Group
from liarsdice.features.league.invitation import Invitation, derived
from liarsdice.features.league.lines import Member
from liarsdice.features.league.memberships import MAX_GROUPS, Groups, Membership
from liarsdice.features.league.results import League
from liarsdice.features.league.standings import first_of, monday_of
from liarsdice.games import MAX_NAME_LENGTH, visible_name
from liarsdice.relay.client import Client
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.identity import person_id, player_name
from liarsdice.ui.messages import Command, Focus, Rename
from liarsdice.ui.name_box import NameBox, NameFields
from liarsdice.ui.own_ids import own_ids
from liarsdice.ui.relaying import relay_client
from liarsdice.ui.screen import Elsewhere, Handlers, Screen
from liarsdice.ui.words import Say, Text, say


class RelayFields(TypedDict):
    """For `league/relays.html`."""

    relays_on: bool
    about_relays: Say


class NamingFields(TypedDict):
    group: str
    longest: int


class DoorFields(NameFields):
    headline: Text
    pitch: Say
    naming: NamingFields | None
    relays: RelayFields | None
    enter: Say
    busy: bool
    status: Text


def relay_fields(on: bool) -> RelayFields:
    return {"relays_on": on, "about_relays": say.league.about_relays(state="on" if on else "off")}


class _Door(Screen):
    def __init__(self, context: Context, can_relay: bool) -> None:
        super().__init__(context)
        self._groups, self._name = context.store.part(Groups), NameBox(context)
        if len(self._groups.all()) >= MAX_GROUPS:
            raise RefusedError(say.league.refused_many(n=MAX_GROUPS))
        self._can_relay = self._relays = can_relay and bool(context.device.relays)
        self._status: Text = ""

    def handlers(self) -> Handlers:
        return {
            **self._name.handlers(),
            "group": lambda _: None,
            "relays": lambda _: setattr(self, "_relays", not self._relays),
            "enter": lambda _: self._enter(),
        }

    def _enter(self) -> None:
        raise NotImplementedError

    def _is_named(self) -> bool:
        if not player_name(self.context):
            self._status = say.league.door_name_first()
            self.context.do(Focus("your-name"))
        return bool(player_name(self.context))

    def _signing_secret(self, group_secret: str) -> str:
        """The same on every device that a backup has reached, and after leaving and returning."""
        store = self.context.store
        if not store.setting(SECRET):
            store.set_setting(SECRET, "".join(self.context.device.token() for _ in range(4)))
        return derived("member", f"{store.setting(SECRET)}/{group_secret}")

    def _go_in(self, membership: Membership) -> None:
        person_id(self.context)
        self._groups.join(membership)
        address = f"group/{membership.invitation.id}"
        self.context.do(Command.PERSIST, Rename(address))
        self.give_way(Elsewhere(self.context, address))

    def _fields(self, headline: Text, pitch: Say, enter: Say) -> DoorFields:
        return {
            **self._name.fields(),
            "headline": headline,
            "pitch": pitch,
            "naming": None,
            "relays": relay_fields(self._relays) if self._can_relay else None,
            "enter": enter,
            "busy": False,
            "status": self._status,
        }


class JoinScreen(_Door):
    template = "league/door"

    def __init__(self, context: Context, invitation: Invitation) -> None:
        super().__init__(context, can_relay=bool(invitation.founder))
        self._invitation = invitation

    def title(self) -> Say:
        return say.league.door_invited()

    def _enter(self) -> None:
        if self._is_named():
            invitation, today = self._invitation, self.context.today()
            # Earlier dailies would change a week or a month that is over.
            since = max(monday_of(today), first_of(today), invitation.first_day)
            secret, charter = self._signing_secret(invitation.secret), Charter(0, invitation.name)
            self._go_in(Membership(invitation, secret, since, self._relays, charter))

    def fields(self) -> DoorFields:
        return self._fields(self._invitation.name, say.league.door_pitch(), say.league.door_join())


class StartScreen(_Door):
    """A group that is made `from_league` takes over all of that."""

    template = "league/door"

    def __init__(self, context: Context, from_league: bool) -> None:
        super().__init__(context, can_relay=True)
        self._from_league, self._group = from_league, ""
        self._secret = context.device.token() + context.device.token()
        self._client: Client | None = None
        """Once it has been asked for the founder's key, which the link depends on."""
        self._first_day: date | None = None
        self._starting = False

    def title(self) -> Say:
        return say.league.door_share() if self._from_league else say.league.door_new()

    def handlers(self) -> Handlers:
        return {**super().handlers(), "group": lambda typed: setattr(self, "_group", typed)}

    def _enter(self) -> None:
        context = self.context
        if not visible_name(self._group):
            self._status = say.league.door_group_first()
            context.do(Focus("group-name"))
        elif self._is_named():
            self._status, self._starting = "", True
            if self._relays:
                self._client = relay_client(context)
                self._client.wake()
            league = League(Group(context.store), context.today(), context.device.clock.now())
            self.later.hurry(
                league.load(None if self._from_league else ()), lambda _: self._dated(league)
            )

    def _dated(self, league: League) -> None:
        self._first_day = league.standings.first_day if league.standings.rows else league.today
        self.refresh()

    def refresh(self) -> None:
        name = visible_name(self._group)
        if not (self._starting and self._first_day and name) or self.successor:
            return
        secret, key = self._signing_secret(self._secret), ""
        if self._client and self._relays:
            if self._client.unavailable:
                self._status, self._starting = say.ui.fetching_failed(), False
                return
            if not (key := self._client.public_key(bytes.fromhex(secret)) or ""):
                return
        invitation = Invitation.new(self._secret, key, self._first_day, name)
        charter = Charter(0, name).with_rulings(*self._rulings())
        head = invitation, secret, self._first_day, bool(key), charter
        self._go_in(Membership(*head, founder=True, league=self._from_league, public_key=key))

    def _rulings(self) -> list[Member]:
        """What the player decided in the league now holds for everybody."""
        if not self._from_league:
            return []
        me, league = person_id(self.context), Group(self.context.store).senders
        own = [Member(person, same_as=me) for person in own_ids(self.context.store)[1:]]
        kept = (it for it in league.all.values() if not (it.apart or league.hidden(it.person)))
        return [*kept, *own]

    def fields(self) -> DoorFields:
        pitch = say.league.door_league() if self._from_league else say.league.empty_text()
        return {
            **self._fields(say.league.empty_title(), pitch, say.league.door_start()),
            "naming": {"group": self._group, "longest": MAX_NAME_LENGTH},
            "busy": self._starting,
        }
