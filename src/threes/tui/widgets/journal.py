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
        lines = [
            Content.styled(line.plain, STYLES.get(moment.mood, GOLD))
            for moment in list(self._moments)[-height:]
            for line in Content(moment.text).wrap(width)
        ]
        return stacked(lines[-height:])
