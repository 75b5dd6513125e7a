"""The one place where sentences are made. The rest of the UI only says which one it means.

`say.table.tip_open(total=20)` is `tip-open` in `site/words/LANGUAGE/table.ftl`. The page reads what
`tools/build/words/compiler.py` makes of that file, and not before one of its sentences is shown.
"""

from __future__ import annotations

import json
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias

from liarsdice.rules import Bid

if TYPE_CHECKING:
    from _sentences import Sentences

ENGLISH = "en"
Values: TypeAlias = Mapping[str, object]
_Expression: TypeAlias = Any


class Say:
    """A sentence and its values, not yet in any language. `say` makes these."""

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values: Values = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Say) and self.key == other.key and self.values == other.values


Text: TypeAlias = "Say | str | Sequence[Text]"
"""What a field holds when it is shown as words."""


class Name(str):
    """A name that a sentence gave, such as "You". Other sentences can agree with its `source`."""

    source: Say
    language: str


def came_from(name: str, source: Say) -> bool:
    """Whether that sentence gave the name, as against a person having typed the same letters."""
    return isinstance(name, Name) and name.source == source


class _Lookup:
    """Makes each of its attributes when that is first asked for."""

    def __init__(self, make: Callable[[str], object]) -> None:
        self._make = make

    def __getattr__(self, name: str) -> object:
        setattr(self, name, made := self._make(name))
        return made


def _file(file: str) -> _Lookup:
    return _Lookup(lambda name: partial(Say, f"{file}.{name.replace('_', '-')}"))


say: Sentences = _Lookup(_file)  # type: ignore[assignment]
"""A function for each sentence. Their types are generated: see `tools/sentences.py`."""


class _Compiled(dict[str, _Expression]):
    """A language's sentences by key, each file read when it is first needed."""

    def __init__(self, read: Callable[[str], str], language: str) -> None:
        self._read, self._language = read, language

    def __missing__(self, key: str) -> _Expression:
        file = json.loads(self._read(f"words/{self._language}/{key.partition('.')[0]}.json"))
        self.update(file)
        return file[key]


