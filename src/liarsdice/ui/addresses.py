"""Our addresses, as they are after a chat app, an email or a person has passed them on."""

import re
import unicodedata
from collections.abc import Mapping

from liarsdice.formats import percent_decoded
from liarsdice.formats.headings import five_date, result_date
from liarsdice.rules import OPTIONS
from liarsdice.ui.feature import Route

MAX_ADDRESS_LENGTH = 200


def bare_address(address: str) -> str:
    """The address at the start of a fragment, without whatever was done to it or added after it."""
    text = plain_text(address[: 10 * MAX_ADDRESS_LENGTH]).lstrip(" #/!")
    # Some apps read a + as a space.
    text = re.sub(f" (?=(?:{'|'.join(OPTIONS)})=)", "+", text)
    found = re.split(r"[^a-z0-9/+=-]|--|(?<=[0-9])-(?=[a-z])", text, maxsplit=1)[0].rstrip("/+=-")
    # A tracker's tail on the bare site, such as `#utm_source=x` or `#_=_`, is no address.
    return "" if re.match(r"[\w-]+=.", text) else found[:MAX_ADDRESS_LENGTH]


def address_in(message: str, routes: Mapping[str, Route]) -> str | None:
    """The address that a message leads to. A daily's result leads to its own date's dice."""
    text = plain_text(message)
    words = "|".join(word for word, route in routes.items() if not route.personal)
    found = re.search(rf"#\s*(({words})(?![a-z]).*)", text, re.DOTALL)
    if found and routes[found[2]].raw:
        return found[1].split()[0]
    address = bare_address(found[1]) if found else None
    if not address and (day := five_date(text)):
        return f"five/{day}"
    day = result_date(text)
    return f"daily/{day}" if day and address in (None, "daily") else address


def plain_text(text: str) -> str:
    """In lower case, with percent-encoding undone, plain dashes, and nothing invisible."""
    text = unicodedata.normalize("NFKC", percent_decoded(text))
    text = re.sub("[\u2014\u2015\u301c]", " ", text)  # Long dashes stand between words.
    kinds = {"Cf": "", "Mn": "", "Pd": "-"}
    plain = "".join(kinds.get(unicodedata.category(letter), letter) for letter in text)
    return plain.replace("\\", "").lower()
