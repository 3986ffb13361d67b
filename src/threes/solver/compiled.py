"""Compiling with Numba, and sharing the work among cores.

Kernels release the interpreter lock and run on plain threads: Numba's own thread pool may not be
entered from two threads at once, as a server does. A kernel calls only kernels in its own file,
because Numba checks only that file when it decides whether its cache is stale.
"""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]
Kernel = TypeVar("Kernel", bound=Callable[..., Any])

_usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
CORES = min(8, _usable or 1)
_helpers = ThreadPoolExecutor(CORES, "threes-solver")


def compiled(function: Kernel) -> Kernel:
    jit: Any = numba.njit
    try:
        return cast(Kernel, jit(nogil=True, error_model="numpy", cache=True)(function))
    except RuntimeError:  # No folder can hold the cache, so compile in every process.
        return cast(Kernel, jit(nogil=True, error_model="numpy")(function))


def in_parallel(work: Callable[[int, int], None], shares: int) -> None:
    """Call `work(share, shares)` for each share at once, on no more shares than cores."""
    shares = max(1, min(shares, CORES))
    others = [_helpers.submit(work, share, shares) for share in range(1, shares)]
    work(0, shares)
    for other in others:
        other.result()
