"""A table set in columns of text, however wide its characters are."""

from rich.cells import cell_len

from threes.present.report import Rows

GAP = 2


def column_widths(rows: Rows) -> list[int]:
    return [max(map(cell_len, column)) for column in zip(*rows, strict=True)]


def in_columns(rows: Rows, numbers: bool = True) -> list[str]:
    """With `numbers`, every column but the first is set to the right."""
    widths = column_widths(rows)

    def padded(column: int, cell: str) -> str:
        spare = " " * (widths[column] - cell_len(cell))
        return spare + cell if column and numbers else cell + spare

    return [(" " * GAP).join(padded(*each) for each in enumerate(row)).rstrip() for row in rows]
