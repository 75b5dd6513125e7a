"""Who a chat says sent a link. It is asked only where the link itself does not say."""

import re

from liarsdice.games import clean_name

_REACH = 1_000
_TIME = r"\d{1,2}[:.]\d\d"
_HEADER = re.compile(
    "(?m)^[\u200e\ufeff]*(?:"
    rf"\[[^]\n]*{_TIME}[^]\n]*\] ([^:\n]+):"  # WhatsApp on an iPhone or the web; Telegram
    rf"|\d[\d/. -]{{4,11}},? {_TIME}[^-\n]{{0,10}} - ([^:\n]+):"  # WhatsApp on Android
    rf"|(?:> )?([^,>\n]+), \[[^]\n]*{_TIME}[^]\n]*\]"  # Telegram on a desktop
    r'|From: "?([^"<=\n]+)'
    ")"
)


def sender_of(text: str, at: int) -> str:
    """The name that heads the message at a position; empty if there is none, or it is a quote."""
    reach = max(at - _REACH, 0)
    if text[text.rfind("\n", reach, at) + 1 or reach] == ">":
        return ""
    # A header before another link may be that link's alone.
    headers = _HEADER.findall(text, max(text.rfind("#", reach, at), reach), at)
    return clean_name("".join(headers[-1]).strip("~\u200e\u202f\xa0")) if headers else ""
