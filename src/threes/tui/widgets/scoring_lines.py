"""What the dice score, drawn like the card in a game's box."""

from textual.content import Content

from threes.catalogue import say, written
from threes.present.scoring_table import ScoringLine, ScoringTable
from threes.tui.look import GOLD, IVORY, MUTED, fitted, stacked

LABEL_WIDTH, DICE_WIDTH, POINTS_WIDTH = 17, 19, 8


def table_to_read(table: ScoringTable) -> Content:
    """The lines that are off are left out."""
    return stacked([line_example(line) + line_points(line) for line in table.lines if line.points])


def line_example(line: ScoringLine) -> Content:
    dice = Content().join(
        Content.assemble(("[", MUTED), (str(face), f"bold {IVORY}"), ("]", MUTED))
        for face in line.dice
    )
    label = fitted(line.label, LABEL_WIDTH - 1)
    return Content.assemble(label, " ", dice.pad_right(DICE_WIDTH - dice.cell_length))


def line_points(line: ScoringLine, with_figure: bool = True) -> Content:
    """Its points and its note, or the note alone where a field has the points."""
    text, style = (
        (written(line.points), f"bold {GOLD}") if line.points else (say("terminal-off"), MUTED)
    )
    figure = fitted(text, POINTS_WIDTH) if with_figure else ""
    return Content.assemble((figure, style), " ", (line.note, MUTED))
