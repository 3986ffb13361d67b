"""Printing. Nothing here reads markup, so users' text stays text."""

import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from functools import cache
from typing import TYPE_CHECKING, Any

from threes.catalogue import say
from threes.games.base import Rules

if TYPE_CHECKING:
    from rich.console import Console

    from threes.solver.solution import Solution

MAX_WIDTH = 100
QUICK = 0.4  # Seconds; work that ends sooner shows no progress bar.


@cache
def _console() -> "Console":
    from rich.console import Console

    return Console(markup=False, emoji=False, highlight=False)


def show_text(text: str = "", style: str | None = None) -> None:
    """A paragraph: wrapped in a terminal, one line in a pipe."""
    if sys.stdout.isatty():
        _console().print(text, style=style, width=min(MAX_WIDTH, _console().width))
    else:
        print(text)


def show_json(report: dict[str, Any]) -> None:
    print(json.dumps(report, allow_nan=False))


def keyed(thing: object, keys: str) -> dict[str, object]:
    """The JSON's keys are the names of the API's attributes."""
    return {key: getattr(thing, key) for key in keys.split()}


@contextmanager
def prints_aside(as_json: bool) -> Iterator[None]:
    """Under `--json`, what a user's strategy or its subprocess prints goes to standard error."""
    if not as_json:
        yield
        return
    output = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        sys.stdout.flush()
        os.dup2(output, 1)
        os.close(output)


def show_table(rows: Sequence[Sequence[str]], numbers: bool = True) -> None:
    """Rows under a heading. Columns that a terminal cannot fit go on below, after the first."""
    from threes.present.columns import GAP, column_widths, in_columns

    widths = column_widths(rows)
    room = _console().width if sys.stdout.isatty() else sys.maxsize
    groups, used = [[0]], widths[0]
    for column, width in enumerate(widths[1:], 1):
        if used + GAP + width > room and len(groups[-1]) > 1:
            groups.append([0])
            used = widths[0]
        groups[-1].append(column)
        used += GAP + width
    for group in groups:
        heading, *body = in_columns([[row[c] for c in group] for row in rows], numbers)
        show_text(heading, "bold")
        print(*body, sep="\n", end="\n" if group is groups[-1] else "\n\n")


def heading(rules: Rules) -> str:
    house = ", ".join(f"{name} = {value}" for name, value in rules.house_rules.items())
    return f"{rules.title} ({house})" if house else rules.title


def warn(notice: object) -> None:
    if notice:
        print(notice, file=sys.stderr)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Yields a function to be told the share done. The bar is on a terminal's standard error."""
    if not sys.stderr.isatty():
        yield lambda share: None
        return
    from threading import Timer

    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn

    columns = (SpinnerColumn(), *Progress.get_default_columns())
    bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    task, delay = bar.add_task(label, total=None), Timer(QUICK, bar.start)
    delay.start()
    try:
        yield lambda share: bar.update(task, total=1, completed=share)
    finally:
        delay.cancel()
        delay.join()
        if bar.live.is_started:
            bar.stop()


def solved(rules: Rules) -> "Solution[Any]":
    """The best solution for these rules, with a bar while it is worked out."""
    with progress_bar(say("command-solving")) as progress:
        from threes.solver.library import solution

        return solution(rules.match, progress=progress)
