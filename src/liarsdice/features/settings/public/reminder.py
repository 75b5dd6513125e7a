"""A calendar file (RFC 5545) that reminds the player of the daily."""

import re
from datetime import UTC, datetime, timedelta

from liarsdice.features.settings.public.time_zone import zone_lines
from liarsdice.ui.context import Context
from liarsdice.ui.words import say

_LINE_BYTES = 75


def reminder(context: Context, hour: int) -> str:
    """From tomorrow on. It names the zone: Google and Outlook take a time with none for UTC."""
    words, clock = context.words, context.device.clock
    title = _escaped(words(say.settings_public.reminder_title()))
    now = datetime.fromtimestamp(clock.now(), UTC)
    tomorrow = _compact(str(context.today() + timedelta(1)))
    lines = [
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//Liar's Dice//Daily reminder//EN",
        *zone_lines(clock),
        "BEGIN:VEVENT",
        # The same each time, so that a calendar can replace the old reminder with a new one.
        "UID:liarsdice-daily-reminder",
        f"DTSTAMP:{_compact(now.isoformat())[:15]}Z",
        f"DTSTART;TZID={clock.zone()}:{tomorrow}T{hour:02}0000",
        "DURATION:PT10M",
        "RRULE:FREQ=DAILY",
        f"SUMMARY:{title}",
        *_way_back(context),
        "TRANSP:TRANSPARENT",
        "BEGIN:VALARM",
        "ACTION:DISPLAY",
        f"DESCRIPTION:{title}",
        "TRIGGER:PT0S",
        "END:VALARM",
        "END:VEVENT",
        "END:VCALENDAR",
    ]
    return "".join(f"{_folded(line)}\r\n" for line in lines)


def _way_back(context: Context) -> list[str]:
    """On an iPhone a link opens Safari, which does not have the installed app's results."""
    page, install = context.device.web_page, context.device.install
    if install == "ios-app":
        return [f"DESCRIPTION:{_escaped(context.words(say.settings_public.reminder_app()))}"]
    if not page:
        return []
    link = f"{page}#daily"
    text = (
        context.words(say.settings_public.reminder_app_or_link(link=link))
        if install == "ios"
        else link
    )
    return [f"URL:{link}", f"DESCRIPTION:{_escaped(text)}"]


def _compact(moment: str) -> str:
    return re.sub("[-:]", "", moment)


def _escaped(text: str) -> str:
    return re.sub(r"[\\;,]", r"\\\g<0>", text)


def _folded(line: str) -> str:
    head = line.encode()[:_LINE_BYTES].decode(errors="ignore")
    return line if head == line else f"{head}\r\n{_folded(' ' + line[len(head) :])}"
