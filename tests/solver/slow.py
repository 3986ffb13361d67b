"""A slow solver for any game, driven only by the rules engine: plain value iteration."""

from dataclasses import replace

import numpy as np

from threes.games.events import ROLL, outcomes
from threes.games.keep import KeepState
from threes.games.race import RaceState


def essence(state):
    """A state without what cannot matter any more, so that there are few enough."""
    if isinstance(state, RaceState) and state.turns:
        return replace(state, turns=0)
    if isinstance(state, KeepState) and state.rules.seats > 1:
        counts = not (state.rolloff or state.chips or state.finished)
        scores = tuple((score - min(state.scores)) * counts for score in state.scores)
        one_round = state.rolloff or state.chips or state.rules.rounds == 1
        return replace(
            state, scores=scores, results=tuple(r * bool(one_round) for r in state.results)
        )
    return state


def result(state):
    """More is better. Alone in a race, each turn costs 1 as it ends."""
    if state.rules.seats > 1:
        return [(seat in state.winners) / len(state.winners) for seat in range(state.rules.seats)]
    if isinstance(state, RaceState):
        return [0]
    return [-state.scores[0] if state.rules.lowest_wins else state.scores[0]]


def solve(start, sweeps=20_000):
    """For each unfinished state: the values by seat of each of its moves."""
    states, index = [start], {start: 0}
    rows, edges = [], []
    for number, state in enumerate(states):
        moves = state.moves()
        if isinstance(state, RaceState) and state.score + state.turn_total >= state.rules.target:
            moves = moves[1:]  # Nothing beats a bank that wins, and rolling on has no end.
        for move in moves:
            for event, chance in outcomes(state.dice_to_roll) if move == ROLL else [(move, 1)]:
                after, end = state.step(event)
                if (after := essence(after)) not in index:
                    index[after] = len(states)
                    states.append(after)
                cost = bool(end) and isinstance(state, RaceState) and state.rules.seats == 1
                edges.append((len(rows), index[after], chance, cost))
            rows.append((number, state.seat, move))
    row, child, chance, cost = map(np.array, zip(*edges, strict=True))
    owner, seat = (np.array([entry[part] for entry in rows]) for part in (0, 1))
    values = np.array([result(s) if s.finished else [0.0] * s.rules.seats for s in states], float)
    firsts = np.flatnonzero(np.diff(owner, prepend=-1))
    for _ in range(sweeps):
        worth = np.column_stack([np.bincount(row, chance * (v[child] - cost)) for v in values.T])
        own = worth[np.arange(len(rows)), seat]
        best = np.lexsort((-own, owner))[firsts]
        change = abs(values[owner[firsts]] - worth[best]).max()
        values[owner[firsts]] = worth[best]
        if change < 1e-14:
            break
    solved = {}
    for (number, _, move), by_seat in zip(rows, worth, strict=True):
        solved.setdefault(states[number], {})[move] = by_seat
    return solved
