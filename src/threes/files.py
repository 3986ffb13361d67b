"""Where the product keeps its files, and how it writes one without ever leaving half of it."""

import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import platformdirs


def data_folder() -> Path:
    """Saved games and the server's database."""
    home = os.environ.get("THREES_HOME")
    return Path(home).expanduser() if home else platformdirs.user_data_path("threes", False)


def cache_folder() -> Path:
    """Solved tables, which may be deleted at any time."""
    if os.environ.get("THREES_HOME"):
        return data_folder() / "cache"
    return platformdirs.user_cache_path("threes", False)


@contextmanager
def replacing(path: Path, last_check: Callable[[], None] = lambda: None) -> Iterator[BinaryIO]:
    """Write a draft beside `path` that takes its place only once it is whole and on disk."""
    path = Path(os.path.realpath(path))  # Write through a link, not over it.
    draft = path.with_name(f".threes-{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(path.stat().st_mode)
        last_check()
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def reason(error: OSError) -> str:
    """The system's words for a failure, without its error number."""
    return (error.strerror or str(error)).lower()
