"""Turns a language's Fluent files into the expressions that `liarsdice.ui.words` evaluates.

    "text" or 3                              itself
    ["+", parts]                             the parts, one after another
    ["$", name]                              a value
    ["?", selector, variants, default]       one of the variants; with no default, it must match
    ["-", expression, values]                a term, with values of its own
    [function, expression, options]          a call

Terms and other messages are copied in where they are named, so each file stands alone.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeAlias

from babel import Locale, UnknownLocaleError
from fluent.syntax import ast, parse

from tools.build.words.cldr import date_parts, locale_data, percent_parts

SOURCE = "en"
"""The language that gives the sentences their names and types."""
SHARED = "ui"
"""The file whose terms and messages any other may name."""
PLURALS = {"zero", "one", "two", "few", "many", "other"}
Expression: TypeAlias = Any
_PLAIN_FUNCTIONS = ("CAPITAL", "DICE", "FACE", "FORM", "GENDER", "PERSON", "SPELL")
_WITH_ONE_OPTION = (("NUMBER", "minimumFractionDigits"), ("STARTS", "with"))


class FaultError(Exception):
    """Something is wrong with the sentences. The message says where, and what."""


class Language:
    """`files` holds each file's expressions by key, and `comments` what is written above them."""

    def __init__(self, folder: Path) -> None:
        self.name = folder.name
        self.comments: dict[str, str] = {}
        self.named: set[str] = set()
        """The keys of the messages and terms that others name."""
        self._entries: dict[str, ast.Message | ast.Term] = {}
        for path in sorted(folder.glob("*.ftl")):
            self._read(path)
        self._locale = self._parsed(self._setting("locale") or self.name)
        if self._locale.language != self.name.partition("-")[0]:
            raise FaultError(f"{self.name}: -locale names another language, {self._locale}")
        self.own_name = self._setting("language")
        self.plurals = {"other", *self._locale.plural_form.tags}
        self.data = locale_data(self._locale) | {"rules": self._setting("first-rules")}
        """What the page knows of the language, apart from its sentences."""
        self.files: dict[str, dict[str, Expression]] = {SHARED: {SHARED: self.data}}
        for key, entry in self._entries.items():
            if isinstance(entry, ast.Message):
                self._add(key, entry)
        files = self.files.values()
        self.sentences = {key: it for file in files for key, it in file.items() if key != SHARED}
        """Every message and attribute, by key."""

    def _read(self, path: Path) -> None:
        text, place = path.read_text("utf-8-sig"), f"{self.name}/{path.name}"
        for entry in parse(text).body:
            if isinstance(entry, ast.Junk):
                note = entry.annotations[0]
                line = text.count("\n", 0, note.span.start) + 1
                raise FaultError(f"{place}, line {line}: {note.message}")
            if isinstance(entry, ast.ResourceComment):
                self.comments[path.stem] = self.comments.get(path.stem, "") + entry.content
            elif isinstance(entry, ast.Message | ast.Term):
                key = f"{path.stem}.{'-' * isinstance(entry, ast.Term)}{entry.id.name}"
                if key in self._entries:
                    raise FaultError(f"{place}: {entry.id.name} is written twice")
                self._entries[key] = entry
                self.comments[key] = entry.comment.content if entry.comment else ""

    def _setting(self, term: str) -> str:
        key = f"{SHARED}.-{term}"
        return str(self._named(key, None, ())) if key in self._entries else ""

    def _parsed(self, tag: str) -> Locale:
        try:
            return Locale.parse(tag, sep="-")
        except (UnknownLocaleError, ValueError):
            raise FaultError(f"{self.name}: CLDR has no locale {tag}") from None

    def _add(self, key: str, message: ast.Message) -> None:
        file = self.files.setdefault(key.partition(".")[0], {})
        file[key] = self._named(key, None, ())
        for attribute in message.attributes:
            file[f"{key}.{attribute.id.name}"] = self._named(key, attribute.id, ())

    def _fault(self, within: tuple[str, ...], fault: str) -> FaultError:
        return FaultError(f"{self.name}: {within[-1]} {fault}")

    def _named(
        self, key: str, attribute: ast.Identifier | None, within: tuple[str, ...]
    ) -> Expression:
        """`within` holds the keys of the entries that have led here."""
        if key in within:
            raise self._fault(within, f"names {key}, which leads back to it")
        entry, within = self._entries[key], (*within, key)
        patterns = {None: entry.value} | {it.id.name: it.value for it in entry.attributes}
        if (pattern := patterns.get(attribute.name if attribute else None)) is None:
            raise self._fault(within, f"has no {attribute.name if attribute else 'text'}")
        return self._compile(pattern, within)

    def _compile(self, node: ast.SyntaxNode, within: tuple[str, ...]) -> Expression:
        match node:
            case ast.Pattern():
                return _joined([self._compile(element, within) for element in node.elements])
            case ast.TextElement():
                return node.value
            case ast.StringLiteral():
                return node.parse()["value"]
            case ast.NumberLiteral():
                return float(node.value) if "." in node.value else int(node.value)
            case ast.Placeable():
                return self._compile(node.expression, within)
            case ast.VariableReference():
                return ["$", node.id.name]
            case ast.MessageReference():
                return self._named(self._find(node.id.name, within), node.attribute, within)
            case ast.TermReference():
                term = self._named(self._find(f"-{node.id.name}", within), node.attribute, within)
                return ["-", term, self._options(node.arguments, within)]
            case ast.SelectExpression():
                return self._select(node, within)
        assert isinstance(node, ast.FunctionReference)
        return self._call(node, within)

    def _find(self, name: str, within: tuple[str, ...]) -> str:
        files = within[-1].partition(".")[0], SHARED
        keys = {key for file in files if (key := f"{file}.{name}") in self._entries}
        if len(keys) != 1:
            where = "both its file and" if keys else "neither its file nor"
            raise self._fault(within, f"names {name}, which is in {where} {SHARED}.ftl")
        self.named |= keys
        return keys.pop()

    def _options(self, given: ast.CallArguments | None, within: tuple[str, ...]) -> dict[str, Any]:
        return (
            {it.name.name: self._compile(it.value, within) for it in given.named} if given else {}
        )

    def _select(self, node: ast.SelectExpression, within: tuple[str, ...]) -> Expression:
        selector, variants, default = self._compile(node.selector, within), {}, None
        for variant in node.variants:
            key = variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value
            if key in variants:
                raise self._fault(within, f"has [{key}] twice")
            variants[key] = self._compile(variant.value, within)
            default = key if variant.default else default
        if not isinstance(selector, list):
            selector = ["+", [selector]]
        # A choice that code makes must never show the wrong sentence in place of a missing one.
        closed = self.name == SOURCE and selector[0] == "$" and default != "other"
        in_term = any(".-" in key for key in within)
        return ["?", selector, variants, None if closed and not in_term else default]

    def _call(self, node: ast.FunctionReference, within: tuple[str, ...]) -> Expression:
        name, options = node.id.name, self._options(node.arguments, within)
        if len(node.arguments.positional) != 1:
            raise self._fault(within, f"must give {name} one value")
        value = self._compile(node.arguments.positional[0], within)
        if name in _PLAIN_FUNCTIONS or (name, *options) in _WITH_ONE_OPTION:
            return [name, value, options]
        if (name, options) == ("NUMBER", {"type": "ordinal"}):
            return ["ordinal", value, {}]
        if (name, options) == ("PERCENT", {}):
            return _joined(percent_parts(self._locale, value))
        if name == "DATETIME":
            locale = self._parsed(options["locale"]) if "locale" in options else self._locale
            try:
                pattern = options.get("pattern") or locale.datetime_skeletons[options["skeleton"]]
                return _joined(date_parts(locale, str(pattern), value))
            except KeyError as error:
                raise self._fault(within, f"has a date that cannot be made: {error}") from None
        raise self._fault(within, f"calls {name} in a way that {SOURCE}/{SHARED}.ftl does not list")


