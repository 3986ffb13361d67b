"""A batch's situations as named columns, seen by the player to move, for a table of positions."""

from dataclasses import replace
from functools import singledispatch
from typing import NamedTuple

import numpy as np

from threes.catalogue import Message
from threes.errors import SettingError
from threes.solver.arrays import Arrays, Ints
from threes.solver.batch import NEVER, Batch
from threes.solver.race.batch import RaceBatch
from threes.solver.rounds.batch import RoundsBatch

PAST_THE_TARGET = 100  # Units. Where play goes on after the target, scores have no other end.


class Columns(NamedTuple):
    batch: Batch  # As the columns describe it.
    named: Arrays
    room: Ints  # By row: the turn total from which positions are left out.


@singledispatch
def with_columns(batch: Batch) -> Columns:
    raise SettingError(Message("solver-cannot-list"))


@with_columns.register
def _of_a_race(batch: RaceBatch) -> Columns:
    match, columns = batch.match, {"score": batch.own()}
    for place, scores in enumerate(batch.rivals().T, 1):
        columns["opponent" if place == 1 else f"opponent_{place}"] = scores
    columns = {name: scores * match.turn.unit for name, scores in columns.items()}
    if batch.farkles is not None:
        names = ["farkles", *(f"{name}_farkles" for name in list(columns)[1:])]
        columns |= zip(names, batch.in_order(batch.farkles).T, strict=True)
    if match.finish == "round":
        columns["after"] = match.seats - 1 - batch.seat
    room = np.full(len(batch), NEVER)
    if batch.top > batch.target:  # `top` stands for any higher score, so it is never listed.
        end = min(batch.top, batch.target + PAST_THE_TARGET + 1)
        room = np.where(batch.scores.max(axis=1) < end, (end - batch.own()) * match.turn.unit, 0)
    return Columns(
        replace(batch, played=np.zeros_like(batch.played)), columns, room
    )  # Turns count from here.


@with_columns.register
def _of_a_round(batch: RoundsBatch) -> Columns:
    if batch.match.rounds > 1 or batch.match.chips:
        raise SettingError(Message("solver-cannot-list"))
    bar, holders = batch.bar()
    carried = batch.marks()[np.arange(len(batch)), batch.played]  # A head start.
    columns = {
        "rolloff": batch.rolloff,
        "after": batch.players - batch.played - 1,
        "to_beat": np.where(batch.played > 0, batch.match.sign * (bar - carried), np.nan),
        "tied": holders.sum(axis=1),
    }
    return Columns(batch, columns, np.full(len(batch), NEVER))
