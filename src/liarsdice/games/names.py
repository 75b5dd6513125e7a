"""The names that people give themselves."""

import re
import unicodedata

MAX_NAME_LENGTH = 20

# Controls, line breaks, bidi embeddings, overrides and isolates, surrogates and the BOM.
# Joiners stay: Persian, Indic scripts and emoji need them.
_UNFIT = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]"
# What draws nothing: spaces, Unicode's default ignorable code points, and the blank symbols.
_BLANK = (
    r"[\s\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u2060-\u206f\u2800"
    r"\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufffc\U0001bca0-\U0001bca3\U0001d159"
    r"\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# What is drawn as one: a flag's two letters or any character, with its accents, variation
# selectors, keycap, skin tone and tags, and whatever a joiner ties to it.
_GLYPH = (
    r"(?:[\U0001f1e6-\U0001f1ff]{2}|.)"
    r"(?:[\u0300-\u036f\u20e3\ufe00-\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]|\u200d.?)*"
)


def clean_name(text: str) -> str:
    """A name as it is stored and sent: trimmed, short, and unable to disturb the text around it.

    A live message with any other spelling is refused, so this must not change.
    """
    name = re.sub(_UNFIT, "", text).strip()
    if len(name) <= MAX_NAME_LENGTH:
        return name
    *_, overflowing = re.finditer(_GLYPH, name[: MAX_NAME_LENGTH + 1])
    return name[: overflowing.start()].rstrip()


def visible_name(text: str) -> str:
    """A clean name that begins with something to see. It is empty if there is nothing."""
    return clean_name(re.sub(f"^(?:{_BLANK}|{_UNFIT})+", "", text))


def numbered_name(number: int) -> str:
    """What is sent for someone with no name, whatever their language. Each reader's words it."""
    return f"Player {number}"


def number_in(name: str) -> int | None:
    """The number of a `numbered_name`."""
    return int(found[1]) if (found := re.fullmatch("Player ([1-9][0-9]{0,2})", name)) else None


def name_key(name: str) -> str:
    """What two names share if they would be taken for each other."""
    return re.sub(_BLANK, "", unicodedata.normalize("NFKC", name).casefold())


def initial(name: str) -> str:
    """The name's first whole character, flag or joined emoji, in upper case; empty if none."""
    first = re.match(_GLYPH, visible_name(name))
    return first[0].upper() if first else ""