class Words:
    """A language. `read` gives the text of a file, by its path in `site/`."""

    def __init__(self, read: Callable[[str], str], language: str = ENGLISH) -> None:
        self._read, self.language = read, ""
        self.speak(language)
        self.stars = False
        """Whether a 1 is a star. The app sets it from the rules of the screen on show."""

    def speak(self, language: str) -> None:
        """Use that language from now on. Its files must have arrived."""
        if language == self.language:
            return
        self.language = language
        self._compiled = _Compiled(self._read, language)
        self._locale: dict[str, Any] = self._compiled["ui"]
        self._bids: dict[tuple[Bid, bool], str] = {}

    @property
    def languages(self) -> dict[str, str]:
        """What each language calls itself, by its tag."""
        return dict(self._locale["languages"])

    @property
    def first_rules(self) -> str:
        """The name of the game that speakers of this language are likeliest to know."""
        return str(self._locale["rules"])

    @property
    def first_weekday(self) -> int:
        """Of a calendar's rows. Monday is 0."""
        return int(self._locale["week"])

    def __call__(self, value: object) -> str:
        """Any value in words. A tuple is a list ("a, b and c"); a list is a run of sentences."""
        match value:
            case str():
                outdated = type(value) is Name and value.language != self.language
                return self(_as_sentence(value)) if outdated else value
            case Say():
                return self(self._evaluate(self._compiled[value.key], value.values))
            case int():
                return str(value)
            case Bid():
                if (key := (value, self.stars)) not in self._bids:
                    self._bids[key] = self(_as_sentence(value))
                return self._bids[key]
            case date() | Fraction():
                return self(_as_sentence(value))
            case tuple():
                return self._listed(list(map(self, value)))
            case list():
                dice = value and isinstance(value[0], int)
                between = self(say.ui.between_dice() if dice else say.ui.between_sentences())
                return between.join(map(self, value))
            case _:
                return str(value)

    def in_english(self, typed: Say) -> str:
        """One of the lists of what may be typed, whose English the build gives every language."""
        return self(Say(f"{typed.key}.english", **typed.values))

    def name(self, source: Say) -> Name:
        """A sentence in words, to stand among names that people have typed."""
        name = Name(self(source))
        name.source, name.language = source, self.language
        return name

    def _listed(self, items: list[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        joins = self._locale["list"]
        kinds = ["2"] if len(items) == 2 else ["start", *["middle"] * (len(items) - 3), "end"]
        text = items.pop()
        for kind in reversed(kinds):
            if kind in ("2", "end") and "ui.list-end" in self._compiled:
                text = self(Say("ui.list-end", first=items.pop(), last=text))
            else:
                text = joins[kind].format(items.pop(), text)
        return text

    def _evaluate(self, expression: _Expression, values: Values) -> object:
        if type(expression) is not list:
            return expression
        operator, first = expression[0], expression[1]
        if operator == "$":
            return values[first]
        if operator == "+":
            return "".join(
                [p if type(p) is str else self(self._evaluate(p, values)) for p in first]
            )
        if operator == "?":
            return self._evaluate(self._variant(expression, values), values)
        if operator == "-":
            return self._evaluate(first, expression[2])
        return self._call(operator, self._evaluate(first, values), expression[2])

    def _variant(self, expression: _Expression, values: Values) -> _Expression:
        """A list and a bid count as their number, and a form that was not asked for as nothing."""
        _, selector, variants, default = expression
        value = values.get(selector[1]) if selector[0] == "$" else self._evaluate(selector, values)
        if isinstance(value, tuple):
            value = value.quantity if isinstance(value, Bid) else len(value)
        if (key := str(value)) not in variants and isinstance(value, int):
            key = self._category("cardinal", value)
        return variants[key if key in variants else default or key]

    def _category(self, kind: str, number: int) -> str:
        # For whole numbers, CLDR's rules repeat with each hundred after the first.
        number = abs(number)
        return str(self._locale[kind].get(str(min(number, 100 + number % 100)), "other"))

    def _call(self, function: str, value: Any, options: dict[str, Any]) -> object:  # noqa: ANN401
        """The functions that `site/words/en/ui.ftl` describes, and the compiler's own."""
        match function:
            case "CAPITAL":
                text = self(value)
                return text[:1].upper() + text[1:]
            case "SPELL":
                return _in_form(say.ui.spelt(n=value), options)
            case "FACE":
                return "star" if value == 1 and self.stars else value
            case "DICE":
                faces = [_in_form(say.ui.face_single(face=die), options) for die in value]
                if type(value) is tuple:
                    return tuple(faces)
                return self(say.ui.between_dice()).join(map(self, faces))
            case "FORM":
                return _in_form(value, options)
            case "STARTS":
                return (
                    "yes"
                    if _plain(self(value)).startswith(tuple(options["with"].split()))
                    else "no"
                )
            case "PERSON" | "GENDER":
                return self._trait(value, function.lower())
            case "NUMBER":
                digits = options.get("minimumFractionDigits", 0)
                return f"{value:.{digits}f}".replace(".", self._locale["decimal"])
            case "ordinal":
                return self._category("ordinal", value)
            case "weekday":
                return value.weekday()
            case _:
                return getattr(value, function)

    def _trait(self, value: object, trait: str) -> str:
        """That attribute of the sentence behind a value, or behind the first in a list with one."""
        for item in value if type(value) is tuple else (value,):
            if isinstance(source := _as_sentence(item), Say):
                self._compiled[source.key]  # Its file has its attributes too.
                if found := self._compiled.get(f"{source.key}.{trait}"):
                    return self(self._evaluate(found, source.values))
        return "other"


def _as_sentence(value: object) -> object:
    match value:
        case Name():
            return value.source
        case Bid(quantity, face):
            return (say.ui.bid_zhai if value.zhai else say.ui.bid)(n=quantity, face=face)
        case date():
            return say.ui.date(day=value)
        case Fraction():
            return _percent(value)
    return value


def _in_form(value: object, form: Values) -> object:
    """A value in a grammatical role, such as a case. What a person typed has only one."""
    if type(value) is tuple:
        return tuple(_in_form(item, form) for item in value)
    source = _as_sentence(value)
    return Say(source.key, **{**source.values, **form}) if isinstance(source, Say) else value


def _plain(text: str) -> str:
    """In small letters, without accents."""
    return "".join(unicodedata.normalize("NFD", letter)[0] for letter in text.lower())


def _percent(chance: Fraction) -> Say:
    """Only what is certain reads 0% or 100%."""
    whole = round(chance * 100)
    if whole == 0 and chance:
        return say.ui.percent_tiny()
    if whole == 100 and chance != 1:
        return say.ui.percent_huge()
    return say.ui.percent(number=whole)
