"""A table's scorecard, which is kept written out, since a long game's takes long to write."""

import asyncio
from collections.abc import Collection, Sequence
from typing import NamedTuple

from threes.catalogue import language, speaking
from threes.record.model import Record
from threes.web.thinking import Lane
from threes.web.views.card import cells_after, turns_in_common


class Written(NamedTuple):
    """The cells of a record, in one language. Each is JSON, so that it is written only once."""

    record: Record | None = None
    cells: Sequence[str] = ()

    def brought_to(self, record: Record) -> "Written":
        """Only the turns that differ are written."""
        kept = min(len(self.cells), turns_in_common(self.record, record)) if self.record else 0
        added = (cell.model_dump_json() for cell in cells_after(record, kept))
        return Written(record, [*self.cells[:kept], *added])


class Scorecards:
    """There is one for each language that is being read. What may be long is written in a lane."""

    def __init__(self, lane: Lane) -> None:
        self._lane = lane
        self._written: dict[str, Written] = {}
        self.beginning = asyncio.Lock()  # Those who come back at once wait for the same writing.

    def cells(self, record: Record) -> Sequence[str]:
        """The cells in the reader's language."""
        code = language()
        self._written[code] = self._written.get(code, Written()).brought_to(record)
        return self._written[code].cells

    async def begin(self, record: Record) -> None:
        """Write the card in the reader's language, if nobody is reading that yet."""
        async with self.beginning:
            if language() not in self._written and record.turns:
                written = await self._lane.run(Written().brought_to, record.copy())
                self._written[language()] = written

    async def drafts(self, record: Record) -> dict[str, Written]:
        """The cards as they will be, if an undo or a correction leaves this record."""
        drafts = {}
        for code, written in list(self._written.items()):
            with speaking(code):
                drafts[code] = await self._lane.run(written.brought_to, record)
        return drafts

    def keep(self, languages: Collection[str], drafts: dict[str, Written]) -> None:
        """Take up the drafts, and let go of any card that would fall behind for want of readers."""
        cards = self._written | drafts
        self._written = {code: cards[code] for code in languages if code in cards}
