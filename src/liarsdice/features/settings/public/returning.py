"""Two ways to come back each day: the installed app, and a reminder in the calendar."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.features.settings.public.reminder import reminder
from liarsdice.ui.messages import Command, Download, Errand, Reply
from liarsdice.ui.parts import OptionFields, options
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.words import Text, say

_HOURS, _USUAL_HOUR = range(5, 24), 9
_FILE = "liars-dice-reminder.ics"


class ReturningFields(TypedDict):
    """For `ui/returning.html`."""

    installable: bool
    ios: bool
    install_status: Text
    hours: list[OptionFields]
    reminder_status: Text


class Returning:
    def __init__(self, screen: Screen) -> None:
        self._context, self._hour = screen.context, _USUAL_HOUR
        screen.on_reply.append(self._reply)
        self._install_status: Text = ""
        self._reminder_status: Text = ""

    def handlers(self) -> Handlers:
        return {
            "install": lambda _: self._context.do(Command.INSTALL),
            "hour": self._choose_hour,
            "remind": lambda _: self._remind(),
        }

    def _choose_hour(self, hour: str) -> None:
        self._hour, self._reminder_status = int(hour), ""

    def _remind(self) -> None:
        context = self._context
        context.do(Download(_FILE, reminder(context, self._hour), "text/calendar"))
        self._reminder_status = say.settings_public.reminder_made(file=_FILE)

    def _reply(self, reply: Reply) -> None:
        if reply.errand is Errand.INSTALL:
            self._install_status = "" if reply.ok else say.settings_public.install_by_hand()

    def fields(self) -> ReturningFields:
        install = self._context.device.install
        hours = {hour: say.settings_public.reminder_hour(hour=hour) for hour in _HOURS}
        return {
            "installable": install == "browser",
            "ios": install == "ios",
            "install_status": self._install_status,
            "hours": options(hours, self._hour),
            "reminder_status": self._reminder_status,
        }
