"""A group's settings: its name, relays, friends to add, and leaving."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.features.league.door import NamingFields, RelayFields, relay_fields
from liarsdice.features.league.memberships import Groups
from liarsdice.features.league.public.friends import Names
from liarsdice.features.league.public.joined import JoinedGroup
from liarsdice.features.league.undos import UndoFields, undo, undos
from liarsdice.games import MAX_NAME_LENGTH, visible_name
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Rename
from liarsdice.ui.parts import ConfirmFields
from liarsdice.ui.screen import Elsewhere, Handlers, Screen
from liarsdice.ui.words import Say, Text, say


class OutsiderFields(TypedDict):
    person: str
    name: str
    add: Say


class AboutFields(TypedDict):
    naming: NamingFields | None
    relays: RelayFields | None
    outsiders: list[OutsiderFields]
    undos: list[UndoFields]
    status: Text
    confirm: ConfirmFields | None


class AboutScreen(Screen):
    template = "league/about"

    def __init__(self, context: Context, group: JoinedGroup) -> None:
        super().__init__(context)
        self._group, self._groups = group, context.store.part(Groups)
        self._status: Text = ""
        self._leaving = False

    def title(self) -> Say:
        return say.league.member_title(name=self._group.name)

    def enter(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        if group := self._group.again():
            self._group = group
        else:
            self.context.do(Rename("league"))
            self.give_way(Elsewhere(self.context, "league"))

    def handlers(self) -> Handlers:
        return {
            "rename": self._rename,
            "relays": lambda _: self._flip_relays(),
            "add": self._add,
            "undo": self._undo,
            "leave": lambda _: setattr(self, "_leaving", True),
            "close": lambda _: setattr(self, "_leaving", False),
            "confirm": lambda _: self._leave(),
        }

    def _rename(self, typed: str) -> None:
        if name := visible_name(typed):
            self._group.amend(self._group.charter.with_rulings()._replace(name=name))
        self._status = (
            say.league.member_renamed(name=name) if name else say.league.door_group_first()
        )
        self.refresh()

    def _flip_relays(self) -> None:
        self._groups.change(self._group.id, lambda it: it._replace(relays=not it.relays))
        self.refresh()

    def _add(self, person: str) -> None:
        self._group.add_guests([person], self._group.first_day)
        self.refresh()

    def _undo(self, person: str) -> None:
        undo(self._group, person)
        self.refresh()

    def _leave(self) -> None:
        self._groups.leave(self._group.id)
        self.refresh()

    def fields(self) -> AboutFields:
        context, group = self.context, self._group
        membership, senders = group.membership, Names(context, group.senders)
        outsiders = (it.person for it in group.senders.rows() if it.person not in group.members.all)
        can_relay = membership.invitation.founder and context.device.relays
        confirm: ConfirmFields = {
            "question": say.league.leave_question(name=group.name),
            "consequence": say.league.leave_consequence(),
            "yes": say.league.leave_yes(),
            "not_yet": False,
        }
        return {
            "naming": {"group": group.name, "longest": MAX_NAME_LENGTH} if group.can_edit else None,
            "relays": relay_fields(membership.relays) if can_relay else None,
            "outsiders": [
                {"person": it, "name": senders.of(it), "add": say.league.add(name=senders.of(it))}
                for it in outsiders
            ],
            "undos": undos(group, Names(context, group.members)),
            "status": self._status,
            "confirm": confirm if self._leaving else None,
        }
