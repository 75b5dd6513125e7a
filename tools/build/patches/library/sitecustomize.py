"""Dataclasses and named tuples compile their methods from text. This has the build do it."""

import collections
import dataclasses
import marshal
import os
from collections.abc import Callable

SNIPPETS: dict[str, object] = {}
"""The text that each of them runs, compiled. Text that is not here is compiled as usual."""

_STORED = os.path.dirname(__file__) + "/snippets.bin"  # noqa: PTH120
if os.path.exists(_STORED):  # noqa: PTH110
    with open(_STORED, "rb") as file:  # noqa: PTH123
        SNIPPETS = marshal.load(file)


def _remembering(run: Callable[..., object]) -> Callable[..., object]:
    def remembered(text: str, *scopes: object) -> object:
        if text not in SNIPPETS:
            SNIPPETS[text] = compile(text, "<string>", run.__name__)
        return run(SNIPPETS[text], *scopes)

    return remembered


vars(dataclasses)["exec"], vars(collections)["eval"] = _remembering(exec), _remembering(eval)
