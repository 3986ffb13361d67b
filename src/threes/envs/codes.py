"""An agent sees positions and moves as numbers. docs/environments.md lists every field."""

from typing import Any

import numpy as np
from gymnasium import spaces

from threes.games.base import Rules, State
from threes.games.events import Move
from threes.solver import features

Observation = dict[str, np.ndarray]


def actions(state: State) -> tuple[Move | None, ...]:
    """Each action stands for a move, or for None where that is not legal."""
    return features.actions(state.rules.turn, state.hand)


def observe(state: State, seat: int, acting: bool) -> Observation:
    mask = [acting and move is not None for move in actions(state)]
    if acting and state.finished:  # The game ended before anyone had a choice: any action will do.
        mask = [True] * len(mask)
    numbers = features.observed(state, seat)
    values = [max(least, min(value, most)) for value, most, least in numbers]
    return {"observation": np.array(values, np.float32), "action_mask": np.array(mask, np.int8)}


def action_space(rules: Rules) -> "spaces.Discrete[Any]":
    return spaces.Discrete(len(actions(rules.start())))


def observation_space(rules: Rules) -> "spaces.Space[Any]":
    _, most, least = np.array(features.observed(rules.start(), 0), np.float32).T
    mask = spaces.Box(0, 1, (len(actions(rules.start())),), np.int8)
    return spaces.Dict({"observation": spaces.Box(least, np.maximum(1, most)), "action_mask": mask})
