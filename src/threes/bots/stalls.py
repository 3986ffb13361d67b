"""A warning is given when a user's file, run in this process, gives no answer."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from traceback import walk_stack
from types import FrameType

from threes import neighbours
from threes.bots import own
from threes.escaping import printable

PATIENCE = 5.0  # Seconds between looks.


@contextmanager
def watching(warn: Callable[[str], None]) -> Iterator[None]:
    """The file is not stopped, since it may be learning or thinking."""
    over, thread = threading.Event(), threading.get_ident()

    def watch() -> None:
        before = None
        while not over.wait(PATIENCE):
            call = _users_call(sys._current_frames()[thread])
            if call and call is before:
                place = f"{printable(Path(call.f_code.co_filename).name)}, line {call.f_lineno}"
                warn(f"Still waiting for an answer from {place}. Ctrl-C stops it.")
                return
            before = call

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        over.set()


def _users_call(innermost: FrameType) -> FrameType | None:
    """This finds the frame in which a file is being loaded, or asked for a move."""
    package, callers = str(Path(neighbours.__file__).parent), (neighbours.__file__, own.__file__)
    for (call, _), (caller, _) in pairwise(walk_stack(innermost)):
        if caller.f_code.co_filename in callers and not call.f_code.co_filename.startswith(package):
            return call
    return None
