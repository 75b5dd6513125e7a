#!/usr/bin/env python3
"""Write `stubs/_sentences.pyi`, which gives each sentence of `site/words/en/` a typed function.

mypy loads this file as a plugin, so it never checks against an old stub. Run it for an editor.
"""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))

from tools.build.words import compiled_words
from tools.build.workspace import ROOT, BuildError

STUB = "_sentences.pyi"


def write_stub() -> None:
    """Exits, saying why, if the sentences have faults."""
    try:
        (ROOT / "stubs" / STUB).write_bytes(compiled_words()[STUB])
    except BuildError as error:
        sys.exit(str(error))


def plugin(version: str) -> type:
    """What mypy calls before it reads any source."""
    from mypy.plugin import Plugin

    write_stub()
    return Plugin


if __name__ == "__main__":
    write_stub()
