"""What every view has. A view lasts for one position, and holds the half-made choice."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal

from threes.games.events import Dice, Event, Faces, Move, spelled
from threes.grammar import counted
from threes.present.scene import Scene
from threes.record.model import Step
from threes.table.table import Table

Look = Literal["plain", "picked", "kept", "bust", "blank"]


@dataclass(frozen=True)
class Die:
    face: int = 0
    look: Look = "blank"
    caption: str = ""


@dataclass(frozen=True)
class Action:
    """A button and its keys, the first of which it shows."""

    label: str
    keys: tuple[str, ...]
    does: Move | str  # A move, which the rules may yet refuse, or an action of the screen.
    ready: bool = True


GO_KEYS = ("space", "enter", "r")


class View(ABC):
    def __init__(self, table: Table, ended: Step | None) -> None:
        self.table, self.ended = table, ended
        self.state = ended.before if ended else table.state
        self.scene = Scene(table.record)  # As the table stands, even while an ending is on show.
        begun = ended or self.state.turn_begun
        self.events: list[Event] = list(table.record.turns[-1].events) if begun else []
        self.rolls = [event.faces for event in self.events if isinstance(event, Dice)]
        self.incoming: Faces = ()  # The next roll, while it tumbles or is being typed.
        self.box: str | None = None  # The scorecard's row that the player points at.

    @property
    def wants_faces(self) -> bool:
        """Whether a key is the face of a real die."""
        return not self.table.rolls_itself and self.state.dice_to_roll > 0

    @abstractmethod
    def dice(self) -> list[Die]: ...

    @abstractmethod
    def summary(self) -> str:
        """A line under the dice: how the turn stands."""

    @abstractmethod
    def prompt(self) -> str:
        """What a person is to do."""

    @abstractmethod
    def offers(self) -> list[Action]: ...

    def stake(self) -> tuple[int, str] | None:
        """A number to show large beside the dice, and what it is."""
        return None

    def box_scores(self) -> dict[str, int | None]:
        """The scorecard's rows that can be chosen now, with their points where those are known."""
        return {}

    def pick_die(self, index: int) -> None:
        """A click on a die."""
        return

    def pick_face(self, face: int) -> None:
        """A face's key, when it does not enter a real die."""
        return

    def point_at(self, move: Move) -> None:
        """Show a move before it is made, as a hand would."""
        return

    def next_box(self, step: int) -> None:
        """Point at the next row that can be chosen; to begin with, at the one worth most."""
        scores = self.box_scores()
        boxes = list(scores)
        if self.box in scores:
            self.box = boxes[(boxes.index(self.box) + step) % len(boxes)]
        elif boxes:
            self.box = max(boxes, key=lambda box: scores[box] or 0)

    def half_made(self) -> str | None:
        """The latest thing done here that the table has yet to hear of."""
        return f"the {spelled(self.incoming[-1:])} just entered" if self.incoming else None

    def take_back(self) -> None:
        """Undo what `half_made` names."""
        self.erase()

    def erase(self) -> None:
        self.incoming = self.incoming[:-1]

    def _due(self, count: int) -> list[Die]:
        """The dice of a roll that is due, as far as they are known."""
        return [Die(face, "plain") for face in self.incoming] + [Die()] * (
            count - len(self.incoming)
        )

    def _ask_for_roll(self) -> str:
        if self.table.rolls_itself:
            return "Press Space to roll."
        dice = self.state.dice_to_roll
        return (
            f"Roll {counted(dice, 'die', 'dice')} and type the {'faces' if dice > 1 else 'face'}."
        )
