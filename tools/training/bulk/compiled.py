"""What every compiled module shares: the decorator, and the page's own feature code."""

import ctypes
import inspect
import platform
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
import torch
from numba.extending import register_jitable
from numpy.typing import NDArray

from liarsdice.bots.master import features, heads_up, world

Array: TypeAlias = NDArray[Any]
_Function = TypeVar("_Function", bound=Callable[..., Any])

for _module in (features, heads_up, world):
    for _, _function in inspect.getmembers(_module, inspect.isfunction):
        register_jitable(_nrt=False, error_model="numpy")(_function)

ODDS = np.array(features.packed_odds(), np.int16)
_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3


def compiled(function: _Function) -> _Function:
    """Compile a function with numba when it is first called."""
    return cast(_Function, numba.njit(fastmath=True, error_model="numpy")(function))


def lean(function: _Function) -> _Function:
    """Compile a function that allocates nothing, and so need not count references."""
    return cast(_Function, numba.njit(fastmath=True, error_model="numpy", _nrt=False)(function))


@compiled
def seed_compiled(seed: int) -> None:
    """Seed the generator that compiled code draws from, which is apart from numpy's."""
    np.random.seed(seed)


def tune_process() -> None:
    """One thread keeps a run repeatable; the rest is for speed."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    if platform.libc_ver()[0] == "glibc":
        # Otherwise a third of the time goes on fetching each large tensor from the kernel anew.
        ctypes.CDLL(None).mallopt(_TRIM_THRESHOLD, 1 << 30)
        ctypes.CDLL(None).mallopt(_MMAP_THRESHOLD, 1 << 25)
