"""The `threes` command. Each command imports what it needs when it runs, so help stays quick."""

import atexit
import gc
import inspect
import io
import os
import sys
from collections.abc import Sequence
from pkgutil import resolve_name

import typer

from threes.catalogue import ENGLISH, say
from threes.cli import play
from threes.cli.options import with_house_rules
from threes.errors import ThreesError
from threes.escaping import printable
from threes.files import reason
from threes.preferred import adopt_language
from threes.solver.budget import ONE_THREAD

COMMANDS = {  # Each is a module here, and its function.
    "play": "play.play",
    "resume": "play.resume",
    "replay": "records.replay",
    "rules": "rules.rules",
    "solve": "study.solve",
    "hint": "study.hint",
    "review": "records.review",
    "history": "history.history",
    "stats": "history.stats",
    "puzzle": "puzzle.puzzle",
    "import": "history.import_games",
    "arena": "lab.arena",
    "grade": "lab.grade",
    "tournament": "lab.tournament",
    "serve": "serve.serve",
    "verify": "serve.verify",
}


def app_for(words: Sequence[str]) -> typer.Typer:
    """Flags are slow to build, so a command that is not among these words is only listed."""
    app = typer.Typer(
        help="Play, score, learn and study the dice games of Threes. "
        "With no command, opens the game.",
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True)(play.open_game)
    for name in COMMANDS.keys() & words[:1] or COMMANDS:  # Only help and a slip need the others.
        command = resolve_name(f"threes.cli.{COMMANDS[name]}")
        built = with_house_rules(command, words) if name in words else lambda: None
        app.command(name, help=inspect.getdoc(command))(built)
    return app


def main() -> int:
    """Any failure is one plain line on standard error."""
    # Numba and a long history bring many lasting objects. Searching them for garbage, as made and
    # again at exit, would be a quarter of a short command.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    # Fluent brings in pytz, which would otherwise open the file of every time zone.
    os.environ.setdefault("PYTZ_SKIPEXISTSCHECK", "1")
    os.environ.update(ONE_THREAD | os.environ)
    sys.unraisablehook = _unless_out_of_memory
    _set_encodings()
    try:
        words = _in_language(sys.argv[1:])
        status = app_for(words)(words, prog_name="threes", standalone_mode=False)
        sys.stdout.flush()
        return status if isinstance(status, int) else 0
    except ThreesError as error:
        return _fail(str(error))
    except typer.TyperException as error:
        return _fail(error.format_message(), 2)
    except KeyboardInterrupt:
        return 130
    except typer.Abort as abort:  # Typer takes any EOFError for the user's wish to stop.
        return _fail(say("command-ended-too-soon", cause=abort.__cause__))
    except MemoryError:
        pass  # Told below: until this block ends, the traceback holds on to all that memory.
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Or Python fails again, flushing at exit.
        where = f"{error.filename}: " if error.filename else ""
        return 1 if isinstance(error, BrokenPipeError) else _fail(f"{where}{reason(error)}.")
    gc.collect()
    return _fail("There is not enough memory for that.")  # The catalogue would need more.


def _in_language(words: list[str]) -> list[str]:
    """`--language` goes with any command, and acts before any other word can be refused."""
    asked = None
    if any(word.startswith("--language") for word in words):
        from argparse import ArgumentParser

        parser = ArgumentParser("threes", add_help=False, allow_abbrev=False)
        parser.add_argument("--language", nargs="?", const="?")
        found, words = parser.parse_known_args(words)
        asked = found.language
    adopt_language(asked)
    if words and COMMANDS.get(words[0], "").startswith("lab."):
        adopt_language(ENGLISH)  # Its own reports are in English, and so should not be mixed.
    return words


def _set_encodings() -> None:
    """Files and pipes carry UTF-8, since the code page that Windows gives them loses names.

    A terminal keeps its own encoding, and so does a stream for which the user has set one.
    """
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            keeps_its_own = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if keeps_its_own else "utf-8", errors="replace")


def _unless_out_of_memory(failure: "sys.UnraisableHookArgs") -> None:
    """Tidying up after memory has run out may fail too, and that is no news."""
    if not issubclass(failure.exc_type, MemoryError):
        sys.__unraisablehook__(failure)


def _fail(message: str, status: int = 1) -> int:
    print(f"threes: {printable(message)}", file=sys.stderr)
    return status
