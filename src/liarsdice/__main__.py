"""`python -m liarsdice` is the `liarsdice` command."""

import sys

from liarsdice.cli import main

sys.exit(main())
