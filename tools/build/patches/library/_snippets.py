"""Dataclasses and named tuples compile their methods from text. This has the build do it."""

import collections
import marshal
import os
from collections.abc import Callable

SNIPPETS: dict[str, bytes] = {}
"""The bytecode of each text that they run. Text that is not here is compiled as usual."""

_STORED = os.path.dirname(__file__) + "/snippets.bin"  # noqa: PTH120
if os.path.exists(_STORED):  # noqa: PTH110
    with open(_STORED, "rb") as file:  # noqa: PTH123
        SNIPPETS = marshal.loads(file.read())


def _remembering(run: Callable[..., object]) -> Callable[..., object]:
    def remembered(text: str, *scopes: object) -> object:
        if text not in SNIPPETS:
            SNIPPETS[text] = marshal.dumps(compile(text, "<string>", run.__name__))
        return run(marshal.loads(SNIPPETS[text]), *scopes)

    return remembered


vars(collections)["eval"] = _remembering(eval)
# Only now, since what it imports makes named tuples.
import dataclasses  # noqa: E402

vars(dataclasses)["exec"] = _remembering(exec)
