"""A turn on the terminal's table: its drawing, and the choice that a player has half made."""

from dataclasses import replace
from functools import reduce

from threes.catalogue import Message, say
from threes.errors import IllegalMove
from threes.games.die import Faces
from threes.games.events import Box, Keep, Move
from threes.present import keyboard
from threes.present.faces import faces_of
from threes.present.felt import Button, DrawnDie
from threes.present.scene import Scene
from threes.table.table import Table


class View:
    """It lasts for one position: the turn in play or, with `ended`, the turn just over."""

    def __init__(self, table: Table, ended: bool = False) -> None:
        self.table, self.ended = table, ended
        self.scene = Scene(table.record)  # As the table stands, even while an ending is on show.
        self.drawing = (ended and self.scene.latest) or self.scene.in_play
        self.state = self.drawing.state
        self.faces = faces_of(self.state.rules.turn)
        self.wants_faces = keyboard.wants_faces(self.drawing) and not table.bot_to_move
        self.boxes = keyboard.boxes(self.drawing)
        self._felt = self.drawing.felt()
        self._loose = self._felt.dice if self._felt.pickable else []
        self._picked = {index for index, die in enumerate(self._loose) if die.look == "held"}
        self._earlier_picks: list[set[int]] = []
        self._digits = ""  # The start of a face that takes two.
        self.incoming: Faces = ()  # The next roll, while it tumbles or is being typed.
        self.box: str | None = None  # The scorecard's row that the player points at.

    @property
    def keep(self) -> Keep:
        return self.drawing.keep(self._loose[index].face or 0 for index in self._picked)

    def dice(self) -> list[DrawnDie]:
        """All the dice in one row. Those that are picked have the look `held`."""
        felt = self._felt
        due = self.state.dice_to_roll and not (self.ended or self.drawing.thrown or self._loose)
        if self.incoming or due:
            felt = self.drawing.rolling(self.incoming)
        dice = [replace(die, look="plain") if die.look == "held" else die for die in felt.dice]
        for index in () if self.incoming else self._picked:
            dice[index] = replace(dice[index], look="held")
        return [die for die in felt.shelf if die.face is not None] + dice

    def spelled(self, faces: Faces) -> str:
        return self.state.rules.turn.die.spelled(faces)

    @property
    def buttons(self) -> list[Button]:
        return keyboard.buttons(self.drawing, self.keep, self.box)

    # Making a choice.

    def face_typed(self, digit: int) -> int | None:
        """The face that this digit completes, or None while another digit must follow."""
        typed, self._digits = f"{self._digits}{digit}", ""
        for each in self.faces:
            if typed.endswith(each.typed):
                return each.face
        if any(each.typed[0].startswith(typed) for each in self.faces):
            self._digits = typed
            return None
        return int(typed)

    def type_face(self, face: int) -> str | None:
        """Enter a real die, or else pick one. Returns a roll's words once its last face is in."""
        die = self.state.rules.turn.die
        if not self.wants_faces:
            self.pick_face(face)
        elif face not in die.faces:
            least, *_, most = die.names
            raise IllegalMove(Message("terminal-no-such-face", least=least, most=most, face=face))
        elif len(faces := (*self.incoming, face)) == self.state.dice_to_roll:
            return self.spelled(faces)
        else:
            self.incoming = faces
        return None

    def pick_die(self, place: int) -> None:
        """A click on a die, by its place in `dice`."""
        if 0 <= (index := place - len(self.dice()) + len(self._loose)) < len(self._loose):
            self._pick(self._picked ^ {index})

    def pick_face(self, face: int) -> None:
        """Pick one more die of this face or, once all of them are picked, put them back."""
        self._pick(self._with_face(self._picked, face))

    def pick_all(self) -> None:
        self._pick(set(range(len(self._loose))))

    def point_at(self, move: Move) -> None:
        """Show a move before it is made, as a hand would."""
        self.box = move.name if isinstance(move, Box) else None
        if isinstance(move, Keep):
            self._pick(reduce(self._with_face, move.faces, set[int]()))

    def next_box(self, step: int) -> None:
        """Point at the next row that can be chosen; to begin with, at the one worth most."""
        boxes = list(self.boxes)
        if self.box in self.boxes:
            self.box = boxes[(boxes.index(self.box) + step) % len(boxes)]
        elif boxes:
            self.box = max(boxes, key=lambda box: self.boxes[box] or 0)

    def half_made(self) -> str | None:
        """The latest thing done here that the table has yet to hear of."""
        if self._earlier_picks:
            return say("play-last-pick")
        return (
            say("play-last-face", face=self.spelled(self.incoming[-1:])) if self.incoming else None
        )

    def take_back(self) -> None:
        """Undo what `half_made` names."""
        if self._earlier_picks:
            self._picked = self._earlier_picks.pop()
        else:
            self.incoming = self.incoming[:-1]

    def erase(self) -> None:
        if self._digits:
            self._digits = ""
        else:
            self.incoming = self.incoming[:-1]
            self._pick(set())

    def _with_face(self, picked: set[int], face: int) -> set[int]:
        alike = {index for index, die in enumerate(self._loose) if die.face == face}
        return picked | {min(alike - picked)} if alike - picked else picked - alike

    def _pick(self, picked: set[int]) -> None:
        if picked != self._picked:
            self._earlier_picks.append(self._picked)
            self._picked = picked
