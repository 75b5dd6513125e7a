"""The tests that need the `training` packages. Side by side, one process compiles for them all."""

import os

# At these sizes, optimising the compiled code takes far longer than it saves.
os.environ.setdefault("NUMBA_OPT", "1")
os.environ.setdefault("NUMBA_LOOP_VECTORIZE", "0")
