"""The coach for one table. It is imported in the thread that asks, since it loads the solver."""

from typing import TYPE_CHECKING

from threes.coach.facts import Hint, Outlook, Verdict
from threes.games.base import Rules, State
from threes.games.events import Move
from threes.table.table import Table
from threes.tui.threads import in_thread

if TYPE_CHECKING:
    from threes.coach.answer import Answer


async def opening(rules: Rules, fair: bool) -> "Answer":
    """Each seat's chance, under these head starts or the fair ones. No slow solve is waited for."""

    def ask() -> "Answer":
        from threes.coach.answer import answer, fair_answer
        from threes.solver.library import solution

        return (fair_answer if fair else answer)(solution(rules.match, wait=False), rules)

    return await in_thread(ask)


class Coach:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._wait = table.waits_for_solver

    async def hint(self, state: State) -> Hint:
        def ask() -> Hint:
            from threes.coach.advice import hint

            return hint(state, self._wait)

        return await in_thread(ask)

    async def outlook(self, state: State) -> Outlook:
        def ask() -> Outlook:
            from threes.coach.advice import outlook

            return outlook(state, self._wait)

        return await in_thread(ask)

    async def parting_lines(self) -> list[str]:
        """A friendly line on each person's play in a finished game. One who is alone is "you"."""
        record = self._table.record.copy()  # Real dice can be taken back meanwhile.

        def ask() -> list[str]:
            from threes.present.review import review

            parts = review(record, wait=False).report.parts
            lines = [part.parting for part in parts if part.parting and part.seat in record.people]
            alone = len(record.people) == 1
            return [line.to_player if alone else line.to_table for line in lines]

        return await in_thread(ask) if record.people else []

    async def judge(self, state: State, move: Move) -> Verdict | None:
        def ask() -> Verdict | None:
            from threes.coach.advice import judge

            return judge(state, move, self._wait)

        return await in_thread(ask)
