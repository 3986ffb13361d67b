"""`threes solve` and `threes hint`."""

import re
import sys
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from threes.catalogue import Message, say
from threes.cli.options import Game, HouseRules, Json, OptionalGame, OwnGames, Plot
from threes.cli.output import heading, progress_bar, show_json, solved, warn
from threes.cli.records import read
from threes.errors import IllegalMove, SettingError
from threes.escaping import printable, quoted

if TYPE_CHECKING:
    from threes.games.base import Rules
    from threes.solver.solution import Solution


def solve(
    house_rules: HouseRules,
    game: Game,
    seats: Annotated[int, typer.Option(metavar="N", help="1 to 12.")] = 2,
    no_cache: Annotated[
        bool, typer.Option("--no-cache", help="Solve afresh, and store nothing.")
    ] = False,
    fair: Annotated[
        bool, typer.Option("--fair", help="Find the head starts that even out the seats.")
    ] = False,
    export: Annotated[
        Path | None, typer.Option(metavar="FILE.csv", help="Write every move's value everywhere.")
    ] = None,
    plot: Plot = None,
    as_json: Json = False,
) -> None:
    """Give each seat's chance of winning under best play."""
    from threes.cli import plots
    from threes.present.explain import notice

    chosen, settings = house_rules.resolve(game)
    rules = chosen.of(seats, settings)
    plots.check(plot)
    warn(notice(rules))
    from threes.cli.report import show_report
    from threes.coach.answer import answer, fair_answer
    from threes.present.strategy import answer_report, answer_title, strategy_of
    from threes.solver.cache import bypassed

    if fair and rules.setting("head-start").name in settings:
        raise SettingError(Message("study-fair-and-head-start"))
    with bypassed(no_cache):
        write = _exporter(rules, export) if export else None
        solution = solved(rules)
        if write:
            write(solution)
        found = (fair_answer if fair else answer)(solution, rules)
        title, strategy = answer_title(heading(rules), seats, found), strategy_of(solution, rules)
        if plot:
            with plots.legible():
                drawn = answer_title(heading(rules), seats, found)
                plots.draw_strategy(drawn, strategy.charts(), plot)
        card = [] if plot or export or as_json or fair else strategy.card()
    if as_json:
        return show_json({key: value for key, value in asdict(found).items() if value is not None})
    return show_report(answer_report(title, found, card))


def _exporter(rules: "Rules", path: Path) -> "Callable[[Solution[Any]], None]":
    """What cannot be written is refused at once, and not after a long solve."""
    from threes.cli.plots import check_folder
    from threes.lab.policy import as_rows, listed, positions_of
    from threes.sheets.write import save_csv

    if path.suffix.casefold() != ".csv":
        raise SettingError(Message("study-export-format", file=printable(path)))
    check_folder(path)
    positions = positions_of(rules)

    def write(solution: "Solution[Any]") -> None:
        with progress_bar(say("study-exporting")) as progress:
            table = listed(rules, solution, positions)
            save_csv(path, as_rows(table, progress))
        if sys.stderr.isatty():
            warn(say("study-exported", file=printable(path), rows=len(table["best"])))

    return write


def _part(metavar: str, text: str) -> object:
    return typer.Option(metavar=metavar, help=text)


def hint(
    house_rules: HouseRules,
    game: OptionalGame = None,
    record: Annotated[str | None, _part("FILE", "The position where a record stops.")] = None,
    own: OwnGames = None,
    scores: Annotated[str | None, _part("N,N", "Scores, the mover's first.")] = None,
    round: Annotated[int | None, _part("N", "The round in play, if not the first.")] = None,
    stacks: Annotated[
        str | None, _part("N,N", "Chips after this round's stakes, the mover's first.")
    ] = None,
    pot: Annotated[int | None, _part("N", "Chips in the pot, if not one each.")] = None,
    rolloff: Annotated[
        str | None, _part("N,N", "Rivals in a roll-off for chips; 2 is next.")
    ] = None,
    farkles: Annotated[str | None, _part("N,N", "Farkles in a row (three-farkles).")] = None,
    turn: Annotated[int | None, _part("N", "The turn total.")] = None,
    warned: Annotated[
        bool, typer.Option("--warned", help="The last roll was the dead number (bust = double).")
    ] = False,
    rolls: Annotated[int | None, _part("N", "Rolls made this turn (max-rolls, yacht).")] = None,
    kept: Annotated[str | None, _part("N,N", "The dice already kept.")] = None,
    roll: Annotated[str | None, _part("N,N", "The dice to choose from.")] = None,
    free_used: Annotated[
        bool, typer.Option("--free-used", help="This turn's free roll is spent (free-roll).")
    ] = False,
    keep_two: Annotated[
        bool, typer.Option("--keep-two", help="This roll is the free one, so two must be kept.")
    ] = False,
    to_beat: Annotated[
        str | None, _part("N", "The best score, or hand, so far this round.")
    ] = None,
    tied: Annotated[int | None, _part("N", "How many hold that score, if not one.")] = None,
    after: Annotated[int | None, _part("N", "How many players are still to come.")] = None,
    boxes: Annotated[str | None, _part("BOX,BOX", "The open boxes, if not all (yacht).")] = None,
    upper: Annotated[int | None, _part("N", "Points so far towards the bonus (yacht).")] = None,
    as_json: Json = False,
) -> None:
    """Value every move, as in: threes hint push --scores 41,49 --turn 22"""
    from threes.cli.report import show_report
    from threes.games.description import Description, typed_faces
    from threes.present.hint import advice, hint_report
    from threes.registry import game_from

    parts = Description(
        scores=_numbers("scores", scores),
        round=round,
        stacks=_numbers("stacks", stacks),
        pot=pot,
        rolloff=_numbers("rolloff", rolloff),
        farkles=_numbers("farkles", farkles),
        turn=turn,
        warned=warned or None,
        rolls=rolls,
        kept=None if kept is None else typed_faces(kept),
        roll=None if roll is None else typed_faces(roll),
        free_used=free_used or None,
        keep_two=keep_two or None,
        to_beat=to_beat,
        tied=tied,
        after=after,
        boxes=None if boxes is None else boxes.split(","),
        upper=upper,
    )
    if record is None:
        chosen, settings = house_rules.resolve(game)
        state = chosen.position(settings, parts)
    else:
        named = game and game_from(game)
        state = read(record).state
        if extra := [*parts.given, *house_rules.flags, *(["rules"] if house_rules.file else [])]:
            raise SettingError(Message("study-record-and-flag", flag=extra[0]))
        if named and named is not type(state.rules):
            raise SettingError(
                Message("study-record-of-another", recorded=state.rules.name, game=game)
            )
    if state.finished:
        raise IllegalMove(Message("hint-game-over"))
    solution = solved(state.rules)
    from threes.coach.advice import hint_from

    found = hint_from(solution, state)
    if not as_json:
        return show_report(hint_report(found, typed=True))
    moves = {str(move): value for move, value in found.moves.items()}
    report = {"best": str(found.best), "moves": moves, "unit": found.unit, "method": found.method}
    return show_json({**report, "sentence": advice(found)})


def _numbers(flag: str, text: str | None) -> list[int] | None:
    if text is None:
        return None
    parts = text.replace(",", " ").split()
    if not all(re.fullmatch(r"-?[0-9]{1,12}", part) for part in parts):
        raise SettingError(Message("study-bad-numbers", flag=flag, text=quoted(text)))
    return [int(part) for part in parts]
