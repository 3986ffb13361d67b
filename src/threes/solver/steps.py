"""Slow work is a generator, so that whoever waits for it can show progress, or do other work."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")

Steps = Generator[float, None, T]  # It yields the share that is done, and returns its result.
Progress = Callable[[float], None]  # It is told the share that is done.


def completed(steps: Steps[T], progress: Progress = lambda share: None) -> T:
    while True:
        try:
            share = next(steps)
        except StopIteration as end:
            result: T = end.value
            return result
        progress(share)
