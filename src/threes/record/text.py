"""From the bytes that an editor saved to numbered lines."""

import re
from collections.abc import Iterator
from contextlib import suppress

from threes.catalogue import Message
from threes.errors import RecordError

MAX_BYTES = 5 * 1024 * 1024

# What editors and spreadsheets save. A few names are too little to tell rarer encodings from these.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac-roman"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp874"),
    *("cp932", "gb18030", "cp949", "big5hkscs"),
)
_LINE = re.compile(r"([^\r\n\x85\u2028\u2029]*)(?:\r\n|[\r\n\x85\u2028\u2029]|\Z)")
_SPACE = re.compile(r"[^\S \x1c-\x1f]")


def decoded(data: bytes) -> str:
    import chardet  # It is slow to import, and most commands read no file.

    if len(data) > MAX_BYTES:
        raise RecordError(Message("record-too-large"))
    found = chardet.detect(
        data, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS, compat_names=False
    )
    if found["encoding"]:
        with suppress(UnicodeError):
            return data.decode(found["encoding"])
    raise RecordError(Message("record-not-text"))


def lines(text: str) -> Iterator[tuple[int, str, str | None]]:
    """Each line that says something: its number, its words, and its comment if it has one."""
    for number, line in enumerate(_LINE.finditer(text.rstrip("\x1a")), 1):
        words, mark, comment = _SPACE.sub(" ", line[1]).replace("\ufeff", "").partition("#")
        if (words := words.strip(" ")) or mark:
            yield number, words, comment.strip() if mark else None
