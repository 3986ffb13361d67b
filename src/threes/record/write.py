"""Writing a record."""

from collections.abc import Iterable, Iterator

from threes.errors import printable
from threes.record.header import header_lines
from threes.record.model import Record
from threes.record.words import write_turn


def write_record(record: Record) -> str:
    return "".join(f"{line}\n" for line in _lines(record))


def _lines(record: Record) -> Iterator[str]:
    header, notes = record.header, record.notes
    yield from _comments(notes.top)
    yield from header_lines(header)
    yield ""
    for index, turn in enumerate(record.turns):
        yield from _comments(notes.above.get(index, ()))
        line = f"{header.players[turn.seat]}: {write_turn(turn.events, header.rules.dice)}"
        yield f"{line}  # {printable(notes.beside[index])}" if index in notes.beside else line
    # Notes on turns that were taken back, or have yet to be played.
    for index in sorted(i for i in {*notes.above, *notes.beside} if i >= len(record.turns)):
        yield from _comments(notes.above.get(index, ()))
        yield from _comments([notes.beside[index]] if index in notes.beside else ())


def _comments(comments: Iterable[str]) -> Iterator[str]:
    return (f"# {printable(comment)}".rstrip() for comment in comments)
