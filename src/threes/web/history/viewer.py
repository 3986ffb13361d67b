"""Whose history a request is about."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from threes.hosted.arrangement import device_of
from threes.hosted.refusal import Refusal
from threes.web.routing import Call

if TYPE_CHECKING:
    from threes.history.history import History

T = TypeVar("T")

EXPIRED = (
    "The private link has expired, so only this device's games are here. The others are safe: "
    "open the link that the server printed when it last started."
)


async def with_history(call: Call, work: Callable[["History"], T]) -> T:
    """Off the event loop. The keeper has the whole computer's, and a device only its own."""
    device = None if call.keeper else device_of(token_of(call))

    def run() -> T:
        from threes.hosted.archive import history_of

        return work(history_of(call.rooms.store, device))

    return await call.rooms.lanes.history.run(run)


def token_of(call: Call) -> str:
    if call.token is None:
        raise Refusal("forbidden", "The history knows a device by a cookie. Allow cookies here.")
    return call.token
