"""Holds a translation against the source language."""

from collections.abc import Iterator

from tools.build.words.compiler import (
    PLURALS,
    Expression,
    Language,
    choices,
    is_count,
    variables,
    walk,
)
from tools.build.words.signatures import signature

OPTIONAL = {"ui.list-end": {"first", "last"}}
"""What the page uses if a language has it, with its values."""


def differences(language: Language, source: Language) -> Iterator[str]:
    """Each sentence that is missing or unused, and each value or choice that is not the same."""
    ours, theirs = language.sentences, source.sentences
    # The grammatical roles that this language asks for, such as a case, are values of its own.
    calls = (found for expression in ours.values() for found in walk(expression))
    forms = {name for found in calls if found[0] in ("DICE", "FORM", "SPELL") for name in found[2]}
    for key in sorted(ours.keys() | theirs.keys()):
        faults = []
        if key not in ours:
            faults = ["is missing"]
        elif key.count(".") > 1:
            continue
        elif key in theirs:
            faults = [
                *_compare(ours[key], theirs[key], {*signature(source, key), *forms}),
                *_compare_keys(ours[key], theirs[key], language.plurals),
            ]
        elif key in OPTIONAL:
            faults = [f"must use just {OPTIONAL[key]}"] * (variables(ours[key]) != OPTIONAL[key])
        elif key not in language.named:
            faults = ["is not used"]
        yield from (f"{language.name}: {key} {fault}" for fault in faults)


def _compare(ours: Expression, theirs: Expression, given: set[str]) -> Iterator[str]:
    counts = {name for name, keys in choices(theirs).items() if is_count(keys)}
    for name in sorted(variables(ours) - given):
        yield f"is not given ${name}"
    # A language with no plural has no use for a number that only chooses one.
    for name in sorted(variables(theirs) - variables(ours) - (counts - _shown(theirs))):
        yield f"leaves out ${name}"
    fixed = _closed(theirs)
    for path in sorted(_paths(theirs, fixed) - _paths(ours, fixed)):
        yield f"has no variant {path}"


def _compare_keys(ours: Expression, theirs: Expression, plurals: set[str]) -> Iterator[str]:
    """Each variant that can never be chosen, and each that the default would wrongly stand for."""
    own, closed = choices(ours), _closed(theirs)
    for name, keys in choices(theirs).items():
        found = set(own.get(name, ()))
        if is_count(keys):
            numbers = {key for key in found if key.lstrip("-").isdigit()}
            possible, needed = plurals | numbers, {"0"} & {*keys}
        else:
            possible, needed = {*keys, "other"}, {*keys} - PLURALS
        for key in sorted(found - possible):
            yield f"has [{key}], which ${name} never is"
        if name not in closed and name in variables(ours):
            yield from (f"has no variant [{key}]" for key in sorted(needed - found))
    if _has_star(theirs) and not _has_star(ours):
        yield "must ask FACE whether a 1 is a star"


def _has_star(expression: Expression) -> bool:
    return any(found[0] in ("DICE", "FACE") for found in walk(expression))


def _shown(expression: Expression) -> set[str]:
    found = list(walk(expression))
    selectors = {id(each[1]) for each in found if each[0] == "?"}
    return {each[1] for each in found if each[0] == "$" and id(each) not in selectors}


def _closed(expression: Expression) -> set[str]:
    """The values by which code chooses among sentences."""
    selects = (found for found in walk(expression) if found[0] == "?" and found[3] is None)
    return {found[1][1] for found in selects if found[1][0] == "$"}


def _paths(expression: Expression, fixed: set[str]) -> set[str]:
    """Each variant of those values, after the variants that lead to it."""
    paths = set()
    for found in walk(expression):
        if found[0] == "?" and found[1][0] == "$" and found[1][1] in fixed:
            for key, variant in found[2].items():
                paths |= {f"[{key}]", *(f"[{key}]{rest}" for rest in _paths(variant, fixed))}
    return paths
