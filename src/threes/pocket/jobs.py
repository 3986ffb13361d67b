"""Work that crosses from one Python to another: a function one way, and its outcome back."""

import inspect
import logging
import pickle
from collections.abc import Awaitable, Callable
from typing import TypeVar, cast

import cloudpickle  # type: ignore[import-untyped]  # Plain pickle cannot send a bot.

from threes.catalogue import Message
from threes.errors import ThreesError
from threes.hosted.refusal import Refusal

T = TypeVar("T")

log = logging.getLogger("threes.pocket")


async def send(work: Callable[[], T | Awaitable[T]], to: Callable[[bytes], Awaitable[bytes]]) -> T:
    result, error = pickle.loads(await to(cloudpickle.dumps(work)))
    if error:
        raise error
    return cast(T, result)


async def do(job: bytes) -> bytes:
    try:
        result = pickle.loads(job)()
        return pickle.dumps((await result if inspect.isawaitable(result) else result, None))
    except ThreesError as error:
        return pickle.dumps((None, error))
    except Exception as error:  # A phone may run out of memory. The game goes on without this.
        log.exception("A job failed.")
        fault = Message("server-coach-failed", error=type(error).__name__)
        return pickle.dumps((None, Refusal("busy", fault)))
