"""Solved tables on disk. Anything stale, damaged or unreadable is simply solved again.

A table is filed under the turn or match that it is for. Those are plain data that hold a game's
scoring as tables, so a game that has been edited has other files.
"""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path

import numpy as np

from threes.files import cache_folder, replacing
from threes.games.matches.base import AnyMatch, Match
from threes.games.turns.base import AnyTurn
from threes.games.turns.own import OwnTurn
from threes.solver.arrays import Arrays
from threes.solver.budget import BUDGET

MAX_BYTES = 500_000_000  # Beyond this, the oldest tables go.

_bypassed = ContextVar("bypassed", default=False)


@contextmanager
def bypassed(bypass: bool = True) -> Iterator[None]:
    """Within this, nothing is loaded and nothing is stored."""
    token = _bypassed.set(bypass)
    try:
        yield
    finally:
        _bypassed.reset(token)


def is_bypassed() -> bool:
    return _bypassed.get()


def is_plain_data(part: AnyTurn | AnyMatch) -> bool:
    """A turn of one's own has code that neither a cache nor another process can see."""
    turn = part.turn if isinstance(part, Match) else part
    return not isinstance(turn, OwnTurn)


def _in_use(part: AnyTurn | AnyMatch) -> bool:
    return is_plain_data(part) and not _bypassed.get()


def kept(name: str, part: AnyTurn | AnyMatch, detail: object, make: Callable[[], Arrays]) -> Arrays:
    if (found := load(name, part, detail)) is None:
        store(name, part, detail, found := make())
    return found


def load(name: str, part: AnyTurn | AnyMatch, detail: object = None) -> Arrays | None:
    if not _in_use(part):
        return None
    try:
        with _path(name, part, detail).open("rb") as file, np.load(file) as stored:
            return dict(stored)  # It is a zip, with checksums.
    except Exception:  # Damage surfaces from zipfile and NumPy as errors of many kinds.
        return None


def store(name: str, part: AnyTurn | AnyMatch, detail: object, arrays: Arrays) -> None:
    if not _in_use(part):
        return
    with suppress(OSError):
        cache_folder().mkdir(parents=True, exist_ok=True)
        with replacing(_path(name, part, detail)) as file:
            save = np.savez_compressed if BUDGET.compresses else np.savez
            save(file, allow_pickle=False, **arrays)
        size = 0
        for path in sorted(cache_folder().glob("*.npz"), key=lambda path: -path.stat().st_mtime):
            if (size := size + path.stat().st_size) > MAX_BYTES:
                path.unlink()


def _path(name: str, part: AnyTurn | AnyMatch, detail: object) -> Path:
    stamp = hashlib.sha256(f"{part!r} {detail!r} {source_hash()}".encode()).hexdigest()
    return cache_folder() / f"{name}-{stamp[:32]}.npz"


@cache
def source_hash() -> str:
    """A table is stale once the rules or the solver have changed at all."""
    package = Path(__file__).parent.parent
    sources = sorted([*package.glob("games/**/*.py"), *package.glob("solver/**/*.py")])
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
