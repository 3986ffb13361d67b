"""The scorecard: a row for each round, box or time around the table, and a column for each seat."""

from dataclasses import dataclass

from threes.record.model import Record


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    turns: list[int | None]  # By seat: an index into the record's turns, once one has ended here.


def scorecard(record: Record) -> list[Row]:
    rules = record.header.rules
    fixed = {label: Row(label, [None] * rules.seats) for label in rules.rows}
    rows = list(fixed.values())
    label, settled = None, False
    for index, turn in enumerate(record.turns):
        if turn.end is None:
            continue
        row = fixed.get(turn.end.row)
        if row is None:
            if settled or turn.end.row != label or rows[-1].turns[turn.seat] is not None:
                rows.append(Row(turn.end.row or f"Turn {len(rows) + 1}", [None] * rules.seats))
            row, label, settled = rows[-1], turn.end.row, turn.end.settlement is not None
        row.turns[turn.seat] = index
    return rows
