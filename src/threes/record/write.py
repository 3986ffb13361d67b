"""Writing a record."""

from collections.abc import Iterable, Iterator

from threes.escaping import printable
from threes.record.comings import line_of, write_coming
from threes.record.header import header_lines
from threes.record.marks import write_marked
from threes.record.model import FORMAT, Record
from threes.record.words import write_turn


def write_record(record: Record) -> str:
    return Writer(record).text()


class Writer:
    """A writer follows one record as it grows, and spells out each finished turn only once."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self._settled, self._settled_turns = "", 0

    def text(self) -> str:
        record = self.record
        settled = max(0, len(record.turns) - 1)
        self._settled += _joined(self._turns(self._settled_turns, settled))
        self._settled_turns = settled
        format = FORMAT if record.interludes else 1  # So an older Threes reads all that it can.
        top = [*_comments(record.notes.top), *header_lines(record.header, format), ""]
        rest = [
            *self._turns(settled, len(record.turns)),
            *self._interludes(len(record.turns)),
            *self._later_notes(),
        ]
        return _joined(top) + self._settled + _joined(rest)

    def _turns(self, start: int, stop: int) -> Iterator[str]:
        header, notes = self.record.header, self.record.notes
        for index, turn in enumerate(self.record.turns[start:stop], start):
            yield from self._interludes(index)
            yield from _comments(notes.above.get(index, ()))
            line = f"{header.players[turn.seat]}: {write_marked(self.record, index)}"
            yield f"{line}  # {printable(notes.beside[index])}" if index in notes.beside else line

    def _interludes(self, turn: int) -> Iterator[str]:
        header = self.record.header
        for each in self.record.interludes_before(turn):
            if each.abandoned:
                words = write_turn(each.abandoned.events, header.rules.turn.dice)
                yield f"{header.players[each.abandoned.seat]}: {words}"
            yield write_coming(line_of(each, header), header.players)

    def _later_notes(self) -> Iterator[str]:
        """Notes on turns that were taken back, or have yet to be played."""
        notes, played = self.record.notes, len(self.record.turns)
        for index in sorted(index for index in {*notes.above, *notes.beside} if index >= played):
            yield from _comments(notes.above.get(index, ()))
            yield from _comments([notes.beside[index]] if index in notes.beside else ())


def _joined(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _comments(comments: Iterable[str]) -> Iterator[str]:
    return (f"# {printable(comment)}".rstrip() for comment in comments)
