"""When a job is big enough for Numba, and how it is shared among the cores.

Loading Numba takes most of a second, and compiling takes several more the first time. So it is
loaded only once NumPy has spent, or is about to spend, longer than that; and only if it is there.

Kernels release the interpreter lock and run on plain threads: Numba's own thread pool may not be
entered from two threads at once, as a server does. A kernel calls only kernels in its own file,
because Numba checks only that file when it decides whether its cache is stale.
"""

import os
import pickle
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar, cast

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor

Kernel = TypeVar("Kernel", bound=Callable[..., Any])

WORTH_LOADING = 1.5  # Seconds of NumPy.

_usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
USABLE_CORES = _usable or 1
CORES = min(8, USABLE_CORES)
_asked = 0.0


def worth_it(seconds: float) -> bool:
    """This decides whether to use a kernel for what would take NumPy about so long."""
    global _asked
    _asked += seconds
    return _asked >= WORTH_LOADING and _has_numba()


@cache
def _has_numba() -> bool:
    try:
        import numba  # noqa: F401
    except (ImportError, OSError):
        return False
    return True


def compiled(function: Kernel) -> Kernel:
    import numba

    jit: Any = numba.njit
    try:
        kernel = jit(nogil=True, error_model="numpy", cache=True)(function)
    except RuntimeError:  # No folder can hold the cache, so compile in every process.
        return cast(Kernel, jit(nogil=True, error_model="numpy")(function))
    with suppress(AttributeError):  # Numba has no public hook here, and may move this one.
        kernel._cache._cache_file = _CheckedFiles(kernel._cache._cache_file)
    return cast(Kernel, kernel)


class _CheckedFiles:
    """These stand in for Numba's cache files, which it would run or fail on however damaged.

    An entry is compressed, for the sake of zlib's checksum. One that is unsound is compiled again.
    """

    def __init__(self, files: Any) -> None:
        self._files, self.flush = files, files.flush

    def load(self, key: object) -> object:
        try:
            packed = self._files.load((key, "zlib"))
            return None if packed is None else pickle.loads(zlib.decompress(packed))
        except Exception:  # Damage surfaces from pickle as errors of many kinds.
            with suppress(OSError):
                self.flush()
            return None

    def save(self, key: object, code: object) -> None:
        from numba.core.serialize import dumps

        with suppress(Exception):  # The disk is full, or a damaged index could not be replaced.
            self._files.save((key, "zlib"), zlib.compress(dumps(code)))  # type: ignore[no-untyped-call]


def in_parallel(work: Callable[[int, int], None], shares: int) -> None:
    """This calls `work(share, shares)` for each share at once, with at most one to a core."""
    shares = max(1, min(shares, CORES))
    others = [_helpers(os.getpid()).submit(work, share, shares) for share in range(1, shares)]
    work(0, shares)
    for other in others:
        other.result()


@cache
def _helpers(process: int) -> "ThreadPoolExecutor":
    """Each process has its own pool: a forked child has its parent's, but not its threads."""
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(CORES, "threes-solver")
