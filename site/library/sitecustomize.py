"""Runs first, to spare the start two kinds of work."""

import collections
import dataclasses
import gc
import marshal
import os
from collections.abc import Callable

# Starting makes many objects and frees few, so collecting waits for `loader.ready`.
gc.disable()

SNIPPETS: dict[str, object] = {}
"""The text that each of the game's dataclasses and named tuples runs, compiled by the build."""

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
