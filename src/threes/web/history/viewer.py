"""This finds whose history a request is about."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from threes.catalogue import Message
from threes.hosted.arrangement import device_of
from threes.hosted.refusal import Refusal
from threes.web.routing import Call

if TYPE_CHECKING:
    from threes.history.history import History

T = TypeVar("T")


async def with_history(call: Call, work: Callable[["History"], T]) -> T:
    """It works off the event loop. The keeper has the whole computer's, and a device its own."""
    device = None if call.keeper else device_of(token_of(call))

    def run() -> T:
        from threes.hosted.history import history_of

        return work(history_of(call.rooms.store, device))

    return await call.rooms.lanes.history.run(run)


def token_of(call: Call) -> str:
    if call.token is None:
        raise Refusal("forbidden", Message("history-needs-cookie"))
    return call.token
