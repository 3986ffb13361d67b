"""This is the command `threes puzzle`."""

from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from threes.catalogue import Sentences, say
from threes.cli.history import Name, OnlyGame, go_over, opened
from threes.cli.options import Json
from threes.cli.output import progress_bar, show_json, show_text
from threes.errors import IllegalMove, UnreadableMove

if TYPE_CHECKING:
    from threes.present.puzzles import Feedback, Puzzles, Question


def puzzle(
    name: Name = None,
    game: OnlyGame = None,
    answer: Annotated[
        str | None, typer.Option(metavar="MOVE", help="Answer the next puzzle, and stop.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Find the best move: in your own mistakes, in a bot's, and in positions near them."""
    from threes.present.puzzles import Puzzles

    past, only = opened(game)
    puzzles = Puzzles(past, name, only)
    if name is not None:
        go_over(past, name)
    if answer is None and not as_json:
        return _ask_until_done(puzzles)
    asked = _next(puzzles)
    found = None if answer is None else puzzles.answer(asked.id, answer)
    if as_json:
        return show_json(_as_json(asked, found))
    assert found
    _set(asked)
    return _tell(found)


def _ask_until_done(puzzles: "Puzzles") -> None:
    from threes.cli.line_mode import ask
    from threes.present.scene import Scene

    with suppress(EOFError, KeyboardInterrupt):
        while True:
            _set(asked := _next(puzzles))
            prompt = str(Sentences(Scene(asked.record).prompt, say("puzzle-or-skip")))
            while (line := ask(prompt)).casefold() != "skip":
                try:
                    _tell(puzzles.answer(asked.id, line))
                    break
                except (IllegalMove, UnreadableMove) as error:
                    print(error)
            show_text()
    if puzzles.answered:
        show_text()
        show_text(say("puzzle-solved-in-all", solved=puzzles.solved, count=puzzles.answered))


def _next(puzzles: "Puzzles") -> "Question":
    with progress_bar(say("puzzle-finding")):
        return puzzles.next()


def _set(asked: "Question") -> None:
    show_text(asked.origin, "bold")
    show_text(asked.situation)


def _tell(answer: "Feedback") -> None:
    verdict, *reasons = answer.lines
    show_text(verdict, "bold")
    for line in reasons:
        show_text(line)


def _as_json(asked: "Question", answer: "Feedback | None") -> dict[str, object]:
    from threes.record.write import write_record

    report: dict[str, object] = {
        "id": asked.id,
        "game": asked.position.rules.name,
        "own": asked.own,
        "situation": asked.situation,
        "moves": list(map(str, asked.moves)),
        "record": write_record(asked.record),
    }
    if answer:
        report |= {"right": answer.right, "best": str(answer.best), "reason": answer.reason}
    return report
