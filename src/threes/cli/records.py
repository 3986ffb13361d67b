"""`threes replay` and `threes review`."""

from typing import TYPE_CHECKING, Annotated

import typer

from threes.catalogue import Message, say
from threes.cli.options import HouseRules, Json, Plot, RecordFile
from threes.cli.output import heading, keyed, progress_bar, show_json, show_text, solved, warn
from threes.cli.report import show_body, show_parts
from threes.cli.sheets import Cells, SheetGame, given_by, read_game
from threes.errors import ThreesError
from threes.escaping import printable

if TYPE_CHECKING:
    from threes.present.review import Account
    from threes.record.model import Record


def read(file: str) -> "Record":
    """A record, with a warning if it may not say what was meant."""
    from threes.record.read import load_record

    record = load_record(file)
    warn(record.notes.warning)
    return record


def replay(
    file: RecordFile,
    house_rules: HouseRules,
    game: SheetGame = None,
    cells: Cells = None,
    as_json: Json = False,
) -> None:
    """Check a record or a score sheet against the rules, and show its scorecard."""
    record = read_game(file, given_by(game, house_rules, cells))
    state, names = record.state, record.header.players
    if as_json:
        report = {
            "game": state.rules.name,
            "players": names,
            "scores": dict(zip(names, state.scores, strict=True)),
            "finished": state.finished,
            "winners": [names[seat] for seat in state.winners],
            "to_move": None if state.finished else names[state.seat],
            "left": [names[seat] for seat in state.standing.left],
            "ended_early": state.standing.ended_early,
        }
        if chips := state.rules.match.chips_of(state.standing):
            pot = state.rules.match.pot_of(state.standing)
            report |= {"chips": dict(zip(names, chips, strict=True)), "pot": pot}
        return show_json(report)
    from threes.present.scene import Scene
    from threes.present.text import replayed

    show_text(heading(state.rules), "bold")
    return show_parts(replayed(Scene(record)))


def review(
    house_rules: HouseRules,
    file: Annotated[
        str | None,
        typer.Argument(
            metavar="[FILE]", help="A record, a sheet, or -. By default, the latest game."
        ),
    ] = None,
    game: SheetGame = None,
    cells: Cells = None,
    plot: Plot = None,
    as_json: Json = False,
) -> None:
    """Split a game into luck and skill, and list the mistakes."""
    from threes.cli import plots
    from threes.coach.solutions import most_played
    from threes.present.review import review

    plots.check(plot)
    given = given_by(game, house_rules, cells)
    record = _latest_game() if file is None else read_game(file, given)
    solved(most_played(record))
    with progress_bar(say("review-reviewing")):
        found = review(record)
    if plot:
        plots.draw_review(found, record, plot)
    if as_json:
        players = {name: _as_json(account) for name, account in found.players.items()}
        whole = keyed(found, "unit method chart stages notes ended_early")
        return show_json({"players": players, **whole})
    show_text(heading(record.header.rules), "bold")
    return show_body(found.report)


def _latest_game() -> "Record":
    from threes.record.saves import latest_game

    if not (latest := latest_game(lambda record: bool(record.turns), warn)):
        raise ThreesError(Message("review-no-game"))
    path, record = latest
    warn(say("review-latest", file=printable(path)))
    warn(record.notes.warning)
    return record


def _as_json(account: "Account") -> dict[str, object]:
    return {
        **{key: value for key, value in vars(account).items() if key != "sentence"},
        "habits": [keyed(habit, "name count cost") for habit in account.habits],
        "mistakes": [vars(mistake) for mistake in account.mistakes],
        "tally": account.tally and keyed(account.tally, "count out_of fair"),
    }
