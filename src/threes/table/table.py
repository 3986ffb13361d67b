"""A live game. Every move, a person's or a bot's, is checked, applied, saved, and then shown."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice

from threes.bots.kinds import Bot, built_in
from threes.dice import DiceStream
from threes.errors import IllegalMove, SettingError
from threes.games.base import Rules, State
from threes.games.events import Dice, Event, Move, Roll
from threes.record.header import checked_seed
from threes.record.model import Header, Proof, Record, Step
from threes.record.names import checked_names
from threes.record.saves import SaveFile
from threes.record.words import read_move, read_steps
from threes.table.seating import Player


class Table:
    def __init__(
        self, record: Record, save_file: SaveFile | None = None, dice: DiceStream | None = None
    ) -> None:
        """Go on with a record. Its dice come from its seed, or entropy, unless `dice` is given."""
        self.record, self.save_file = record, save_file
        header = record.header
        self.bots = [built_in(kind, header.rules) if kind else None for kind in header.bots]
        self.notices: list[str] = []  # About saving; a front end shows them and empties the list.
        self._dice = dice or DiceStream.from_seed(header.seed)
        # Bots draw from a key of their own when the dice's key is a secret.
        self._whims = DiceStream.from_seed(None) if dice else self._dice
        self._entries: list[int] = []  # The record's length before each line of real dice.

    @classmethod
    def new(
        cls,
        game: type[Rules],
        players: Sequence[Player],
        settings: Mapping[str, object] | None = None,
        *,
        real_dice: bool = False,
        seed: int | None = None,
        save_file: SaveFile | None = None,
        dice: DiceStream | None = None,
        proof: Proof | None = None,
    ) -> "Table":
        rules = game.of(len(players), settings)
        names = checked_names(player.name for player in players)
        kinds = tuple(_kind(player.bot) for player in players)
        header = Header(rules, names, kinds, real_dice, checked_seed(seed), proof)
        table = cls(Record(header), save_file, dice)
        table.bots = [player.bot for player in players]
        table._save()
        return table

    @property
    def state(self) -> State:
        return self.record.state

    @property
    def rules(self) -> Rules:
        return self.record.header.rules

    @property
    def names(self) -> tuple[str, ...]:
        return self.record.header.players

    @property
    def players(self) -> list[Player]:
        return [Player(name, bot) for name, bot in zip(self.names, self.bots, strict=True)]

    @property
    def real_dice(self) -> bool:
        return self.record.header.real_dice

    @property
    def waits_for_solver(self) -> bool:
        """A seeded game must not depend on how soon a solve ends."""
        return self.record.header.seed is not None

    @property
    def bot_to_move(self) -> bool:
        return not self.state.finished and self.bots[self.state.seat] is not None

    @property
    def rolls_itself(self) -> bool:
        """Whether the program rolls for the player to move. For a bot it always does."""
        return not self.real_dice or self.bot_to_move

    def play(self, move: Move) -> Step:
        """Make a move for the player whose turn it is."""
        entry = None if self.rolls_itself else self.record.length
        step = self.record.append(self._roll() if isinstance(move, Roll) else move)
        if entry is not None:
            self._entries.append(entry)
        self._save()
        return step

    def enter(self, words: str) -> list[Step]:
        """Take a line in the record's words: all of it, or if it raises, none of it.

        On the program's dice a line is one move. With real dice it is any part of a turn, or
        `score N`, and `undo` takes it back.
        """
        if self.state.finished:
            raise IllegalMove("The game is over.")
        if self.rolls_itself:
            return [self.play(read_move(words, self.state))]
        steps = list(read_steps(words, self.state))
        if not steps:
            raise IllegalMove("Enter the faces rolled, a move, or a turn's score.")
        self._entries.append(self.record.length)
        for step in steps:
            self.record.add(step)
        self._save()
        return steps

    def bot_move(self, wait: bool | None = None) -> Move:
        """What the bot to move would do. This changes nothing, so a thread may call it."""
        state, bot = self.state, self.bots[self.state.seat]
        if bot is None or state.finished:
            raise IllegalMove("It is not a bot's turn.")
        if len(moves := state.moves()) == 1:
            return moves[0]
        whims = self._whims.whims(f"bot:{self._dice_drawn()}")
        return bot.choose(state, whims, self.waits_for_solver if wait is None else wait)

    def undo(self) -> list[Event]:
        """Take back the last entry of real dice and any bot's moves since; returns the entry."""
        if not self.real_dice:
            raise IllegalMove("There is no undo on the program's dice: a roll is a roll.")
        events = list(self.record.events())
        seats = [turn.seat for turn in self.record.turns for _ in turn.events]
        entered = [index for index, seat in enumerate(seats) if self.bots[seat] is None]
        if not entered:
            raise IllegalMove("There is nothing to undo.")
        while self._entries and self._entries[-1] not in entered:
            self._entries.pop()  # Its player has since left the seat to a bot.
        # A resumed record does not say how it was split into lines, so it goes back by events.
        start = self._entries.pop() if self._entries else entered[-1]
        self.record = Record(self.record.header, islice(events, start), self.record.notes)
        self._save()
        return events[start : entered[-1] + 1]

    def hand_over(self, seat: int, bot: Bot | None) -> None:
        """Give a seat to a bot, or with None back to a person. The name stays."""
        if not 0 <= seat < self.rules.seats:
            raise SettingError(f"There is no seat {seat + 1} at this table.")
        self.bots[seat] = bot
        self.record.header = replace(self.record.header, bots=tuple(map(_kind, self.bots)))
        self._save()

    def _roll(self) -> Dice:
        state = self.state
        if not self.rolls_itself and not state.finished:
            raise IllegalMove("These are real dice: enter the faces that you rolled.")
        # Where no roll is due, one die lets the rules say why not.
        return Dice(self._dice.faces(self._dice_drawn(), state.dice_to_roll or 1))

    def _dice_drawn(self) -> int:
        rolled = zip(self.record.dice_rolled, self.bots, strict=True)
        return sum(dice for dice, bot in rolled if bot or not self.real_dice)

    def _save(self) -> None:
        if self.save_file and (notice := self.save_file.save(self.record)):
            self.notices.append(notice)


def _kind(bot: Bot | None) -> str | None:
    return bot.kind if bot and not bot.own else None
