"""Zip files: a workbook is one, and so is a history exported as records."""

import io
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from threes.catalogue import Message
from threes.sheets.cell import SheetError

MB = 1024 * 1024


def zipped(files: Iterable[tuple[str, str | bytes]], packed: bool = True) -> bytes:
    with ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED if packed else ZIP_STORED) as archive:
        for name, content in files:
            archive.writestr(name, content)
    return data.getvalue()


class Archive:
    def __init__(self, data: bytes) -> None:
        with _sound():
            self._zip = ZipFile(io.BytesIO(data))
        self._files = {file.filename: file for file in self._zip.infolist() if not file.is_dir()}
        self.names = list(self._files)
        self.sizes = [file.file_size for file in self._files.values()]

    def check_size(self, most: int) -> None:
        if sum(self.sizes) > most:
            raise SheetError(Message("sheet-unpacks-too-large", most=most // MB))

    def read(self, name: str) -> bytes:
        """A file gives no more than the size that it declares, whatever it really holds."""
        file = self._files[name]
        if file.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # Others unpack without a bound.
            raise SheetError(Message("sheet-odd-packing"))
        with _sound(), self._zip.open(file) as content:
            return content.read(file.file_size + 1)


@contextmanager
def _sound() -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, OSError, OverflowError, RuntimeError, ValueError):
        raise SheetError(Message("sheet-damaged")) from None
