"""Slow calls, made without freezing the screen."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context
from threading import Thread
from typing import TypeVar

T = TypeVar("T")


async def in_thread(call: Callable[[], T]) -> T:
    """The call's answer, which is discarded if the waiting task is cancelled.

    The thread is a daemon, unlike those of asyncio and Textual, so quitting never waits for it.
    """
    answer: Future[T] = Future()

    def work() -> None:
        if answer.set_running_or_notify_cancel():
            try:
                answer.set_result(call())
            except Exception as error:
                answer.set_exception(error)

    Thread(target=copy_context().run, args=[work], daemon=True).start()  # In the app's language.
    return await asyncio.wrap_future(answer)
