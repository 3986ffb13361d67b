"""A scorecard as plain text."""

from collections.abc import Sequence

from threes.cli.output import show_table, show_text
from threes.games.outcome import Settlement
from threes.present.scene import Scene
from threes.record.model import Record


def show_scorecard(record: Record) -> None:
    scene, names = Scene(record), record.header.players
    rows = [["", *names]]
    rows += [[row.label, *(str(cell or "") for cell in row.cells)] for row in scene.card]
    if scene.foot:
        rows.append([scene.foot, *("out" if s.out else s.text for s in scene.standings)])
    if scene.measure == "Chips":
        pots = ["Pot", *(_pot(row.settlement, names) for row in scene.card), ""]
        rows = [[*row, pot] for row, pot in zip(rows, pots, strict=True)]
    show_text()
    show_table(rows)


def _pot(settlement: Settlement | None, names: Sequence[str]) -> str:
    if settlement is None:
        return ""
    if settlement.kind == "pot":
        return f"{settlement.pot} to {names[settlement.seats[0]]}"
    return f"{settlement.pot} {'carried' if settlement.kind == 'carry' else 'tied'}"
