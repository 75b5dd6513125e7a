"""What every compiled module shares: the decorator, and the page's own feature code."""

import inspect
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from liarsdice.bots.master import features

Array: TypeAlias = NDArray[Any]
_Function = TypeVar("_Function", bound=Callable[..., Any])

for _, _function in inspect.getmembers(features, inspect.isfunction):
    register_jitable(_nrt=False, error_model="numpy")(_function)

ODDS = np.array(features.odds_table(), np.int16)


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
