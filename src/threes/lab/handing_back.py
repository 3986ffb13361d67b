"""Each student's report is written to a text file of their own."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath

from threes.errors import SettingError
from threes.escaping import printable
from threes.files import reason
from threes.games.base import Rules
from threes.lab.handed_in import File, storable, without_namesakes
from threes.lab.marking import Marks
from threes.lab.reports import of_mark
from threes.present.columns import in_columns
from threes.present.labels import house_rule_labels
from threes.present.report import Report

LONGEST_NAME = 200  # Bytes, which leaves room for a number and the suffix on any system.


def make_folder(folder: str | os.PathLike[str]) -> None:
    """This comes before the grading, which may be long."""
    with _writing(folder):
        Path(folder).mkdir(parents=True, exist_ok=True)


def write_reports(rules: Rules, marks: Marks, rival: str, folder: str | os.PathLike[str]) -> None:
    """Namesakes are numbered in the order of their full names, so that no mark moves a file."""
    game = ", ".join([rules.title, *house_rule_labels(rules)])
    by_name = sorted(marks, key=lambda mark: mark.kind)
    files = without_namesakes(File((_file_name(mark.kind),)) for mark in by_name)
    for mark, file in zip(by_name, files, strict=True):
        text = "".join(f"{printable(line)}\n" for line in [game, *_lines(of_mark(mark, rival))])
        with _writing(path := Path(folder, file.name)):
            path.write_text(text, encoding="utf-8", errors="replace")


def _file_name(kind: str) -> str:
    name = PurePath(kind.replace("\\", "/")).name.removesuffix(".py").replace(".py:", "-")
    short = name.encode(errors="replace")[:LONGEST_NAME].decode(errors="ignore")
    return f"{storable(short) or '_'}.txt"


def _lines(report: Report) -> Iterator[str]:
    yield report.title
    for part in report.parts:
        yield from ("", *(in_columns(part.rows) if part.rows else ()), *part.lines)


@contextmanager
def _writing(path: str | os.PathLike[str]) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SettingError(f"Cannot write {printable(path)}: {reason(error)}.", "reports") from None
