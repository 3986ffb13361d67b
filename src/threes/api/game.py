"""A program plays or reads a game through `Game`."""

import os
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from threes.api.given import Named, a_list
from threes.bots.own import Strategy
from threes.catalogue import Listed
from threes.errors import RecordError, ThreesError
from threes.games.base import State
from threes.games.events import Move
from threes.present.corrections import undo_label
from threes.record.read import read_record
from threes.record.write import write_record
from threes.registry import game_from
from threes.table.seating import seated
from threes.table.table import Table

if TYPE_CHECKING:
    from threes.present.review import Review

MAX_UNATTENDED_MOVES = 200_000


class Game:
    """A game plays its bots and forced rolls by itself, so it stops only for a choice.

    A player is a name, `bot:KIND`, or a function from a position to a move.
    """

    def __init__(
        self,
        game: Named,
        players: Sequence[str | Strategy] = ("Player", "bot:easy"),
        *,
        seed: int | None = None,
        real_dice: bool = False,
        **settings: object,
    ) -> None:
        chosen = game_from(game)
        seats = seated(a_list(players, "players", "['Ann', 'bot:easy']"), chosen)
        self._table = Table.new(chosen, seats, settings, real_dice=real_dice, seed=seed)
        self._play_on()

    @classmethod
    def read(cls, record: str, game: Named | None = None) -> "Game":
        """This gives the game that a record's text describes, exactly where the record stops.

        `game` loads a game of your own, for a record that names it.
        """
        if game is not None:
            game_from(game)
        if not isinstance(record, str):
            raise RecordError("Game.read takes a record's text. For a file, use Game.load.")
        return cls._at(Table(read_record(record)))

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str],
        game: Named | None = None,
        *,
        cells: str | None = None,
        **settings: object,
    ) -> "Game":
        """This reads a file: a record, or a score sheet of `game` under these house rules."""
        from threes.sheets.read import game_in_file
        from threes.sheets.sheet import Given

        given = Given(None if game is None else game_from(game), settings, cells)
        record = game_in_file(Path(path), given)
        if record.notes.warning:
            warnings.warn(str(record.notes.warning), stacklevel=2)
        return cls._at(Table(record))

    def __repr__(self) -> str:
        state, names = self.position, self.players
        scores = ", ".join(
            f"{name} {score}" for name, score in zip(names, state.scores, strict=True)
        )
        now = f"won by {Listed(self.winners)}" if self.finished else f"{names[state.seat]} to move"
        return f"<Game {state.rules.name}: {scores}; {now}>"

    @property
    def players(self) -> tuple[str, ...]:
        return self._table.names

    @property
    def position(self) -> State:
        return self._table.state

    @property
    def finished(self) -> bool:
        return self.position.finished

    @property
    def winners(self) -> tuple[str, ...]:
        return tuple(self.players[seat] for seat in self.position.winners)

    @property
    def record(self) -> str:
        return write_record(self._table.record)

    def play(self, move: Move | str | None = None) -> None:
        """Make a move, or with real dice enter any part of a turn. With none, only play on."""
        if move is not None:
            if self._table.bot_to_move:
                raise ThreesError("It is a bot's turn: call play() with no move to let it play.")
            self._table.enter(str(move))
        self._play_on()

    def undo(self) -> str:
        """Take back the last entry of real dice, and any bot's moves since. Returns it in words."""
        return undo_label(self._table.undo())

    def review(self) -> "Review":
        from threes.present.review import review

        return review(self._table.record)

    @classmethod
    def _at(cls, table: Table) -> "Game":
        game = cls.__new__(cls)
        game._table = table
        return game

    def _play_on(self) -> None:
        for moves, _ in enumerate(self._table.play_on(wait=True), 1):
            if moves == MAX_UNATTENDED_MOVES:
                raise ThreesError(f"The bots have made {moves:,} moves with no winner.")
