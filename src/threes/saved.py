"""A table for the terminal, which keeps its game in a file."""

from pathlib import Path
from typing import Self

from threes.bots.kinds import Bot
from threes.games.base import State
from threes.history.sources import keep_result
from threes.record.model import Help, Record, Step
from threes.record.saves import SaveFile
from threes.table.change import Checked
from threes.table.table import Table


class SavedTable(Table):
    """Every change is saved before it is shown. A failure to save is told, and play goes on."""

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.save_file: SaveFile | None = None
        self.notices: list[str] = []  # A front end shows them and empties the list.

    @classmethod
    def resume(cls, path: Path) -> Self:
        save_file, record = SaveFile.resume(path)
        table = cls(record)
        table.save_file = save_file
        table.notices += filter(None, [record.notes.warning])
        return table

    def saved_to(self, save_file: SaveFile) -> Self:
        self.save_file, self.record.header = save_file, save_file.dated(self.record.header)
        self._save()
        return self

    def apply(self, checked: Checked) -> list[Step]:
        steps = super().apply(checked)
        self._save()
        return steps

    def coached(self, state: State, help: Help) -> None:
        super().coached(state, help)
        self._save()

    def hand_over(self, seat: int, bot: Bot | None) -> None:
        super().hand_over(seat, bot)
        self._save()

    def _save(self) -> None:
        if self.save_file and (notice := self.save_file.save(self.record)):
            self.notices.append(notice)
        if self.save_file and self.save_file.saved:
            keep_result(self.save_file.path, self.record)
