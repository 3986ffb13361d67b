"""A finished table's review, worked out once for everyone at it who reads one language."""

import asyncio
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
    approximate: bool
    made_at: float

    def holds_for(self, version: int) -> bool:
        fresh = time.monotonic() - self.made_at < ESTIMATE_SECONDS
        return version == self.version and (fresh or not self.approximate)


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
            version = self._stored.version
            if not ((kept := self._kept.get(language())) and kept.holds_for(version)):
                record = self._stored.table.record.copy()
                lane, host = self._lanes.reviewing(record), self._stored.arrangement.host
                kept = self._kept[language()] = await lane.run_for(host, _review, record, version)
            return kept.text


def _review(record: Record, version: int) -> _Kept:
    view = review_view(thinking.review(record))
    return _Kept(view.model_dump_json(), version, view.approximate, time.monotonic())
