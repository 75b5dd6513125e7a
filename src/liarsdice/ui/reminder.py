"""A calendar file (RFC 5545) that reminds the player of the daily."""

import re
from datetime import UTC, datetime, timedelta

from liarsdice.ui.context import Context
from liarsdice.ui.words import Say

_LINE_BYTES = 75


def reminder(context: Context, hour: int) -> str:
    """From tomorrow on. Its time names no zone, so it follows the player, as the daily does."""
    words, page = context.words, context.device.web_page
    title = _escaped(words(Say("reminder.title")))
    now = datetime.fromtimestamp(context.device.clock.now(), UTC)
    link = [f"URL:{page}#daily", f"DESCRIPTION:{_escaped(page)}#daily"] if page else []
    lines = [
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//Liar's Dice//Daily reminder//EN",
        "BEGIN:VEVENT",
        # The same each time, so that a calendar can replace the old reminder with a new one.
        "UID:liarsdice-daily-reminder",
        f"DTSTAMP:{_compact(now.isoformat())[:15]}Z",
        f"DTSTART:{_compact(str(context.today() + timedelta(1)))}T{hour:02}0000",
        "DURATION:PT10M",
        "RRULE:FREQ=DAILY",
        f"SUMMARY:{title}",
        *link,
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


def _compact(moment: str) -> str:
    return re.sub("[-:]", "", moment)


def _escaped(text: str) -> str:
    return re.sub(r"[\\;,]", r"\\\g<0>", text)


def _folded(line: str) -> str:
    head = line.encode()[:_LINE_BYTES].decode(errors="ignore")
    return line if head == line else f"{head}\r\n{_folded(' ' + line[len(head) :])}"
