"""A user's own strategy is a plain function from a position to a move."""

import os
from collections.abc import Callable
from contextlib import suppress
from types import FunctionType, ModuleType

from threes.bots.kinds import Bot, built_in
from threes.errors import SettingError, ThreesError
from threes.escaping import printable, quoted
from threes.games.base import Rules, State
from threes.games.die import Faces
from threes.games.events import Move
from threes.neighbours import Neighbours, described, is_file_name
from threes.record.words import read_move

Strategy = Callable[..., Move | str]

USUAL_NAME = "strategy"  # Of a file's function.


class StrategyError(ThreesError):
    """A user's strategy could not be loaded, raised, or chose a move that is not legal."""


def bot_from(given: str | Strategy, game: type[Rules] | Rules, kind: str | None = None) -> Bot:
    """This takes a function, `FILE.py[:function]` or a kind. Records and the web never call it."""
    name = name_of(given)
    if callable(given):
        return _wrapped(kind or name, given)
    if is_file_name(name):
        return _wrapped(kind or name, _loaded(name))
    return built_in(name.removeprefix("bot:"), game)


def name_of(given: object) -> str:
    if callable(given):
        return str(getattr(given, "__name__", USUAL_NAME)).strip("<>")
    if not isinstance(given, str | os.PathLike):
        raise SettingError(f"A bot is a kind or a function, not {quoted(given)}.", "bots")
    return os.fspath(given)


def _wrapped(kind: str, strategy: Strategy) -> Bot:
    known: dict[tuple[str, Faces], Move] = {}  # By answer and roll, on which 'keep all' depends.

    def choose(state: State, luck: object, wait: bool) -> Move:
        try:
            answer = strategy(state)
        except (Exception, SystemExit) as error:
            raise _failure(kind, f"raised {described(error)}", state) from error
        legal = state.moves()
        if isinstance(answer, Move) and (named := state.rules.with_die(answer)) in legal:
            return named
        if isinstance(answer, str):
            if (meant := known.get((answer, state.roll), answer)) in legal:
                return legal[legal.index(meant)]
            with suppress(ThreesError):
                if (move := read_move(answer, state)) in legal:
                    known[answer, state.roll] = move
                    return move
        moves = ", ".join(map(str, legal))
        raise _failure(kind, f"returned {quoted(answer)}, not one of: {moves}", state)

    return Bot(kind, choose, "own")


def _failure(kind: str, what: str, state: State) -> StrategyError:
    return StrategyError(f"The strategy {printable(kind)} {what}. The position: {state}.")


def _loaded(given: str) -> Strategy:
    file, _, name = (given, "", USUAL_NAME) if given.endswith(".py") else given.rpartition(":")
    neighbours = Neighbours.beside(file)
    module = neighbours.load(file)
    strategy: Strategy | None = getattr(module, name, None)
    if not callable(strategy):
        own = [key for key, value in vars(module).items() if _is_defined_in(module, value)]
        advice = f" Rename one, or name it, as in {printable(file)}:{own[0]}." if own else ""
        raise StrategyError(f"{printable(file)} has no function {quoted(name)}.{advice}")

    def among_its_files(state: State) -> Move | str:
        with neighbours:  # It may import them only once it is asked for a move.
            return strategy(state)

    return among_its_files


def _is_defined_in(module: ModuleType, value: object) -> bool:
    return isinstance(value, FunctionType) and value.__module__ == module.__name__
