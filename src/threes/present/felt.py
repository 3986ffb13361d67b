"""What lies on the felt, and the controls under it, as plain data that any front end can draw."""

from dataclasses import dataclass, field
from typing import Literal

from threes.catalogue import say
from threes.games.die import Faces

Look = Literal[
    "plain",
    "thrown",  # It is in the air.
    "held",  # It was kept from the roll before, so it starts out picked.
    "kept",
    "scores",
    "best",  # It is the face to hope for, such as a 3 that counts 0.
    "faint",  # It counts for nothing, so there is no point in picking it.
    "bust",
    "idle",  # It only decorates the felt before the first roll.
]


@dataclass(frozen=True, slots=True)
class Face:
    """One of a die's faces, as it is drawn and entered."""

    face: int
    name: str
    pips: bool  # Otherwise it shows its name.
    typed: tuple[str, ...] = ()  # Each of these enters it.
    key: str | None = None  # One key for it, if every face can have one.
    keep_label: str = ""  # For a screen reader, as is the next.
    rolled_label: str = ""


@dataclass(frozen=True, slots=True)
class DrawnDie:
    """A die on the felt. With no face, it is the place of one that is still to come."""

    face: int | None = None
    look: Look = "plain"
    counts: str = ""  # What it adds to the score, in a game where that is not plain to see.


@dataclass(frozen=True, slots=True)
class Total:
    """A large figure. Once the turn has ended it has no caption: the front end says whose it is."""

    figure: str
    caption: str = ""
    named: bool = False  # Whether the figure is a hand's name, which needs more room.


@dataclass(frozen=True, slots=True)
class Remark:
    """A few words, and the part of them that stands out."""

    text: str = ""
    stress: str = ""


@dataclass(frozen=True, slots=True)
class Tip:
    """A rule, explained to a newcomer as it comes up. A device shows each `id` only once."""

    id: str
    text: str

    @classmethod
    def on(cls, rule: str, **facts: object) -> "Tip":
        """The facts are part of the id, so that a house rule or another game is explained anew."""
        return cls(" ".join([rule, *map(str, facts.values())]), say(f"tip-{rule}", **facts))


@dataclass(frozen=True, slots=True)
class Felt:
    """The dice of one turn: those in play, and a shelf of those that are set aside."""

    dice: list[DrawnDie]
    pickable: bool = False
    shelf: list[DrawnDie] = field(default_factory=list)
    trail: Faces | None = None  # The latest earlier rolls, in a turn that shows them.
    total: Total | None = None
    remark: Remark | None = None  # It goes on the shelf.
    invitation: Remark | None = None  # It replaces that for the player who is picking.


@dataclass(frozen=True, slots=True)
class Button:
    """It makes `move`, and then the move `then` if the player still has a choice."""

    role: Literal["main", "stop", "box", "other"]
    label: str
    keys: tuple[str, ...]  # The first is the one to show.
    move: str | None = None
    enabled: bool = True
    short: str = ""  # The label where it shares a line with its key, if that differs.
    note: str = ""  # It goes under the label.
    then: str | None = None
    early: str = ""  # Its label while a roll is on its way, if it may be pressed before that lands.


@dataclass(frozen=True, slots=True)
class Pick:
    """The buttons for one pick of the dice. Those in `combined` do two steps in one press."""

    buttons: list[Button]
    combined: list[Button] = field(default_factory=list)
    worth: Remark | None = None
    tip: str = ""  # It follows `worth` while the player has picked nothing for themselves.
    total: Total | None = None  # The turn's with these dice, in place of the felt's.


@dataclass(frozen=True, slots=True)
class Controls:
    """All that the player to move can press, whichever dice they pick."""

    picks: dict[str, Pick]  # By the legal move that keeps those dice.
    otherwise: Pick  # For any other pick, and for when there is nothing to pick.
    boxes: dict[str, Button]  # By box, the button that fills it once it is chosen.
    others: list[Button]  # The moves that a turn of one's own has named.
    only_keep: str | None  # The one way to keep these dice, if the real choice comes after it.
    takes_score: bool  # Whether a whole turn of real dice can be given as its score.
    score_enabled: bool  # Whether it can be now.
    has_choice: bool  # Whether there is more than one move for the coach to weigh.
    hint_enabled: bool  # Whether there is now, or will be after `only_keep`.
