"""Before a live game: the link, who has joined, and the host's choices."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypedDict

from liarsdice.bots import LEVELS, supports
from liarsdice.features.league.public.groups import group_at
from liarsdice.features.live.identity import has_namesake
from liarsdice.features.live.invitation import Invitation, QrFields
from liarsdice.features.live.protocol import Member, Pace, Room, Settings, Stage
from liarsdice.features.live.status import trouble
from liarsdice.features.live.terms import terms_of, wait_of
from liarsdice.features.live.visit import Visit
from liarsdice.rules import MAX_SEATS, MIN_SEATS
from liarsdice.ui.cast import BadgeFields, Cast, level_name
from liarsdice.ui.choices import ChoiceFields, choices
from liarsdice.ui.chooser import Chooser, ChooserFields
from liarsdice.ui.context import Context
from liarsdice.ui.house_rules import may_choose, option_fields
from liarsdice.ui.identity import player_name
from liarsdice.ui.messages import Errand, Focus, Reply
from liarsdice.ui.name_box import NameBox, NameFields
from liarsdice.ui.parts import ConfirmFields
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.sharing import Sharer, TextFields
from liarsdice.ui.words import Say, say

_COPIED_MS = 4000


class MemberFields(BadgeFields):
    id: str
    mine: bool
    notes: list[Say]
    rename: Say | None
    remove: Say | None


class ChairFields(TypedDict):
    label: Say


class LevelFields(TypedDict):
    level: str
    label: Say
    add: Say


class PaceFields(TypedDict):
    pace: str
    label: Say
    current: bool


class StartFields(TypedDict):
    too_few: bool


class HostFields(TypedDict):
    paces: list[PaceFields]
    chooser: ChooserFields
    levels: list[LevelFields]
    groups: list[ChoiceFields]
    no_chair: bool


class LobbyFields(TextFields):
    television: bool
    link_style: str
    invite_style: str
    full: bool
    chairs: list[ChairFields]
    unfold: Say
    qr: QrFields | None
    members: list[MemberFields]
    roster: str
    terms: list[Say]
    help: str
    patience: Say
    news: Say
    host: HostFields | None
    start: StartFields | None
    may_join: bool
    may_watch: bool
    namesake: bool
    naming: NameFields | None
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
        self._sharer = Sharer(self, "table-link")
        self._invitation = Invitation(context, visit)
        self._chooser = Chooser(
            context, lambda rules: self._configure(self._settings._replace(rules=rules))
        )
        self._inviting = False
        """Whether Invite has been pressed. From then on the link is shown, to copy by hand."""
        self._name_box = NameBox(context)
        self._nameless = not player_name(context)
        self._seated = 0
        self._group = group_at(context, visit.address)
        self._removing = ""
        """The member whose going is being asked about. The host's own closes the table."""

    def title(self) -> Say:
        return say.league_public.call(group=self._group) if self._group else say.ui.live_title()

    def enter(self) -> None:
        self._invitation.prepare()
        self._seated = len(self._room.members)
        self._visit.rename()

    def refresh(self) -> None:
        if self._room.hosting and not self._group:  # The group is told once the table is open.
            self._group = group_at(self.context, self._visit.address)
        if not self._move_on(self) and len(self._room.members) != self._seated:
            self._seated = len(self._room.members)
            self.context.announce(say.live.seated(n=self._seated))

    def reply(self, reply: Reply) -> None:
        if reply == Reply(Errand.SHARE, ok=False):
            self._sharer.copy(self._invitation.link)
            return
        self._sharer.reply(reply)
        if reply == Reply(Errand.COPY, ok=True):
            self._sharer.status = copied = say.live.link_copied()
            self.later.after(_COPIED_MS, lambda: self._clear(copied))

    def _clear(self, status: Say) -> None:
        if self._sharer.status is status:
            self._sharer.status = ""

    def handlers(self) -> Handlers:
        return {
            "name": self._name_box.type,
            "keep-name": lambda _: self._keep_name(),
            "invite": lambda _: self._invite(),
            **self._chooser.handlers(),
            "pace": lambda pace: self._configure(self._settings._replace(pace=Pace(pace))),
            "choose": self._choose,
            "add": lambda level: self._do(lambda room: room.add_computer(level)),
            "remove": self._remove,
            "start": lambda _: self._do(Room.start),
            "join": lambda _: self._change_seat(self._visit.join),
            "watch": lambda _: self._change_seat(self._visit.watch),
            "leave": lambda _: self._leave(),
            "confirm": lambda _: self._confirm(),
            "close": lambda _: self._stay(),
        }

    def _invite(self) -> None:
        self._inviting = True
        send = self._sharer.share if self.context.device.can_share else self._sharer.copy
        send(self._invitation.link)

    def _keep_name(self) -> None:
        if player_name(self.context):
            self._nameless = False
            self._visit.rename()
        self.context.do(Focus("your-name" if self._nameless else "heading"))

    def _ready(self) -> bool:
        return any(member.me and member.ready for member in self._room.members)

    def _closes(self) -> bool:
        """Whether leaving would close the table for good."""
        return self._room.hosting and not self._room.games

    def _change_seat(self, change: Callable[[], None]) -> None:
        change()
        self.refresh()

    def _leave(self) -> None:
        if self._closes():
            self._removing = self._room.key
        else:
            self._do(Room.leave)

    def _remove(self, member_id: str) -> None:
        """A person whom the host removes cannot come back. Anything else can be undone."""
        person = any(m.id == member_id and not m.player.bot for m in self._room.members)
        if person and self._room.hosting:
            self._removing = member_id
        else:
            self._do(lambda room: room.remove(member_id))

    def _confirm(self) -> None:
        going, self._removing = self._removing, ""
        self._do(lambda room: room.leave() if going == room.key else room.remove(going))
        self.context.do(Focus("heading"))

    def _stay(self) -> None:
        self.context.do(Focus("leave" if self._removing == self._room.key else "heading"))
        self._removing = ""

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
        elif may_choose(settings.rules, MAX_SEATS, option, value):
            self._configure(settings._replace(rules=settings.rules.changed({option: value})))

    def fields(self) -> LobbyFields:
        room, settings = self._room, self._settings
        members = room.members
        portraits = tuple(member.portrait for member in members)
        cast = Cast(tuple(m.player for m in members), self.context.words, None, portraits)
        leave = say.live.close() if self._closes() else say.live.leave()
        too_few = sum(member.ready for member in members) < MIN_SEATS
        return {
            **self._sharer.text_fields(self._invitation.link),
            "television": not room.joined,
            "link_style": "" if self._inviting else "unseen",
            "invite_style": "brass" if too_few and room.joined else "",
            "qr": self._invitation.qr(),
            "full": sum(not member.player.bot for member in members) == MAX_SEATS,
            "chairs": [{"label": say.live.free_seat()} for _ in range(len(members), MAX_SEATS)],
            "unfold": say.live.change() if room.arranges else say.live.more(),
            "members": [self._member(member, cast, seat) for seat, member in enumerate(members)],
            "roster": ",".join(member.id for member in members),
            "terms": terms_of(settings),
            "help": f"help/{settings.rules.stored_spelling()}",
            "patience": say.live.patience(wait=wait_of(settings)),
            "news": trouble(self._visit) or self._news(members, cast),
            "host": self._host_fields(members) if room.arranges else None,
            "start": {"too_few": too_few} if room.key in room.starters else None,
            "may_join": not self._ready() and bool(self._visit.joining(room)),
            "may_watch": room.joined,
            "namesake": has_namesake(self.context, (m.player for m in members if not m.me)),
            "naming": self._name_box.fields() if self._nameless and room.joined else None,
            "leave": leave if room.leave() and not room.removed else None,
            "confirm": self._confirm_fields(members, cast),
        }

    def _confirm_fields(self, members: tuple[Member, ...], cast: Cast) -> ConfirmFields | None:
        names = {member.id: cast.name(seat) for seat, member in enumerate(members)}
        if self._removing == self._room.key:
            question, consequence = say.live.close_question(), say.live.close_consequence()
            yes = say.live.close_yes()
        elif name := names.get(self._removing):
            question = say.live.remove_question(name=name)
            consequence, yes = say.live.remove_consequence(name=name), say.live.remove_yes()
        else:
            return None
        return {"question": question, "consequence": [consequence], "yes": yes, "not_yet": False}

    def _news(self, members: tuple[Member, ...], cast: Cast) -> Say:
        room = self._room
        if room.removed:
            return say.live.news_removed()
        if room.stage is Stage.FULL:
            return say.live.news_full()
        if not (room.joined or room.starter):
            return say.live.news_unseated()
        if room.key not in room.starters:
            seats = (seat for seat, member in enumerate(members) if member.id == room.starter)
            news = say.live.news_guest if room.joined else say.live.news_watcher
            return news(name=cast.name(next(seats, 0)))
        enough = sum(member.ready for member in members) >= MIN_SEATS
        if not all(member.ready for member in members):
            return say.live.news_unready() if enough else say.live.news_others_unready()
        return say.live.news_ready() if enough else say.live.news_alone()

    def _member(self, member: Member, cast: Cast, seat: int) -> MemberFields:
        notes = [say.live.member_you()] * member.me + [say.live.member_host()] * member.host
        if member.player.bot:
            notes.append(say.live.member_computer(level=level_name(member.player.level)))
        if not member.ready:
            notes.append(say.live.member_unready())
        if member.wins:
            notes.append(say.live.wins(n=member.wins))
        removable = member.id in self._room.removable
        return {
            **cast.badge(seat, "calm"),
            "id": member.id,
            "mine": member.me,
            "notes": notes,
            "rename": say.live.rename() if member.me else None,
            "remove": say.live.remove(name=cast.name(seat)) if removable else None,
        }

    def _host_fields(self, members: tuple[Member, ...]) -> HostFields:
        rules, hints, chosen = self._settings
        hint_choice = choices("hints", ("off", "on"), "on" if hints else "off", "")
        return {
            "paces": [
                {
                    "pace": pace.value,
                    "label": say.live.pace_name(pace=pace.value),
                    "current": pace is chosen,
                }
                for pace in Pace
            ],
            "chooser": self._chooser.fields(rules),
            "levels": [
                {"level": level, "label": name, "add": say.live.add(level=name)}
                for level, name in zip(LEVELS, map(level_name, LEVELS), strict=True)
            ],
            "groups": [hint_choice, *option_fields(rules, MAX_SEATS)],
            "no_chair": len(members) == MAX_SEATS or not supports(rules),
        }
