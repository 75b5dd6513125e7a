"""The names that people give themselves."""

import re

MAX_NAME_LENGTH = 20

# Controls, line breaks, bidi embeddings, overrides and isolates, surrogates and the BOM.
# Joiners stay: Persian, Indic scripts and emoji need them.
_UNFIT = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]"
# What is drawn as one: a flag's two letters or any character, with its accents, variation
# selectors, keycap, skin tone and tags, and whatever a joiner ties to it.
_GLYPH = (
    r"(?:[\U0001f1e6-\U0001f1ff]{2}|.)"
    r"(?:[\u0300-\u036f\u20e3\ufe00-\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]|\u200d.?)*"
)


def clean_name(text: str) -> str:
    """A name fit to show: trimmed, short, and unable to disturb the text around it."""
    name = re.sub(_UNFIT, "", text).strip()
    if len(name) <= MAX_NAME_LENGTH:
        return name
    *_, overflowing = re.finditer(_GLYPH, name[: MAX_NAME_LENGTH + 1])
    return name[: overflowing.start()].rstrip()


def initial(name: str) -> str:
    """The name's first whole character, flag or joined emoji, in upper case; empty if none."""
    first = re.match(_GLYPH, name)
    return first[0].upper() if first else ""
