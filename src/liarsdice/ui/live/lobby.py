"""Before a live game: the link, who has joined, and the host's choices."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypedDict

from liarsdice.bots import LEVELS
from liarsdice.live import Member, Room, Settings
from liarsdice.rules import MAX_SEATS, MIN_SEATS, PRESETS
from liarsdice.ui.choices import ChoiceFields, choices
from liarsdice.ui.context import Context
from liarsdice.ui.house_rules import option_fields
from liarsdice.ui.live.absence import ConfirmFields
from liarsdice.ui.live.identity import identity
from liarsdice.ui.live.status import trouble
from liarsdice.ui.live.terms import TermFields, term_fields
from liarsdice.ui.live.visit import PATIENCE_SECONDS, Visit
from liarsdice.ui.messages import Focus, Key, Reply
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.sharing import ShareFields, Sharer
from liarsdice.ui.table.cast import BadgeFields, Cast, level_name
from liarsdice.ui.tabs import TabFields, preset_tabs
from liarsdice.ui.words import Say

_CLOSING: ConfirmFields = {
    "question": Say("live.close-question"),
    "consequence": [Say("live.close-consequence")],
    "yes": Say("live.close-yes"),
    "not_yet": False,
}


class MemberFields(BadgeFields):
    id: str
    notes: list[Say]
    rename: Say | None
    remove: Say | None


class LevelFields(TypedDict):
    level: str
    label: Say
    add: Say


class QrFields(TypedDict):
    path: str
    size: int


class HostFields(TypedDict):
    presets: list[TabFields]
    levels: list[LevelFields]
    groups: list[ChoiceFields]
    full: bool
    too_few: bool


class LobbyFields(ShareFields):
    qr: QrFields | None
    members: list[MemberFields]
    roster: str
    terms: list[TermFields]
    help: str
    patience: Say
    news: Say
    host: HostFields | None
    may_join: bool
    leave: Say | None
    confirm: ConfirmFields | None


class LobbyScreen(Screen):
    template = "live/lobby"
    stays_at_table = True

    def __init__(
        self, context: Context, visit: Visit, room: Room, move_on: Callable[[Screen], bool]
    ) -> None:
        super().__init__(context)
        self._visit, self._room, self._move_on = visit, room, move_on
        self._sharer = Sharer(context, self.later, "table-link")
        self._link = f"{context.device.web_page}#{visit.address}"
        self._seated = 0
        self._closing = False

    def title(self) -> Say:
        return Say("live.title")

    def enter(self) -> None:
        self._visit.connection.qr(self._link)
        self._seated = len(self._room.members)
        # Only on entering, or two devices with one seat and two names would never stop.
        if self._ready():
            self._visit.do(self._join)

    def refresh(self) -> None:
        if not self._move_on(self) and len(self._room.members) != self._seated:
            self._seated = len(self._room.members)
            self.context.announce(Say("live.seated", n=self._seated))

    def reply(self, reply: Reply) -> None:
        self._sharer.reply(reply)

    def handlers(self) -> Handlers:
        return {
            "share": lambda _: self._sharer.share(self._link),
            "copy": lambda _: self._sharer.copy(self._link),
            "preset": lambda name: self._configure(self._settings._replace(rules=PRESETS[name])),
            "choose": self._choose,
            "add": lambda level: self._do(lambda room: room.add_computer(level)),
            "remove": lambda member: self._do(lambda room: room.remove(member)),
            "start": lambda _: self._do(Room.start),
            "join": lambda _: self._do(self._join),
            "leave": lambda _: self._leave(),
            "confirm": lambda _: self._do(Room.leave),
            "close": lambda _: self._stay(),
        }

    def key(self, key: Key) -> bool:
        if dismissed := self._closing and key.key == "Escape":
            self._stay()
        return dismissed

    def _ready(self) -> bool:
        return any(member.me and member.ready for member in self._room.members)

    def _join(self, room: Room) -> list[bytes]:
        return room.join(*identity(self.context))

    def _leave(self) -> None:
        """A guest can come back, but a closed table stays closed, so its host is asked first."""
        if self._room.hosting:
            self._closing = True
        else:
            self._do(Room.leave)

    def _stay(self) -> None:
        self._closing = False
        self.context.do(Focus("leave"))

    @property
    def _settings(self) -> Settings:
        assert self._room.settings
        return self._room.settings

    def _do(self, command: Callable[[Room], list[bytes]]) -> None:
        self._visit.do(command)
        self.refresh()

    def _configure(self, settings: Settings) -> None:
        self._do(lambda room: room.configure(settings))

    def _choose(self, choice: str) -> None:
        (option, _, value), settings = choice.partition("="), self._settings
        if option == "hints":
            self._configure(settings._replace(hints=value == "on"))
        elif settings.rules.allows(option, value, MAX_SEATS):
            self._configure(settings._replace(rules=settings.rules.changed({option: value})))

    def fields(self) -> LobbyFields:
        room, connection, settings = self._room, self._visit.connection, self._settings
        members = room.members
        portraits = tuple(member.portrait for member in members)
        cast = Cast(tuple(m.player for m in members), self.context.words, None, portraits)
        path = connection.qr_path
        return {
            **self._sharer.fields(self._link),
            "qr": {"path": path, "size": connection.qr_size} if path else None,
            "members": [self._member(member, cast, seat) for seat, member in enumerate(members)],
            "roster": ",".join(member.id for member in members),
            "terms": term_fields(settings),
            "help": f"help/{settings.rules.stored_spelling()}",
            "patience": Say("live.patience", seconds=PATIENCE_SECONDS),
            "news": trouble(self._visit) or self._news(members, cast),
            "host": self._host_fields(members) if room.hosting else None,
            "may_join": not self._ready(),
            "leave": Say("live.close" if room.hosting else "live.leave") if room.joined else None,
            "confirm": _CLOSING if self._closing else None,
        }

    def _news(self, members: tuple[Member, ...], cast: Cast) -> Say:
        if not self._room.joined:
            return Say("live.news.unseated")
        if not self._room.hosting:
            return Say("live.news.guest", name=cast.name(0))
        enough = sum(member.ready for member in members) >= MIN_SEATS
        if not all(member.ready for member in members):
            return Say("live.news.unready")
        return Say("live.news.ready" if enough else "live.news.alone")

    def _member(self, member: Member, cast: Cast, seat: int) -> MemberFields:
        notes = [Say("live.member.you")] * member.me + [Say("live.member.host")] * member.host
        if member.player.bot:
            notes.append(Say("live.member.computer", level=level_name(member.player.level)))
        if not member.ready:
            notes.append(Say("live.member.unready"))
        if member.wins:
            notes.append(Say("live.wins", n=member.wins))
        removable = self._room.hosting and not member.me
        rename = Say("live.rename" if member.player.name else "live.add-name")
        return {
            **cast.badge(seat, "calm"),
            "id": member.id,
            "notes": notes,
            "rename": rename if member.me else None,
            "remove": Say("live.remove", name=cast.name(seat)) if removable else None,
        }

    def _host_fields(self, members: tuple[Member, ...]) -> HostFields:
        rules, hints = self._settings
        hint_choice = choices("hints", ("off", "on"), "on" if hints else "off", "")
        return {
            "presets": preset_tabs(rules),
            "levels": [
                {"level": level, "label": name, "add": Say("live.add", level=name)}
                for level, name in zip(LEVELS, map(level_name, LEVELS), strict=True)
            ],
            "groups": [hint_choice, *option_fields(rules, MAX_SEATS)],
            "full": len(members) == MAX_SEATS,
            "too_few": sum(member.ready for member in members) < MIN_SEATS,
        }
