#!/usr/bin/env python3
"""Build Liar's Dice as a static site. Needs only Python 3.11 or later."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("build.py needs Python 3.11 or later.")
    sys.path.insert(0, str(Path(__file__).resolve().parent / "src"))

    from tools.build.command import main

    sys.exit(main())
