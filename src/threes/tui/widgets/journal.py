"""The last few things that happened, newest at the bottom."""

from collections.abc import Sequence

from textual.content import Content
from textual.widget import Widget

from threes.present.story import Moment
from threes.tui.look import GOLD, GREEN, MUTED, RED, stacked

STYLES = {"plain": MUTED, "bust": RED, "score": GREEN}


class Journal(Widget):
    def __init__(self, moments: Sequence[Moment]) -> None:
        super().__init__()
        self._moments = moments

    def render(self) -> Content:
        width, height = max(2, self.size.width), self.size.height
        lines: list[Content] = []
        for moment in reversed(self._moments):
            style = STYLES.get(moment.mood, GOLD)
            told = [Content.styled(line.plain, style) for line in Content(moment.text).wrap(width)]
            if lines and len(lines) + len(told) > height:
                break  # The tail of a sentence would make no sense.
            lines = told + lines
        return stacked(lines[:height])
