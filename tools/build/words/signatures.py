"""Each sentence's values and their types, and the stub that gives those to mypy."""

import re
from collections import defaultdict
from keyword import iskeyword

from tools.build.words.compiler import SHARED, FaultError, Language, choices, is_count, variables

_DECLARED = re.compile(r"\$(\w+) \(([^)]+)\)")
_HEAD = """\
# Made by tools/sentences.py from site/words/en/. Do not edit.
from collections.abc import Sequence
from datetime import date as Date
from fractions import Fraction
from typing import Literal, TypeAlias

from liarsdice.rules import Bid
from liarsdice.ui.words import Say

Value: TypeAlias = Say | str | int | Bid | Date | Fraction | Sequence[Value]
"""


def signature(source: Language, key: str) -> dict[str, str]:
    """A value's type is what the comment above says, or else what its variants imply.

    Failing both, it is what the head of the shared file says of that name, or anything showable.
    """
    expression = source.sentences[key]
    usual = dict(_DECLARED.findall(source.comments.get(SHARED, "")))
    types = {name: usual.get(name, "Value") for name in sorted(variables(expression))}
    for name, keys in choices(expression).items():
        if is_count(keys):
            types[name] = usual.get(name, "int")
        else:
            types[name] = "str" if "other" in keys else f"Literal{keys}"
    return types | dict(_DECLARED.findall(source.comments[key]))


def stub(source: Language) -> str:
    """The class of `say`, which has a class for each file, which has a method for each message."""
    methods = defaultdict(list)
    for key in source.sentences:
        if key.count(".") == 1:
            file, name = key.replace("-", "_").split(".")
            types = signature(source, key)
            if "_" in key.partition(".")[2] or any(map(_is_no_name, (file, name, *types))):
                raise FaultError(f"{source.name}: {key} or one of its values is no name for Python")
            values = ", *" * bool(types) + "".join(f", {it}: {types[it]}" for it in types)
            methods[file].append(f"    def {name}(self{values}) -> Say: ...\n")
    classes = "".join(f"\nclass _{file}:\n{''.join(lines)}" for file, lines in methods.items())
    files = "".join(f"    {file}: _{file}\n" for file in methods)
    return f"{_HEAD}{classes}\nclass Sentences:\n{files}"


def _is_no_name(name: str) -> bool:
    return iskeyword(name) or not name.isidentifier()
