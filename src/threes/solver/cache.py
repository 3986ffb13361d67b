"""Solved tables on disk. Anything stale, damaged or unreadable is simply solved again."""

import hashlib
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np

from threes.files import cache_folder, replacing
from threes.games.base import Rules
from threes.solver.solution import Solved

MAX_BYTES = 500_000_000  # Beyond this, the oldest tables go.


def load(rules: Rules) -> Solved | None:
    try:
        with _path(rules).open("rb") as file, np.load(file) as stored:  # A zip, with checksums.
            if stored["stamp"] == _stamp(rules):
                return Solved(stored["table"], float(stored["residual"]))
    except Exception:  # Damage surfaces from zipfile and NumPy as errors of many kinds.
        pass
    return None


def store(rules: Rules, solved: Solved) -> None:
    with suppress(OSError):
        cache_folder().mkdir(parents=True, exist_ok=True)
        with replacing(_path(rules)) as file:
            np.savez(file, stamp=_stamp(rules), table=solved.table, residual=solved.residual)
        size = 0
        for path in sorted(cache_folder().glob("*.npz"), key=lambda path: -path.stat().st_mtime):
            if (size := size + path.stat().st_size) > MAX_BYTES:
                path.unlink()


def _path(rules: Rules) -> Path:
    settings = "".join(f"_{name}={value}" for name, value in rules.house_rules.items())
    return cache_folder() / f"{rules.name}_seats={rules.seats}{settings}.npz"


def _stamp(rules: Rules) -> str:
    return f"{rules} {_source_hash()}"


@cache
def _source_hash() -> str:
    """A table is stale once the rules or the solver have changed at all."""
    package = Path(__file__).parent.parent
    sources = sorted([*package.glob("games/*.py"), *package.glob("solver/**/*.py")])
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
