"""Comings and goings at a live table, where they may fall in the middle of someone's turn."""

from dataclasses import replace

from threes.games.comings import Join, Lead
from threes.record.comings import Line
from threes.record.model import Record
from threes.record.names import checked_name, checked_names


def with_line(record: Record, line: Line) -> Record:
    """A record has them between turns, so a turn that can go on is taken up again after it."""
    changed = record.with_coming(*line)
    latest = changed.interludes[-1]
    if not latest.abandoned or latest.ends_turn:
        return changed
    changed = record.before_turn(latest.turn).with_coming(*line)
    if isinstance(line.coming, Join) and changed.state.seat != record.state.seat:
        changed = changed.with_coming(Lead(record.state.seat))
    for step in latest.abandoned.steps(changed.state):
        changed.add(step)
    return changed


def renamed(record: Record, seat: int, name: str) -> Record:
    """The whole game is then under the new name."""
    players, changed = list(record.header.players), record.copy()
    players[seat] = checked_name(name)
    changed.header = replace(record.header, players=checked_names(players, saved=True))
    return changed
