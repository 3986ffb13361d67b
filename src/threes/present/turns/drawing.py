"""A drawing that suits any turn. Each built-in kind replaces the parts that it can draw better."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, repeat
from typing import ClassVar, Generic

from threes.catalogue import say
from threes.games.base import State
from threes.games.die import Faces, less
from threes.games.events import BANK, ROLL, Box, Dice, Event, Keep, Move
from threes.games.outcome import LOSES_ALL, TurnEnd
from threes.present.felt import Button, Controls, DrawnDie, Felt, Look, Pick, Remark, Tip, Total
from threes.present.labels import move_label
from threes.present.turns.words import T_co, TurnWords
from threes.record.model import Step

ROLL_KEYS = ("space", "enter", "r")
DIGITS, SPARE_LETTERS = "1234567890", "defgilmwxyz"  # No front end has a use for these letters.


@dataclass(frozen=True)
class Drawing(Generic[T_co]):
    """A turn as it stands or, once it has ended, as it stood before its last step."""

    family: ClassVar[str] = "own"  # The protocol's name for this kind of turn.

    words: TurnWords[T_co]
    state: State
    real_dice: bool
    events: Sequence[Event] = ()  # The latest of the turn.
    last: Step | None = None  # The step of the last of those.

    @property
    def turn(self) -> T_co:
        return self.words.turn

    @property
    def end(self) -> TurnEnd | None:
        return self.last.end if self.last else None

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        return self.state.moves()

    @cached_property
    def rolls(self) -> list[Faces]:
        return [event.faces for event in self.events if isinstance(event, Dice)]

    @property
    def thrown(self) -> Faces:
        """The dice that were rolled, if that was the last thing to happen."""
        return self.last.event.faces if self.last and isinstance(self.last.event, Dice) else ()

    @cached_property
    def keeps(self) -> list[Keep]:
        """The legal moves that can be made by picking dice."""
        keeps = [move for move in self.moves if isinstance(move, Keep)]
        return [keep for keep in keeps if self.state.roll and not less(keep.faces, self.state.roll)]

    def keep(self, faces: Iterable[int]) -> Keep:
        return Keep(faces, self.turn.die)

    # The felt.

    def felt(self) -> Felt:
        if self.end:
            return Felt(self._last_dice(self.end), total=self._result(self.end))
        if self.state.roll:
            return self._shelved(self._loose(), pickable=bool(self.keeps))
        if self.last and self.thrown:  # Some of them may have been set aside as they came.
            aside = less(self.state.kept, self.last.before.kept)
            return self._shelved(dice_of(less(self.thrown, aside)))
        if self.state.dice_to_roll:
            return self.rolling(())
        return self._shelved(dice_of(self.rolls[-1]) if self.rolls else blanks(self.turn.dice))

    def rolling(self, faces: Faces) -> Felt:
        """The felt while a roll is made from here, of which these faces are known."""
        return self._shelved(self._in_the_air(faces))

    def idle(self) -> Felt:
        """The felt before the game's first roll."""
        return Felt(dice_of(self.turn.die.faces[-self.turn.dice :], "idle"))

    def _shelved(self, dice: list[DrawnDie], pickable: bool = False) -> Felt:
        shelf = dice_of(self.state.kept, "kept")
        return Felt(dice, pickable, shelf, remark=Remark(self.summary(self.keep(()))))

    def _in_the_air(self, faces: Faces) -> list[DrawnDie]:
        return dice_of(faces, "thrown") + blanks(self.state.dice_to_roll - len(faces))

    def _loose(self) -> list[DrawnDie]:
        """The dice to choose from, as they lie: any that were held, and then the last roll."""
        roll = self.state.roll
        if not self.rolls or less(self.rolls[-1], roll):
            return dice_of(roll)
        held = dice_of(
            less(roll, self.rolls[-1]), "held" if self.keeps and not self.end else "plain"
        )
        return held + dice_of(self.rolls[-1])

    def _last_dice(self, end: TurnEnd) -> list[DrawnDie]:
        thrown = dice_of(self.thrown, "bust" if end.ending in LOSES_ALL else "plain")
        dice = dice_of(self.state.kept) + (thrown or self._loose())
        return dice or (dice_of(self.rolls[-1]) if self.rolls else blanks(self.turn.dice))

    def _result(self, end: TurnEnd) -> Total:
        if end.ending in LOSES_ALL:
            return Total(self.words.bust_cry)
        if end.ending == "outright":
            return Total(say("felt-a-win"))
        if self.state.rules.match.banks and end.points >= 0:
            return Total(say("felt-gain", points=end.points))
        return Total(self.words.figure(end.points), named=not self.turn.has_points)

    def tips(self) -> list[Tip]:
        """The turn's rules that bear on this moment, the most urgent first."""
        keep = [Tip.on("keep-any")] if self.keeps else []
        return keep + ([Tip.on("bank")] if BANK in self.moves else [])

    # The controls.

    def controls(self) -> Controls:
        return Controls(
            picks={str(keep): self.choice(keep) for keep in self.keeps},
            otherwise=Pick([]) if self.state.finished else self.choice(None),
            boxes={
                move.name: self.box_button(move) for move in self.moves if isinstance(move, Box)
            },
            others=self.other_buttons(),
            only_keep=self.only_keep,
            takes_score=self.takes_score,
            score_enabled=self.score_enabled,
            has_choice=len(self.moves) > 1,
            hint_enabled=len(self.moves) > 1 or self.only_keep is not None,
        )

    def choice(self, keep: Keep | None) -> Pick:
        """The buttons for a legal pick of the dice, or with None for any other."""
        buttons = [self._roll_button()] if ROLL in self.moves else []
        if self.keeps:
            buttons.append(self._keep_button(keep))
        if BANK in self.moves:
            buttons.append(self._bank_button())
        return Pick(buttons)

    def missing(self, kept: Faces) -> Faces:
        """The faces that are still needed before these dice count."""
        return ()

    @property
    def takes_score(self) -> bool:
        return self.real_dice and self.turn.has_points

    @property
    def score_enabled(self) -> bool:
        return self.takes_score and not (self.state.turn_begun or self.state.finished)

    @property
    def open_boxes(self) -> tuple[str, ...]:
        return ()

    @property
    def least(self) -> int:
        return self.words.least(self.state.hand)

    @property
    def best_pick(self) -> Keep | None:
        """The pick that stands until the player makes another."""
        return None

    @property
    def only_keep(self) -> Keep | None:
        return None

    def quick_pick(self) -> Button | None:
        """A key that saves picking dice one by one. With no move, it only picks them all."""
        legal = self.keep(self.state.roll) in self.keeps
        return Button("other", say("felt-pick-all"), ("a",)) if legal else None

    def box_button(self, box: Box) -> Button:
        short = say("felt-score", points=self.state.points(box))
        keys = self._free("enter", "k", "b")
        return Button("box", move_label(box, self.state), keys, box, short=short)

    def other_buttons(self) -> list[Button]:
        usual = {ROLL, BANK, *self.keeps}
        moves = [move for move in self.moves if move not in usual and not isinstance(move, Box)]
        digits_are_faces = self.keeps or (self.real_dice and ROLL in self.moves)
        endings = [move[-1] for move in moves]
        if digits_are_faces:
            keys = SPARE_LETTERS
        elif len(set(endings) & set(DIGITS)) == len(moves):  # So 3 is the key for `take 3`.
            keys = "".join(endings)
        else:
            keys = DIGITS + SPARE_LETTERS
        return [
            Button("other", move_label(move, self.state), tuple(key), move)
            for move, key in zip(moves, chain(keys, repeat("")), strict=False)
        ]

    def _roll_button(self, short: str = "") -> Button:
        """With real dice it only holds its place: the player enters the faces instead."""
        label, short = (
            say("felt-roll-dice", dice=self.state.dice_to_roll),
            short or say("label-roll"),
        )
        return Button("main", label, ROLL_KEYS, ROLL, not self.real_dice, short)

    def _bank_button(self, note: str = "", early: str = "") -> Button:
        legal = BANK in self.moves
        label = move_label(BANK, self.state if legal else None)
        keys = ("b", "enter") if self.real_dice and not self.keeps else ("b",)
        return Button("stop", label, keys, BANK, legal, note=note, early=early)

    def _keep_button(self, keep: Keep | None) -> Button:
        label, short, note = say("felt-keep"), say("felt-keep"), ""
        if keep is None:
            label = say("felt-tap-to-keep")
        elif isinstance(after := self.turn.step(self.state.hand, keep), TurnEnd):
            wins = after.points == self.turn.outright
            label = say("felt-keep-and-finish")
            note = say("felt-win-the-round") if wins else say("felt-score", points=after.points)
        else:
            if (points := self.turn.so_far(after)) is not None:
                note = say("felt-so-far", points=points)
            if not keep.faces:
                label = short = say("felt-keep-none")
            elif self.turn.moves(after) == (ROLL,) and not self.real_dice:
                dice = self.turn.to_roll(after)
                label = say("felt-keep-and-roll", dice=dice)
                short = say("felt-keep-and-roll.short", dice=dice)
        if ROLL in self.moves:
            return Button("other", label, self._free("k", "v"), keep, bool(keep), short, note)
        keys = self._free("enter", "space", "k", "r")
        return Button("main", label, keys, keep, bool(keep), short, note)

    def _free(self, *keys: str) -> tuple[str, ...]:
        """Those of the keys that are no face's name, as K is on poker dice."""
        taken = {name.lower() for name in self.turn.die.names}
        return tuple(key for key in keys if key not in taken)

    # Words for a player at a keyboard.

    def stake(self) -> Total | None:
        """A number to show large beside the dice."""
        return None

    def summary(self, picked: Keep) -> str:
        """A line on how the turn stands, with these dice picked."""
        if self.end or not self.state.turn_begun:
            return ""
        total, left = self.state.turn_total, self.state.rolls_left
        parts = [say("felt-this-turn", points=total)] if total else []
        if left is not None:
            parts.append(say("felt-rolls-left", rolls=left))
        return " · ".join([*parts, *self.words.own_parts(self.state.hand)])

    def prompt(self) -> str:
        """What the player is to do."""
        if self.keeps:
            return say("felt-ask-keep-any")
        if set(self.moves) == {ROLL, BANK}:
            return self._ask_roll_or_bank()
        if self.moves != (ROLL,):
            return say("felt-ask-move", faces=self.real_dice and ROLL in self.moves)
        if self.real_dice:
            return say("felt-ask-faces", dice=self.state.dice_to_roll)
        return say("felt-ask-roll")

    def _ask_roll_or_bank(self) -> str:
        state, banked = self.state, self.state.apply(BANK)
        if state.seat in banked.winners:
            return say("felt-ask-bank-to-win")
        if (short := state.rules.match.goal(state.standing).needed - state.turn_total) > 0:
            return say("felt-ask-roll-for-lead", real=self.real_dice, points=short)
        stage = state.rules.match.stage(state.standing)
        score = state.points(BANK) if stage and stage.rolloff else banked.scores[state.seat]
        return say("felt-ask-roll-or-bank", real=self.real_dice, score=score)


def dice_of(faces: Iterable[int], look: Look = "plain") -> list[DrawnDie]:
    return [DrawnDie(face, look) for face in faces]


def blanks(count: int) -> list[DrawnDie]:
    return [DrawnDie()] * count
