"""A class's files are listed alike, whether they lie in a folder or in a zip."""

import io
import os
import re
import sys
import unicodedata
import zipfile
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count
from pathlib import Path
from typing import IO, NamedTuple

from threes.errors import ThreesError
from threes.files import reason

MB = 2**20
MAX_BYTES, MAX_FILES = 200 * MB, 2_000  # That are unpacked for one student.
CLUTTER = {"__MACOSX", "__pycache__", "site-packages", "venv", "Thumbs.db", "desktop.ini"}
_BARRED_ON_WINDOWS = re.compile(r'[<>:"|?*\x00-\x1f]|[. ]$')


class Unreadable(ThreesError):
    """A file cannot be read or unpacked. The message is the cause alone."""


class File(NamedTuple):
    """A listing holds files. A folder is listed too, as an empty file within it with no name."""

    parts: tuple[str, ...]
    size: int = 0
    open: Callable[[], IO[bytes]] = io.BytesIO
    path: Path | None = None  # Set if it can be run where it lies.

    @property
    def name(self) -> str:
        return self.parts[-1]

    @property
    def is_zip(self) -> bool:
        return self.name.lower().endswith(".zip")

    def read(self, most: int = MAX_BYTES) -> bytes:
        """Return its first so many bytes, and never more than it declares."""
        if self.size > MAX_BYTES:
            raise Unreadable(f"it is over {MAX_BYTES // MB} MB")
        try:
            with self.open() as content:
                return content.read(min(most, self.size + 1))
        except OSError as error:
            raise Unreadable(str(reason(error))) from None
        except Exception:  # Damage surfaces from zipfile as errors of many kinds.
            raise Unreadable("it is damaged, locked, or packed in an unusual way") from None


def in_folder(folder: Path, parts: tuple[str, ...] = ()) -> Iterator[File]:
    """List a folder. A link to a folder is followed only at the top, so that none makes a loop."""
    for path in sorted(folder.iterdir()):
        here = (*parts, path.name)
        if _is_clutter(path.name):
            continue
        try:
            if path.is_file():
                yield File(here, path.stat().st_size, partial(_bytes_of, path), path)
            elif not (parts and path.is_symlink()):
                yield File((*here, ""))
                yield from in_folder(path, here)
        except OSError:  # Whoever reads it meets the same error, and can say whose it is.
            yield File((*here, ""), open=partial(_bytes_of, path))


def in_zip(source: IO[bytes]) -> list[File]:
    """List a zip, with names that can lead nowhere but down, and that any system can store."""
    try:
        try:  # A Mac writes names in UTF-8 without saying so.
            archive = zipfile.ZipFile(source, metadata_encoding="utf-8")
        except UnicodeDecodeError:
            code_page = "oem" if sys.platform == "win32" else None
            archive = zipfile.ZipFile(source, metadata_encoding=code_page)
    except Exception:  # Damage surfaces from zipfile as errors of many kinds.
        raise Unreadable("it is not a zip, or is damaged or cut short") from None
    files = []
    for member in archive.infolist():
        *folders, name = re.split(r"[/\\]", unicodedata.normalize("NFC", member.filename))
        parts = [*(folder for folder in folders if folder not in ("", ".", "..")), name]
        if any(parts) and not any(map(_is_clutter, parts)):
            opened = partial(_opened, archive, member)
            files.append(File(tuple(map(storable, parts)), member.file_size, opened))
    return sorted(without_namesakes(files), key=lambda file: file.parts)


def without_namesakes(files: Iterable[File]) -> Iterator[File]:
    """Number the files whose names differ at most by case, which would overwrite each other."""
    taken: set[str] = set()
    for file in files:
        folder, (stem, suffix) = "/".join(file.parts[:-1]), os.path.splitext(file.name)  # noqa: PTH122
        name, numbers = file.name, count(2)
        while name and f"{folder}/{name.casefold()}" in taken:
            name = f"{stem} ({next(numbers)}){suffix}"
        taken.add(f"{folder}/{name.casefold()}")
        yield file._replace(parts=(*file.parts[:-1], name))


def unpack(files: Iterable[File], folder: Path) -> dict[File, str]:
    """Write files into a folder, the smallest first. Return why any could not be written."""
    faults, room = {}, MAX_BYTES
    for number, file in enumerate(sorted(files, key=lambda file: file.size)):
        room -= file.size
        try:
            if room < 0 or number >= MAX_FILES:
                raise Unreadable(f"the limit is {MAX_BYTES // MB} MB and {MAX_FILES:,} files")
            path = folder.joinpath(*file.parts)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(file.read())
        except Unreadable as error:
            faults[file] = str(error)
        except OSError as error:
            faults[file] = str(reason(error))
    return faults


def _bytes_of(path: Path) -> IO[bytes]:
    return path.open("rb")


def _opened(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise NotImplementedError  # The others unpack with no bound on memory.
    return archive.open(member)


def _is_clutter(name: str) -> bool:
    return name.startswith(".") or name in CLUTTER


def storable(name: str) -> str:
    """Make a name safe as one step of a path, on any system. `..` is not left as it is."""
    return _BARRED_ON_WINDOWS.sub("_", name)
