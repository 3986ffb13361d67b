"""`threes arena`, `threes grade` and `threes tournament`."""

import io
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from threes.cli.options import Game, HouseRules, Json, Plot, Seed
from threes.cli.output import heading, prints_aside, progress_bar, show_json, solved, warn
from threes.cli.plots import check_folder
from threes.errors import SettingError

if TYPE_CHECKING:
    from threes.games.base import Rules
    from threes.present.report import Report

KIND_HELP = "A bot kind, or FILE.py, or FILE.py:function."
CLASS_HELP = "Or a class's folder or zip. Files are run with no sandbox, so read them first."

Kinds = Annotated[list[str], typer.Argument(metavar="KIND...", help=f"{KIND_HELP} {CLASS_HELP}")]
TimeLimit = Annotated[
    float | None, typer.Option(metavar="SECONDS", help="For each file; 60 if there are several.")
]
Csv = Annotated[bool, typer.Option("--csv", help="Print CSV; or write it, given a FILE.csv.")]


def arena(
    house_rules: HouseRules,
    game: Game,
    kinds: Annotated[list[str], typer.Argument(metavar="KIND...", help=KIND_HELP)],
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 10_000,
    seed: Seed = None,
    jobs: Annotated[int, typer.Option(metavar="N", help="Threads; the result is the same.")] = 1,
    as_json: Json = False,
) -> None:
    """Play bots against each other, seats rotating. Ctrl-C gives the result so far."""
    from threes.bots.own import bot_from
    from threes.bots.stalls import watching
    from threes.lab import reports
    from threes.lab.arena import check_numbers, run_arena
    from threes.present.explain import notice

    chosen, settings = house_rules.resolve(game)
    rules = chosen.of(len(kinds), settings)
    check_numbers(games, seed, jobs)  # Before the solve, which may be long.
    with prints_aside(as_json), watching(warn):
        bots = [bot_from(kind, rules) for kind in kinds]
        warn(notice(rules))
        if any(bot.solved and bot.kind != "average" for bot in bots):
            solved(rules)
        with progress_bar("Playing") as progress:
            result = run_arena(rules, bots, games, seed, jobs, progress)
    if as_json:
        return show_json(_known(vars(result)) | {"bots": [_known(vars(b)) for b in result.bots]})
    return _show(rules, reports.of_arena(result))


def grade(
    house_rules: HouseRules,
    game: Game,
    kinds: Kinds,
    against: Annotated[str | None, typer.Option(metavar="KIND", help="One more rival.")] = None,
    time_limit: TimeLimit = None,
    games: Annotated[
        int | None, typer.Option(metavar="N", help="For each strategy that must be simulated.")
    ] = None,
    folder: Annotated[
        Path | None, typer.Option("--reports", metavar="DIR", help="Write each one's full report.")
    ] = None,
    as_csv: Csv = False,
    as_json: Json = False,
) -> None:
    """Grade a two-seat strategy exactly, with its bad habits; or grade and rank a whole class.

    Each of several files runs in a process of its own, within limits of time and memory.
    """
    from threes.bots.stalls import watching
    from threes.lab import reports
    from threes.lab.entrants import entrant, entrants, is_several
    from threes.lab.handing_back import make_folder, write_reports
    from threes.lab.marking import mark_all, mark_one

    chosen, settings = house_rules.resolve(game)
    rules, file = chosen.of(2, settings), _csv_file(kinds, as_csv, as_json)
    rival = entrant(against) if against else None
    if games is None and not (as_csv or folder or kinds[1:] or is_several(kinds[0], rules)):
        with prints_aside(as_json), progress_bar("Grading"), watching(warn):
            graded = mark_one(rules, entrant(kinds[0]), rival, time_limit)
        if as_json:
            return show_json(_with_leaks({**vars(graded), "kind": None}))
        return _show(rules, reports.of_grade(graded, against or "the rival"))
    with (
        entrants(kinds, rules, warn) as found,
        progress_bar(f"Grading a class of {len(found):,}") as progress,
    ):
        if folder:
            make_folder(folder)
        marks = mark_all(rules, found, rival, time_limit, games, progress, warn)
    if folder:
        write_reports(rules, marks, against or "", folder)
    if as_json:
        return show_json({"grades": [_with_leaks(mark._asdict()) for mark in marks]})
    if not as_csv:
        return _show(rules, reports.of_marks(marks, against or "the rival"))
    rows = [
        (*figures, habits[0].sentence if habits else None, *(interval or (None, None)))
        for *figures, _, habits, interval in marks
    ]
    return _write_csv([(*marks[0]._fields[:-3], "worst_habit", "low", "high"), *rows], file)


def tournament(
    house_rules: HouseRules,
    game: Game,
    kinds: Kinds,
    games: Annotated[
        int | None, typer.Option(metavar="N", help="For each pair that must be simulated.")
    ] = None,
    seed: Seed = None,
    time_limit: TimeLimit = None,
    plot: Plot = None,
    as_csv: Csv = False,
    as_json: Json = False,
) -> None:
    """Play every pair of some strategies, or of a class: exactly where it can be."""
    from threes.cli import plots
    from threes.lab import reports
    from threes.lab.entrants import entrants
    from threes.lab.tournament import run_tournament
    from threes.present.explain import notice

    chosen, settings = house_rules.resolve(game)
    rules, file = chosen.of(2, settings), _csv_file(kinds, as_csv, as_json)
    plots.check(plot)
    with entrants(kinds, rules, warn) as found:
        warn(notice(rules))
        with progress_bar(f"Playing every pair of {len(found):,}") as progress:
            result = run_tournament(rules, found, games, seed, time_limit, progress, warn)
    if as_json:
        bots = [_known(bot._asdict()) | {"rate": bot.rate} for bot in result.bots]
        show_json(_known(vars(result)) | {"bots": bots})
    elif as_csv:
        fields = ("rank", "kind", "rate", "low", "high", "error", "note")
        rows = [
            (rank, kind, rate, *(interval or (None, None)), error, note, *rates)
            for (rank, kind, rate, interval, error, note), rates in zip(
                result.bots, result.pairs, strict=True
            )
        ]
        _write_csv([(*fields, *(bot.kind for bot in result.bots)), *rows], file)
    else:
        _show(rules, reports.of_tournament(result))
    if plot:
        with plots.legible():
            plots.draw_tournament(rules, result, plot)


def _show(rules: "Rules", report: "Report") -> None:
    from threes.cli.report import show_report

    show_report(report, heading(rules))


def _csv_file(kinds: list[str], as_csv: bool, as_json: bool) -> Path | None:
    """`--csv` takes no value, so the file to write, if there is one, is taken from the kinds."""
    if as_csv and as_json:
        raise SettingError("Give --csv or --json, but not both.")
    files = [kind for kind in kinds if as_csv and kind.casefold().endswith(".csv")][:1]
    for file in files:
        kinds.remove(file)
        check_folder(Path(file))
    return Path(files[0]) if files else None


def _write_csv(rows: Iterable[Sequence[object]], file: Path | None) -> None:
    from threes.sheets.write import csv_bytes, save_csv

    if file:
        save_csv(file, rows)
    else:
        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8")  # Like the file, whatever the user has set.
        sys.stdout.write(csv_bytes(rows).decode().replace("\r\n", "\n"))


def _with_leaks(graded: Mapping[str, Any]) -> dict[str, Any]:
    from threes.lab.reports import where

    found = _known(graded)
    for key in found.keys() & {"leaks", "habits"}:
        found[key] = [
            _known(each._asdict() | {"position": each.position and where(each.position)})
            for each in found[key]
        ]
    return found


def _known(values: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}
