"""Scorecards, hints and reviews as plain text."""

from collections.abc import Sequence

from threes.cli.output import show_table, show_text
from threes.coach.report import Hint, Review, ledger, shown
from threes.games.outcome import Settlement
from threes.grammar import counted
from threes.present.scene import Scene
from threes.record.model import Record

CHART_WIDTH = 60
BARS = "▁▂▃▄▅▆▇█"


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


def show_hint(hint: Hint) -> None:
    show_text(hint.sentence, "bold")
    title = {"win": "Win chance", "turns": "Turns", "score": "Score"}[hint.unit]
    moves = hint.worth_listing()
    rows = [[str(move), shown(value, hint.unit, hint.method)] for move, value in moves.items()]
    show_table([["Move", title], *rows])
    if others := len(hint.moves) - len(moves):
        show_text(f"{counted(others, 'other move is', 'other moves are')} no better.")
    if hint.method == "approximate":
        show_text("These values are approximate (≈).")
    if hint.note:
        show_text(hint.note)


def show_review(review: Review) -> None:
    for name, account in review.players.items():
        show_text(f"{name}: {account.sentence}", "bold")
        for remark in account.remarks:
            show_text(f"  {remark}")
        for mistake in account.notable:
            show_text(f"  - {mistake.position} ({mistake.grade}):")
            show_text(f"    {mistake.sentence}")
        show_text()
    heading = ["", "Start", "Luck", "Own choices", "Others' choices", "End"]
    show_table([heading, *([name, *ledger(a, review)] for name, a in review.players.items())])
    show_text()
    title = "Win chance" if review.unit == "win" else "Outlook"
    lines = zip(review.players, _sparklines(review), strict=True)
    show_table([["", f"{title}, turn by turn"], *map(list, lines)], numbers=False)
    for note in review.notes:
        show_text()
        show_text(note)


def _pot(settlement: Settlement | None, names: Sequence[str]) -> str:
    if settlement is None:
        return ""
    if settlement.kind == "pot":
        return f"{settlement.pot} to {names[settlement.seats[0]]}"
    return f"{settlement.pot} {'carried' if settlement.kind == 'carry' else 'tied'}"


def _sparklines(review: Review) -> list[str]:
    chart = review.chart
    width = min(CHART_WIDTH, len(chart))
    points = [chart[round(step * (len(chart) - 1) / max(1, width - 1))] for step in range(width)]
    least, most = (0, 1) if review.unit == "win" else (min(map(min, chart)), max(map(max, chart)))
    scale = (len(BARS) - 1) / (most - least or 1)
    lines = zip(*points, strict=True)
    return ["".join(BARS[round((value - least) * scale)] for value in line) for line in lines]
