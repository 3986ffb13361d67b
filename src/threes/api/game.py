"""A program plays or reads a game through `Game`."""

import os
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from threes.api.given import Named, a_list, for_sheets
from threes.bots.own import Strategy
from threes.catalogue import Listed
from threes.errors import IllegalMove, RecordError, SettingError, ThreesError
from threes.escaping import quoted
from threes.games.base import State
from threes.games.events import Move
from threes.present.corrections import changes, undo_label
from threes.record.choosing import chosen
from threes.record.comings import seat_named
from threes.record.read import read_record
from threes.record.write import write_record
from threes.registry import game_from
from threes.table.correct import corrected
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
        kind, settings = chosen(game, settings, named=True)
        seats = seated(a_list(players, "players", "['Ann', 'bot:easy']"), kind)
        self._table = Table.new(kind, seats, settings, real_dice=real_dice, seed=seed)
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

        given = for_sheets(game, settings, cells)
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
    def left(self) -> tuple[str, ...]:
        return tuple(self.players[seat] for seat in self.position.standing.left)

    @property
    def ended_early(self) -> bool:
        return self.position.standing.ended_early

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

    def join(self, player: str | Strategy, points: int | None = None) -> None:
        """The player takes a new last seat, with this score or stack, or else the usual one."""
        table = self._table
        joiner = seated([*self.players, player], type(table.rules))[-1]
        table.apply(table.check_join(joiner, points))
        if joiner.bot:  # A record names no function, so the table is given the bot itself.
            table.bots[-1] = joiner.bot
            table.people.discard(len(self.players) - 1)
        self._play_on()

    def leave(self, name: str) -> None:
        self._table.apply(self._table.check_leave(self._seat_of(name)))
        self._play_on()

    def rename(self, name: str, new: str) -> None:
        if not isinstance(new, str):
            raise SettingError(f"A name is text, not {quoted(new)}.")
        self._table.apply(self._table.check_rename(self._seat_of(name), new))

    def end(self) -> None:
        """The game ends here, and whoever leads wins."""
        self._table.apply(self._table.check_game_over())

    def correct(self, turn: int, words: str, supplied: Sequence[str] = ()) -> list[str]:
        """This puts a turn of real dice right, counting from 1, and says what else has changed.

        If the game then lacks a turn, such as a roll-off, it raises and asks for it in `supplied`.
        """
        record = self._table.record
        if not isinstance(turn, int) or not 1 <= turn <= len(record.turns):
            raise IllegalMove(f"There is no turn {turn!r}: the game has had {len(record.turns)}.")
        turns = [str(each) for each in a_list(supplied, "supplied", "['score 4', 'score 9']")]
        correction = corrected(record, turn - 1, str(words), turns)
        told = changes(correction)
        if correction.missing:
            raise IllegalMove(f"{' '.join(told)} Add that turn to `supplied`.")
        self._table.correct(correction)
        self._play_on()
        return told

    def undo(self) -> str:
        """Take back the last thing that a person did, and any bot's moves since. Says what."""
        return undo_label(self._table.undo())

    def review(self) -> "Review":
        from threes.present.review import review

        return review(self._table.record)

    @classmethod
    def _at(cls, table: Table) -> "Game":
        game = cls.__new__(cls)
        game._table = table
        return game

    def _seat_of(self, name: str) -> int:
        try:
            return seat_named(str(name), self.players)
        except RecordError as error:
            raise SettingError(error.cause) from None

    def _play_on(self) -> None:
        for moves, _ in enumerate(self._table.play_on(wait=True), 1):
            if moves == MAX_UNATTENDED_MOVES:
                raise ThreesError(f"The bots have made {moves:,} moves with no winner.")
