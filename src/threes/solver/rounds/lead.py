"""Who leads the next round, over arrays. No other part of the solver reads the setting `lead`."""

import numpy as np

from threes.games.matches.rounds import Rounds
from threes.solver.arrays import Floats, Ints
from threes.solver.batch import NEVER

WINNER, LOSER = 1, -1


def earner(match: Rounds) -> int:
    """The lead is earned by a round's `WINNER` or `LOSER`; or this is 0, and it is scheduled."""
    return {"winner": WINNER, "loser": LOSER}.get(match.lead, 0)


def scheduled_leader(match: Rounds, rounds_done: Ints | int) -> Ints:
    """Where the lead is not earned, this seat has it after so many rounds."""
    if match.rotation:
        return np.asarray(np.take(match.rotation, rounds_done, mode="wrap"))
    return np.asarray(rounds_done % (match.seats if match.lead == "rotate" else 1))


def lead_chances(match: Rounds, results: Ints, to_come: int, points: Ints, usual: Floats) -> Floats:
    """Each player in a round has this chance of earning the lead: (players, rows, outcomes).

    The players are in order of play. Those before the mover scored `results`, (rows, played).
    The `to_come` after the mover will each score `points` with the chances `usual`.
    """
    (rows, played), sign = results.shape, match.sign * earner(match)
    claims, so_far = sign * points, sign * results
    best = so_far.max(axis=1, keepdims=True, initial=-NEVER)
    beats = claims[:, None] > claims  # Of equal claims, the first leads.
    below, at_most = beats @ usual, ~beats.T @ usual
    # This is the outcome that holds the best claim once the mover has played.
    bar = np.where(claims > best, np.arange(len(claims)), (claims == best).argmax(1)[:, None])
    chances, stands = np.zeros((played + 1 + to_come, *bar.shape)), at_most[bar] ** to_come
    if played:
        chances[so_far.argmax(axis=1), np.arange(rows)] = stands * (claims <= best)
    chances[played] = stands * (claims > best)
    for before in range(to_come):
        claimed = usual * below**before * at_most ** (to_come - 1 - before)
        chances[played + 1 + before] = (claimed @ beats)[bar]
    return chances