def _joined(parts: list[Expression]) -> Expression:
    flat: list[Expression] = []
    for part in parts:
        for piece in part[1] if isinstance(part, list) and part[0] == "+" else [part]:
            if isinstance(piece, str) and flat and isinstance(flat[-1], str):
                flat[-1] += piece
            elif piece != "":
                flat.append(piece)
    return flat[0] if len(flat) == 1 else ["+", flat] if flat else ""


def walk(expression: Expression) -> Iterator[list[Any]]:
    """It and all within it that sees the same values, leaving out plain text."""
    if isinstance(expression, list):
        yield expression
        match expression:
            case ["$" | "-", *_]:
                inner = []
            case ["+", parts]:
                inner = parts
            case ["?", selector, variants, _]:
                inner = [selector, *variants.values()]
            case _:
                inner = expression[1:2]
        for each in inner:
            yield from walk(each)


def variables(expression: Expression) -> set[str]:
    """The names of the values that it reads."""
    return {found[1] for found in walk(expression) if found[0] == "$"}


def choices(expression: Expression) -> dict[str, list[str]]:
    """The keys of its variants, by the value that chooses among them."""
    keys: dict[str, dict[str, object]] = {}
    for found in walk(expression):
        if found[0] == "?" and found[1][0] == "$":
            keys.setdefault(found[1][1], {}).update(found[2])
    return {name: list(variants) for name, variants in keys.items()}


def is_count(keys: list[str]) -> bool:
    """Whether variants with these keys are chosen by a number."""
    return all(key in PLURALS or key.lstrip("-").isdigit() for key in keys)
