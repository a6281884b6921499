"""The one way that hot loops are compiled."""

from collections.abc import Callable
from typing import TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., object])


def jit(function: Function) -> Function:
    """Compile on first use, keep the result on disk, and let other threads run meanwhile."""
    # Reassociation lets sums use vector instructions; infinities and NaN keep their meaning.
    options = {"reassoc", "contract"}
    return cast(Function, numba.njit(cache=True, nogil=True, fastmath=options, error_model="numpy")(function))
