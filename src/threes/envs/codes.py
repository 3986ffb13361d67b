"""Positions and moves as numbers. docs/environments.md lists every field."""

from functools import lru_cache
from typing import Any

import numpy as np
from gymnasium import spaces

from threes.games.base import Rules, State
from threes.games.events import BANK, FACES, ROLL, Box, Keep, Move
from threes.games.keep import Keeping, KeepState
from threes.games.race import RaceState
from threes.games.yacht import BOXES, ROLLS, YachtState

Observation = dict[str, np.ndarray]
Field = tuple[int, int]  # A value, and the most that it can be.

YACHT_BEST = 297


def actions(state: State) -> tuple[Move | None, ...]:
    """The move that each action stands for; None where that is not legal."""
    if isinstance(state, RaceState):
        return (ROLL, BANK)
    assert isinstance(state, KeepState | YachtState)
    keeps = _keeps(state.roll, state.rules.dice)
    if isinstance(state, KeepState):
        return keeps[1:]
    again = keeps[:-1] if state.rolls_left else (None,) * (len(keeps) - 1)
    return (*again, *(Box(box) if box in state.offers else None for box in BOXES))


def observe(state: State, seat: int, acting: bool) -> Observation:
    mask = [acting and move is not None for move in actions(state)]
    if acting and state.finished:  # The game ended before anyone had a choice: any action will do.
        mask = [True] * len(mask)
    values = [min(value, most) for value, most in _fields(state, seat)]
    return {"observation": np.array(values, np.float32), "action_mask": np.array(mask, np.int8)}


def action_space(rules: Rules) -> "spaces.Discrete[Any]":
    return spaces.Discrete(len(actions(rules.start())))


def observation_space(rules: Rules) -> "spaces.Space[Any]":
    most = np.array([max(1, most) for _, most in _fields(rules.start(), 0)], np.float32)
    mask = spaces.Box(0, 1, (len(actions(rules.start())),), np.int8)
    return spaces.Dict({"observation": spaces.Box(np.zeros_like(most), most), "action_mask": mask})


@lru_cache(2048)
def _keeps(roll: tuple[int, ...], dice: int) -> tuple[Keep | None, ...]:
    """By bit mask over the ascending dice."""
    return tuple(
        Keep(tuple(face for die, face in enumerate(roll) if mask >> die & 1))
        if roll and mask < 1 << len(roll)
        else None
        for mask in range(1 << dice)
    )


def _fields(state: State, seat: int) -> list[Field]:
    seats = state.rules.seats
    around = [(seat + step) % seats for step in range(seats)]
    mover = (around.index(state.seat), seats - 1)
    if isinstance(state, RaceState):
        rules = state.rules
        total = state.turn_total, max(rules.target, rules.safety or 0)
        scores = [(state.scores[other], rules.target) for other in around]
        left = state.rolls_left or 0, rules.max_rolls or 0
        return [*scores, total, (state.warned, 1), left, mover]
    assert isinstance(state, KeepState | YachtState)
    dice = state.rules.dice
    roll = [(face, 6) for face in (*state.roll, *[0] * dice)[:dice]]
    if isinstance(state, YachtState):
        boxes = [(box in state.open_boxes[other], 1) for other in around for box in BOXES]
        scores = [(state.scores[other], YACHT_BEST) for other in around]
        return [*roll, (state.rolls_left, ROLLS), *scores, *boxes, mover]
    return [*roll, *_round_fields(state, state.rules, around), mover]


def _round_fields(state: KeepState, rules: Keeping, around: list[int]) -> list[Field]:
    most, chips = rules.possible[-1], (rules.chips or 0) * rules.seats
    return [
        *((state.kept.count(face), rules.dice) for face in FACES),
        (state.to_beat or 0, most),
        (state.results.count(state.to_beat), rules.seats),
        (max(0, state.after), rules.seats - 1),
        (rules.rounds - state.round, rules.rounds - 1),
        (state.rolloff, 1),
        (state.pot, chips),
        *((state.scores[other], most * rules.rounds) for other in around),
        *((state.chips[other] if state.chips else 0, chips) for other in around),
    ]
