"""Dice drawn with pips or letters, and the confetti that falls around them."""

from dataclasses import dataclass
from random import Random

from rich.cells import cell_len, set_cell_size
from textual import events
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from threes.catalogue import say
from threes.present.felt import DrawnDie, Face
from threes.tui.look import GOLD, GREEN, INK, IVORY, MUTED, SEAT_COLOURS, stacked

PIPS = {
    1: ("   ", " ● ", "   "),
    2: ("●  ", "   ", "  ●"),
    3: ("●  ", " ● ", "  ●"),
    4: ("● ●", "   ", "● ●"),
    5: ("● ●", " ● ", "● ●"),
    6: ("● ●", "● ●", "● ●"),
}
# The body and the pips, where a die is not plain.
PAINT = {
    "held": (GOLD, INK),
    "best": (GREEN, INK),
    "kept": ("#8fa89b", INK),
    "bust": ("#d9453a", IVORY),
}
TROPHY = (
    " ▄▄█████████▄▄ ",
    "█  █████████  █",
    " ▀▄▄███████▄▄▀ ",
    "     ▀███▀     ",
    "      ▐█▌      ",
    "    ▄█████▄    ",
    "               ",
)
WIDE, NARROW = 9, 7
CAPTIONED = ("held", "kept", "scores")
CONFETTI, CONFETTI_SHARE = "*+·•", 0.14


def drawn(die: DrawnDie, face: Face | None, width: int, large: bool = True) -> list[Content]:
    """A die in five lines or, with no room for pips, in three."""
    inner = width - 2
    if face is None:
        middle = (f"│{mark:^{inner}}│" for mark in (" ? " if large else "?"))
        lines = [f"╭{'─' * inner}╮", *middle, f"╰{'─' * inner}╯"]
        return [Content.styled(line, MUTED) for line in lines]
    body, pips = PAINT.get(die.look, (IVORY, INK))
    marks = ["", face.name, ""] if large else [face.name]
    if face.pips and large:
        marks = [" ".join(row) for row in PIPS[face.face]]
    return [
        Content.styled("▄" * width, body),
        *(Content.styled(_middle(mark, width), f"bold {pips} on {body}") for mark in marks),
        Content.styled("▀" * width, body),
    ]


def pipped(face: int) -> list[Content]:
    """An ordinary die, away from any game."""
    return drawn(DrawnDie(face), Face(face, str(face), pips=True), WIDE)


def _middle(text: str, width: int) -> str:
    return set_cell_size(" " * ((width - cell_len(text) + 1) // 2) + text, width)


class Tray(Widget):
    @dataclass
    class Picked(Message):
        index: int

    def __init__(self, faces: list[Face]) -> None:
        super().__init__()
        self._faces: dict[int | None, Face] = {each.face: each for each in faces}
        self._least = max(cell_len(each.name) for each in faces) + 2  # A die's width.
        self.die_width = max(NARROW, self._least)
        self.dice: list[DrawnDie] = []
        self._trophy = self._confetti = False
        self._frame = 0

    def show(self, dice: list[DrawnDie], trophy: bool, confetti: bool) -> None:
        self.dice, self._trophy, self._confetti = dice, trophy, confetti
        self.refresh()

    def flutter(self) -> None:
        """Let the confetti fall a line."""
        if self._confetti:
            self._frame += 1
            self.refresh()

    def render(self) -> Content:
        if self._trophy:
            lines = [Content.styled(line, GOLD) for line in TROPHY]
        else:
            width, gap, rows = self._layout()
            lines = []
            for row in rows:
                columns = [self._column(self.dice[index], width, len(rows) == 1) for index in row]
                lines += [Content(" " * gap).join(parts) for parts in zip(*columns, strict=True)]
        return stacked([self._centred(line, y) for y, line in enumerate(lines)])

    def on_click(self, click: events.Click) -> None:
        width, gap, rows = self._layout()
        row = rows[min(click.y // 3, len(rows) - 1)]
        margin = (self.size.width - len(row) * (width + gap) + gap) // 2
        if 0 <= (place := (click.x - max(0, margin)) // (width + gap)) < len(row):
            self.post_message(self.Picked(row[place]))

    def _layout(self) -> tuple[int, int, list[range]]:
        """The width of a die, that of the gap between two, and which dice are in each row."""
        places = range(len(self.dice))
        each = (self.size.width + 1) // max(1, len(places))
        if each > self.die_width:
            width = max(WIDE, self.die_width) if each > WIDE + 1 else self.die_width
            return width, 2 if each > width + 1 else 1, [places]
        width, half = max(5, self._least), (len(places) + 1) // 2
        if (self.size.width + 1) // max(1, half) <= width:
            width = self._least
        return width, 1, [places] if each > width else [places[:half], places[half:]]

    def _column(self, die: DrawnDie, width: int, alone: bool) -> list[Content]:
        """A picked die is lifted and labelled, or else marked, so that it shows without colour."""
        face, picked = self._faces.get(die.face), die.look == "held"
        if not alone:
            *lines, foot = drawn(die, face, width, large=False)
            return [*lines, Content.styled("▲" * foot.cell_length, GOLD) if picked else foot]
        words = say(f"play-die-{die.look}") if die.look in CAPTIONED else ""
        caption = Content.styled(_middle(words, width), f"bold {GOLD}" if picked else MUTED)
        lines, space = drawn(die, face, width, width >= NARROW), Content(" " * width)
        if not die.counts:
            return [*lines, caption, space] if picked else [space, *lines, caption]
        counts = Content.styled(
            _middle(die.counts, width), f"bold {GREEN if die.look == 'best' else IVORY}"
        )
        return [*lines, counts, caption] if picked else [caption, *lines, counts]

    def _centred(self, line: Content, y: int) -> Content:
        if line.plain.isspace() and y in (0, self.size.height - 1):
            line = Content()  # Above and below the dice, the confetti has the whole line.
        margin = max(0, self.size.width - line.cell_length) // 2
        if not self._confetti:
            return line.pad_left(margin)
        scatter = Random(str(y - self._frame))  # Each line takes the flecks of the one above.
        left, right = (
            Content.assemble(*(self._fleck(scatter) for _ in range(margin))) for _ in range(2)
        )
        return left + line + right

    def _fleck(self, scatter: Random) -> str | tuple[str, str]:
        if scatter.random() > CONFETTI_SHARE:
            return " "
        return scatter.choice(CONFETTI), f"bold {scatter.choice(SEAT_COLOURS)}"
