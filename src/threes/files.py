"""Where the product keeps its files, and how it writes one without ever leaving half of it."""

import errno
import os
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import platformdirs

from threes.catalogue import Message, Text, has
from threes.errors import ThreesError

# Seconds between tries at a locked file: two in all.
PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15, 0.2, 0.25, 0.25, 0.5, 0.5)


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

    def take_its_place() -> None:
        last_check()
        draft.replace(path)

    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(path.stat().st_mode)
        _outwaiting_locks(take_its_place)
        _sync_name(path)
    finally:
        with suppress(OSError):
            delete(draft)


def write(path: Path, data: bytes) -> None:
    """A file is written whole, in a folder that is made if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:
        file.write(data)


def rename(path: Path, new: Path) -> None:
    """A file takes a new name, as soon as no other program holds it."""
    _outwaiting_locks(lambda: path.rename(new))
    _sync_name(new)


def delete(path: Path) -> None:
    """A file is deleted if it is there, as soon as no other program holds it."""
    _outwaiting_locks(lambda: path.unlink(missing_ok=True))


def sync(path: Path) -> None:
    """What has been written to a file or a folder is put beyond the reach of a power cut."""
    descriptor = os.open(path, os.O_RDWR if sys.platform == "win32" else os.O_RDONLY)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":  # There a plain sync stops at the disk's own cache.
            import fcntl

            with suppress(OSError):  # Not every kind of disk offers more.
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)


def _sync_name(path: Path) -> None:
    """A file's name is kept in its folder. Windows cannot open one, and syncs it with the file."""
    with suppress(OSError):  # The file is in place, and some file systems cannot sync a folder.
        sync(path if sys.platform == "win32" else path.parent)


def _outwaiting_locks(change: Callable[[], object]) -> None:
    """Windows refuses to move or delete an open file, and a virus scanner opens every new one."""
    for pause in PAUSES:
        try:
            change()
        except PermissionError:
            time.sleep(pause)
        else:
            return
    change()


@contextmanager
def failing_as(key: str, **facts: object) -> Iterator[None]:
    """A failure of the system's becomes the error with this message, and its `reason`."""
    try:
        yield
    except OSError as error:
        raise ThreesError(Message(key, reason=reason(error), **facts)) from None


def reason(error: OSError) -> Text:
    """The catalogue words the usual failures. The rest keep the system's words, with no number."""
    if has(key := f"files-{errno.errorcode.get(error.errno or 0, '').lower()}"):
        return Message(key)
    return error.strerror.lower() if error.strerror else str(error)
