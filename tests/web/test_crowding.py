"""One phone's long job holds up no other phone."""

import asyncio
import threading
from contextlib import closing

import pytest

from tests.web.kit.devices import PATIENCE
from threes.hosted.refusal import Refusal
from threes.web.thinking import Lane, Threads


async def test_an_askers_jobs_take_turns_and_others_go_past():
    release, begun = threading.Event(), []

    def long_job(number):
        begun.append(number)
        assert release.wait(PATIENCE)
        return number

    with closing(Lane(Threads(2), most=3)) as lane:
        try:
            jobs = [asyncio.create_task(lane.run_for("Ann", long_job, n)) for n in range(5)]
            with pytest.raises(Refusal, match="busy"):
                await jobs.pop()
            jobs.pop(0).cancel()  # Its thread works on, so the next must still wait.
            for _ in range(2):
                assert await lane.run_for("Bob", str.upper, "quick") == "QUICK"
            assert set(begun) <= {0}
        finally:
            release.set()
        assert await asyncio.gather(*jobs) == [1, 2, 3]
    assert begun == [0, 1, 2, 3]
