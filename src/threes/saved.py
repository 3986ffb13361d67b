"""The table of the terminal game and of line mode, which keeps its game in a file."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from random import SystemRandom
from typing import Self

from threes.bots.kinds import Bot
from threes.catalogue import say
from threes.dice import roll_for_order
from threes.games.base import Rules, State
from threes.history.sources import keep_result
from threes.record.model import Help, Marks, PlayedTurn, Record, Step
from threes.record.saves import SaveFile
from threes.record.words import write_turn
from threes.table.change import Checked
from threes.table.correct import Correction, corrected
from threes.table.replay import in_box
from threes.table.seating import Player
from threes.table.table import Table


class SavedTable(Table):
    """Every change is saved before it is shown. A failure to save is told, and play goes on."""

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.save_file: SaveFile | None = None
        self.notices: list[str] = []  # A front end shows them and empties the list.

    @classmethod
    def begin(
        cls,
        game: type[Rules],
        players: Sequence[Player],
        settings: Mapping[str, object],
        real_dice: bool,
        seed: int | None = None,
        path: Path | None = None,
    ) -> Self:
        """A new game, which is saved in the games folder unless it is given a path."""
        table = cls.new(game, players, settings, real_dice=real_dice, seed=seed)
        return table.saved_to(SaveFile.new(game.name, path))

    @classmethod
    def resume(cls, path: Path) -> Self:
        save_file, record = SaveFile.resume(path)
        table = cls(record)
        table.save_file = save_file
        table.notices += [str(record.notes.warning)] if record.notes.warning else []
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

    def corrected(self, index: int, words: str, supplied: Sequence[str] = ()) -> Correction:
        """A correction, not yet applied. A bot plays a missing turn of its own, unasked."""
        correction = corrected(self.record, index, words, supplied)
        while correction.missing and (bot := self.bots[correction.missing.state.seat]):
            scratch = scratch_table(correction.record)
            scratch.bots[scratch.state.seat] = bot
            for step in scratch.play_on():
                if step.end:
                    break
            played = write_turn(scratch.record.turns[-1].events, self.rules.turn.dice)
            correction = corrected(self.record, index, words, [*correction.supplied, played])
        return correction

    def _save(self) -> None:
        if self.save_file and (notice := self.save_file.save(self.record)):
            self.notices.append(str(notice))
        if self.save_file and self.save_file.saved:
            keep_result(self.save_file.path, self.record)


def scratch_table(record: Record) -> Table:
    """A table for trying a turn out. Nothing that is done at it reaches the record."""
    copy = record.copy()
    copy.marks = Marks()
    return Table(copy)


def last_turn_words(record: Record, steps: Sequence[Step]) -> str:
    """The words for the whole of the turn in play, if these steps ended it."""
    begun = record.turns[-1].events if record.place[1] else []
    return write_turn([*begun, *(step.event for step in steps)], record.state.rules.turn.dice)


def words_in_box(turn: PlayedTurn, box: str) -> str:
    """The words for a turn with the same dice, scored in another box."""
    return write_turn(in_box(turn, box).events, turn.opening.rules.turn.dice)


def rolled_for_order(players: Sequence[Player]) -> tuple[list[Player], str]:
    """The players in their new order, and a line for each that tells their rolls."""
    order, lines = roll_for_order(len(players), SystemRandom()), []
    for place, (seat, (first, *later)) in enumerate(order, 1):
        faces, name = str(first), players[seat].name
        for face in later:
            faces = say("terminal-rolls-again", earlier=faces, face=face)
        lines.append(say("terminal-rolls-for-order", place=place, name=name, faces=faces))
    return [players[seat] for seat, _ in order], "\n".join(lines)
