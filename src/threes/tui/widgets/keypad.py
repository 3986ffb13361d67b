"""Small buttons in as many lines as they need: a die's faces, or the moves that a turn names."""

from typing import NamedTuple

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll

from threes.tui.doubles import REPEATS
from threes.tui.widgets.keycap import Keycap

WIDTH = 46  # Of the felt, in the smallest window.


class Key(NamedTuple):
    label: str
    action: str
    key: str = ""
    id: str | None = None

    @property
    def width(self) -> int:
        """With a space on each side, and a gap after it."""
        return cell_len(f" {self.label} ({self.key})  " if self.key else f" {self.label}  ")


class Keypad(VerticalScroll, can_focus=False):
    def __init__(self, keys: list[Key], repeats: bool = False) -> None:
        super().__init__()
        self.lines, self._repeats = _in_lines(keys), repeats

    def show(self, keys: list[Key]) -> None:
        self.display = bool(keys)
        if keys and (lines := _in_lines(keys)) != self.lines:
            self.lines = lines
            self.refresh(recompose=True)

    def compose(self) -> ComposeResult:
        for line in self.lines:
            roomy = sum(key.width + 2 for key in line) <= WIDTH and len(self.lines) == 1
            caps = (Keycap(*key).set_class(self._repeats, REPEATS) for key in line)
            yield Horizontal(*caps, classes="roomy" if roomy else "")


def _in_lines(keys: list[Key]) -> list[list[Key]]:
    """The fewest lines that fit, each with about as many keys."""
    for count in range(1, len(keys) + 1):
        size = (len(keys) + count - 1) // count
        lines = [keys[start : start + size] for start in range(0, len(keys), size)]
        if all(sum(key.width for key in line) <= WIDTH + 1 for line in lines):
            return lines
    return [[key] for key in keys]
