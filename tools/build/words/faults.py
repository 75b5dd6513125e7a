"""All that the build refuses in a translation."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from tools.build.words.compiler import SHARED, Expression, Language, choices
from tools.build.words.translations import differences
from tools.build.workspace import SITE

_BREAKS_BADLY = re.compile(r" [!?:;»%]|« ")
_NOT_DRAWN = ("Zs", "Cc", "Cf")
"""Spaces and invisible marks, which a browser sets without the font's help."""


def all_faults(language: Language, source: Language, folder: Path) -> Iterator[str]:
    """`folder` is the language's own."""
    yield from differences(language, source)
    for fault in (*_in_settings(language, source), *_in_text(language, source, folder)):
        yield f"{language.name}: {fault}"


def display_characters() -> set[str]:
    """Those that the display face has in a translation."""
    styles = (SITE / "css" / "translated.css").read_text("utf-8")
    return {
        chr(code)
        for first, last in re.findall(r"U\+(\w+)(?:-(\w+))?", styles)
        for code in range(int(first, 16), int(last or first, 16) + 1)
    }


def _in_settings(language: Language, source: Language) -> Iterator[str]:
    if language.own_name in ("", source.own_name):
        yield f"-language, in {SHARED}.ftl, must be what the language calls itself"
    known = choices(source.sentences.get(f"{SHARED}.rules")).get("preset", [])
    if language.data["rules"] not in set(known) - {"house"}:
        yield f"-first-rules, in {SHARED}.ftl, must be a variant of `rules`"


def _in_text(language: Language, source: Language, folder: Path) -> Iterator[str]:
    own_face = any("--display" in path.read_text("utf-8") for path in folder.glob("*.css"))
    # What English has beyond the face, such as an emoji, is never set in it.
    drawn = display_characters().union(*_texts(list(source.sentences.values())))
    for key, expression in language.sentences.items():
        text = "\n".join(_texts([expression]))
        for character in sorted(set() if own_face else set(text) - drawn):
            if unicodedata.category(character) not in _NOT_DRAWN:
                code = f"U+{ord(character):04X}"
                yield f"{key} has {character} ({code}), which the display face lacks"
        for found in sorted(set(_BREAKS_BADLY.findall(text))):
            yield f'{key} has "{found}", where a line must not break: use a no-break space'


def _texts(expressions: list[Expression]) -> Iterator[str]:
    for expression in expressions:
        match expression:
            case str():
                yield expression
            case ["+", parts]:
                yield from _texts(parts)
            case ["?", _, variants, _]:
                yield from _texts(list(variants.values()))
            case [operator, inner, *_] if operator != "$":
                yield from _texts([inner])
