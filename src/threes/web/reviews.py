"""A finished table's review, worked out once for everyone at it who reads one language."""

import asyncio
import math
import time
from typing import NamedTuple

from threes.catalogue import Message, language
from threes.hosted.refusal import Refusal
from threes.hosted.stored import StoredTable
from threes.record.model import Record
from threes.web import thinking
from threes.web.views.coach import review_view

ESTIMATE_SECONDS = 15  # How long an approximate review is kept: an exact solve may be on its way.


class _Kept(NamedTuple):
    text: str
    version: int
    until: float


class ReviewCache:
    def __init__(self, stored: StoredTable, lanes: thinking.Lanes) -> None:
        self._stored, self._lanes = stored, lanes
        self._kept: dict[str, _Kept] = {}  # By language.
        self._working = asyncio.Lock()

    async def text(self) -> str:
        """The review as JSON."""
        async with self._working:
            if not self._stored.finished:
                raise Refusal("forbidden", Message("review-too-soon"))
            version, kept = self._stored.version, self._kept.get(language())
            if not (kept and kept.version == version and time.monotonic() < kept.until):
                record = self._stored.table.record.copy()
                lane, host = self._lanes.reviewing(record), self._stored.arrangement.host
                text, approximate = await lane.run_for(host, write_review, record)
                until = time.monotonic() + ESTIMATE_SECONDS if approximate else math.inf
                kept = self._kept[language()] = _Kept(text, version, until)
            return kept.text


def write_review(record: Record) -> tuple[str, bool]:
    """The review as JSON, and whether it is approximate."""
    view = review_view(*thinking.review(record))
    return view.model_dump_json(), view.approximate
