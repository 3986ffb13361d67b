"""These are the commands `threes history`, `threes stats` and `threes import`."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from threes.catalogue import Message, Sentences, say
from threes.cli.options import HouseRules, Json, chosen_game
from threes.cli.output import keyed, progress_bar, show_json, show_table, show_text, solved, warn
from threes.cli.report import show_body, show_report
from threes.cli.sheets import Cells, SheetGame, given_by
from threes.errors import SettingError
from threes.escaping import quoted

if TYPE_CHECKING:
    from threes.history.history import History
    from threes.history.past import PastGame
    from threes.history.results import Results
    from threes.present.stats import PlayerStats

LATEST = 20
RESULTS = "games wins alone left streak longest_streak"

Name = Annotated[str | None, typer.Argument(metavar="[NAME]", help="A player.")]
OnlyGame = Annotated[
    list[str] | None,
    typer.Option("--game", metavar="GAME", help="Only this game; or FILE.py, to load your own."),
]


def history(
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[NAME] [FILE.csv]", help="One player; and where --csv writes."),
    ] = None,
    game: OnlyGame = None,
    every: Annotated[bool, typer.Option("--all", help=f"Not only the latest {LATEST}.")] = False,
    show: Annotated[
        str | None, typer.Option(metavar="ID", help="Show one game's card and review.")
    ] = None,
    delete: Annotated[
        str | None, typer.Option(metavar="ID", help="Delete one game. It can be brought back.")
    ] = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="Write a table for a spreadsheet.")] = False,
    export: Annotated[
        Path | None, typer.Option(metavar="FILE.zip", help="Write a backup that imports again.")
    ] = None,
    as_json: Json = False,
) -> None:
    """List the games of the terminal, the web table and imports."""
    from threes.present import history as present

    _one_of(show=show, delete=delete, csv=as_csv, export=export)
    names = list(words or ())
    if as_csv and names and names[-1].casefold().endswith(".csv"):
        export = Path(names.pop())
    if names[1:]:
        raise SettingError(Message("history-name-one-player", names=quoted(" ".join(names))))
    if not export:
        _one_of(csv=as_csv, json=as_json)
    past, only = opened(game)
    if show is not None:
        return _show_game(past, past.find(show), as_json)
    if delete is not None:
        return _show_done(present.delete(past, past.find(delete)), as_json)
    games = past.games_of(names[0] if names else None, only)
    if export:
        with progress_bar(say("history-export.writing")):
            done = present.export(past, games, export, as_csv)
        return _show_done(done, as_json)
    if as_csv:
        return _show_csv(games)
    if as_json:
        return show_json({"games": [*map(_listed, games)], "skipped": [*map(str, past.skipped)]})
    return _show_list(games, len(games) if every else LATEST)


def stats(
    name: Name = None,
    game: OnlyGame = None,
    no_grade: Annotated[
        bool, typer.Option("--no-grade", help="Do not go over new games first.")
    ] = False,
    merge: Annotated[
        str | None, typer.Option(metavar="OTHER", help="Count OTHER's games as NAME's from now on.")
    ] = None,
    unmerge: Annotated[bool, typer.Option("--unmerge", help="Undo a merge of NAME.")] = False,
    as_json: Json = False,
) -> None:
    """Show one player's record and progress, or everyone's."""
    from threes.history.stats import everyone_stats
    from threes.present import history as present
    from threes.present.stats import everyone, player, player_stats

    _one_of(merge=merge, unmerge=unmerge)
    if name is None and (merge is not None or unmerge):
        raise SettingError(Message("history-name-the-player"))
    past, only = opened(game)
    if name is None:
        if not as_json:
            return show_report(everyone(past, only))
        found = everyone_stats(past.respelled(only))
        players = {name: keyed(each, RESULTS) for name, each in found.players.items()}
        tonight = found.tonight._asdict()
        return show_json({"games": found.games, "players": players, "tonight": tonight})
    if merge is not None or unmerge:
        done = present.unmerge(past, name) if merge is None else present.merge(past, merge, name)
        return _show_done(done, as_json)
    if not no_grade:
        go_over(past, past.player(name))
    if as_json:
        return show_json(_player(player_stats(past, name, only)))
    return show_report(player(past, name, only))


def import_games(
    house_rules: HouseRules,
    files: Annotated[
        list[str],
        typer.Argument(
            metavar="FILE...", help="Records, score sheets, or a zip or folder of them."
        ),
    ],
    game: SheetGame = None,
    cells: Cells = None,
    as_json: Json = False,
) -> None:
    """Add records and score sheets to the history."""
    from threes.history.importing import Found
    from threes.present.history import imported, listing, skipped

    given = given_by(game, house_rules, cells)
    with progress_bar(say("history-import.reading")):
        found = Found(files, given)
    if len(found.faults) == 1 and not found.files:
        raise found.faults[0]
    for notice in (*skipped(found.faults), *found.warnings):
        warn(str(notice))
    past, _ = opened(None)
    with progress_bar(say("history-import.adding")):
        added = past.add(*found.files)
    if as_json:
        report = {"added": added.added, "known": added.known, "skipped": [*map(str, found.faults)]}
        show_json({**report, "games": [*map(_listed, added.games)]})
    elif found.files:
        if 0 < len(added.games) <= LATEST:
            show_table(listing(added.games), numbers=False)
        show_text(imported(added))
    raise typer.Exit(1 if found.faults else 0)


def opened(games: list[str] | None) -> "tuple[History, str | None]":
    """It gives the history, brought up to date, and the one game that `--game` asks for."""
    from threes.hosted.history import history_of
    from threes.present.history import skipped

    only, _ = chosen_game(games)
    past = history_of()
    with progress_bar(say("history-reading")) as progress:
        past.games(progress)
    for notice in skipped(past.skipped):
        warn(notice)
    return past, only


def go_over(past: "History", name: str) -> None:
    from threes.history.grading import grade

    with progress_bar(say("stats-grading")) as progress:
        grade(past, name, progress=progress)


def _one_of(**flags: object) -> None:
    given = [f"--{flag}" for flag, value in flags.items() if value not in (None, False)]
    if given[1:]:
        raise SettingError(Message("history-flags-clash", one=given[0], other=given[1]))


def _show_done(sentence: str, as_json: bool) -> None:
    if as_json:
        show_json({"done": sentence})
    else:
        print(sentence)  # Unwrapped, so that a path in it can be copied.


def _show_csv(games: "list[PastGame]") -> None:
    from threes.present.history import csv_rows
    from threes.sheets.write import csv_bytes

    if hasattr(sys.stdout, "buffer"):
        sys.stdout.buffer.write(csv_bytes(csv_rows(games)))
    else:
        sys.stdout.write(csv_bytes(csv_rows(games)).decode())


def _show_list(games: "list[PastGame]", most: int) -> None:
    from threes.present.history import listing

    if not games:
        return show_text(say("history-empty"))
    show_table(listing(games[:most]), numbers=False)
    show_text()
    more = games[most:] and say("history-latest", shown=most, count=len(games))
    return show_text(str(Sentences(more, say("history-how-to-open", id=games[0].id))))


def _show_game(past: "History", game: "PastGame", as_json: bool) -> None:
    from threes.history.history import NoCard
    from threes.present.history import heading, scores, whereabouts
    from threes.present.scene import Scene
    from threes.present.text import card_table

    if as_json:
        return show_json({**_listed(game), "record": past.text(game)})
    show_text(heading(game), "bold")
    show_text()
    try:
        record = past.record(game)
    except NoCard as error:
        show_table([["", *game.players], [say("history-total"), *scores(game)]])
        return show_text(f"\n{error}")
    show_table(card_table(Scene(record)))
    print(f"\n{whereabouts(game)}")
    if game.reviewable:
        from threes.present.review import review

        solved(record.header.rules)
        show_body(review(record).report)
    return None


def _listed(game: "PastGame") -> dict[str, object]:
    return keyed(game, "id game date players winners finished left ended_early source")


def _player(found: "PlayerStats") -> dict[str, object]:
    def results(each: "Results", more: str) -> dict[str, object]:
        return keyed(each, f"{RESULTS} {more}") | {"likely": each.likely and asdict(each.likely)}

    progress = {
        game: keyed(each, "games choices error exact trend habit")
        | {"chart": [keyed(point, "label value") for point in each.chart]}
        for game, each in found.progress.items()
    }
    against = {name: keyed(each, "games wins losses") for name, each in found.against.items()}
    by_game = {game: results(r, "best_turn perfect_turns") for game, r in found.by_game.items()}
    parts = {"against": against, "by_game": by_game, "progress": progress}
    split = found.split and asdict(found.split)
    return {**results(found, "name unfinished"), "split": split, **parts}
