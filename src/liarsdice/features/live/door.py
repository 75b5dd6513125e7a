"""The way into a live table. Nothing connects until its button is pressed."""

from __future__ import annotations

from liarsdice.features.league.public.groups import group_at
from liarsdice.features.live.protocol import Invite, InviteFault
from liarsdice.features.live.public.rooms import Rooms
from liarsdice.features.live.public.saved import RoomSummary, SavedRoom
from liarsdice.features.live.stages import screen_for
from liarsdice.features.live.visit import Visit
from liarsdice.relay.client import Client
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.messages import Rename
from liarsdice.ui.name_box import NameBox, NameFields
from liarsdice.ui.relaying import relay_client
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.words import Say, say


class DoorFields(NameFields):
    about: Say
    enter: Say
    invited: bool
    busy: bool
    status: Say | str
    through: Say
    relays: list[str]


class DoorScreen(Screen):
    """With no `invite`, it opens a new table."""

    template = "live/door"
    stays_at_table = True

    def __init__(self, context: Context, invite: Invite | None) -> None:
        super().__init__(context)
        self._invite = invite
        self._group = group_at(context, str(invite or ""))
        self._name = NameBox(context)
        self._secret = _secret(context)
        self._client: Client | None = None
        """Once it has been asked for the host's key, which the link depends on."""

    def title(self) -> Say:
        return say.ui.live_title()

    def enter(self) -> None:
        self.context.stay(None)

    def handlers(self) -> Handlers:
        return {
            **self._name.handlers(),
            "enter": lambda _: self._enter(),
            "watch": lambda _: self._enter(watching=True),
        }

    def _enter(self, watching: bool = False) -> None:
        if self._invite:
            self._sit_down(self._invite, watching)
        else:
            self._client = relay_client(self.context)
            self._client.wake()
            self.refresh()

    def refresh(self) -> None:
        if self._client and (key := self._client.public_key(bytes.fromhex(self._secret))):
            self._sit_down(Invite.new(key, _secret(self.context)))
        elif self._invite and self.context.store.part(Rooms).load(str(self._invite)):
            self._sit_down(self._invite)  # Another tab has joined.

    def _sit_down(self, invite: Invite, watching: bool = False) -> None:
        context, guest = self.context, self._invite is not None
        context.store.part(Rooms).tidy()
        now = int(context.device.clock.now())
        summary = RoomSummary(changed_at=now, watching=watching, onlooker=guest)
        new = SavedRoom(str(invite), self._secret, _secret(context), (), summary)
        context.do(Rename(new.invite))
        self.give_way(_resume(context, context.store.part(Rooms).create(new), invite))

    def _about(self) -> Say:
        if self._group:
            told = say.live.about_joining_group if self._invite else say.live.about_opening_group
            return told(group=self._group)
        return say.live.about_joining() if self._invite else say.live.about_opening()

    def fields(self) -> DoorFields:
        failed = bool(self._client and self._client.unavailable)
        relays = self.context.device.relays
        return {
            "about": self._about(),
            **self._name.fields(),
            "enter": say.live.join() if self._invite else say.live.open(),
            "invited": self._invite is not None,
            "busy": bool(self._client) and not failed,
            "status": say.live.status_unavailable() if failed else "",
            "through": say.live.relays(n=len(relays)),
            "relays": [url.partition("://")[2] for url in relays],
        }


def _secret(context: Context) -> str:
    """256 random bits, as hex."""
    return "".join(context.device.token() for _ in range(4))


def _resume(context: Context, saved: SavedRoom, invite: Invite) -> Screen:
    visit = context.visit
    if not (isinstance(visit, Visit) and visit.address == saved.invite):
        context.stay(None)
        context.stay(visit := Visit(context, saved, invite))
    return screen_for(context, visit)


def open_live(context: Context, text: str) -> Screen:
    """`#live`, or a table's link."""
    if not text:
        return DoorScreen(context, None)
    invite = Invite.read(f"live/{text}")
    if isinstance(invite, InviteFault):
        raise RefusedError(say.ui.link_refused(cause=invite.value))
    saved = context.store.part(Rooms).load(str(invite))
    return _resume(context, saved, invite) if saved else DoorScreen(context, invite)
