"""A round robin sums the duels of every pair of many policies together.

Scores mostly rise, so situations are taken from the highest scores down. One sweep then settles a
game in which no score can fall, and each step of a policy is taken against all its rivals at once.
"""

from collections.abc import Sequence
from itertools import product
from math import isqrt

import numpy as np

from threes.lab.duel import SETTLED, Cycles, Duel, Transitions, leaving
from threes.lab.situations import won_by
from threes.solver.arrays import Bools, Floats, Ints, chunks
from threes.solver.steps import Progress

CELLS_AT_ONCE = 6_000_000  # Situations, times pairs.
MAX_SWEEPS = 300

Block = tuple[Ints, Ints, Floats]  # Some rows, where each one's steps lead, and their chances.


def first_and_second(duel: Duel, policies: Sequence[Transitions], progress: Progress) -> Floats:
    """It gives each seat's chance, shaped (first, second, 2); NaN if it will not settle."""
    heights = duel.batch.scores.sum(axis=1)
    order = np.argsort(-heights, kind="stable")
    levels = np.split(order, np.flatnonzero(np.diff(heights[order])) + 1)
    found = np.empty((len(policies), len(policies), 2))
    parts = list(chunks(len(policies), isqrt(CELLS_AT_ONCE // len(order))))
    for done, (firsts, seconds) in enumerate(product(parts, parts), 1):
        seated = [[duel.cycles(policy) for policy in policies[part]] for part in (firsts, seconds)]
        found[firsts, seconds] = _summed(duel, levels, seated)
        progress(done / len(parts) ** 2)
    return found


def _summed(duel: Duel, levels: Sequence[Ints], seated: list[list[Cycles]]) -> Floats:
    seat, sizes, other = duel.batch.seat, [len(policies) for policies in seated], seated[0][0].other
    # By the policy in a seat, the situation or win, and then the rival policy and the winner.
    values = [np.zeros((sizes[s], len(seat) + 2, sizes[1 - s], 2)) for s in (0, 1)]
    for each in values:
        each[:, won_by(0), :, 0] = each[:, won_by(1), :, 1] = 1
    blocks = [[_blocks(policy, levels, seat == s) for policy in seated[s]] for s in (0, 1)]
    stay, moves = (
        np.where(
            (seat == 0)[:, None, None],
            np.transpose([getattr(policy, part) for policy in seated[0]])[:, :, None],
            np.transpose([getattr(policy, part) for policy in seated[1]])[:, None, :],
        )[..., None]
        for part in ("stay", "moves")
    )
    leaves, place = leaving(stay, moves, other), np.empty(len(seat), int)
    for rows in levels:
        place[rows] = np.arange(len(rows))
    for _ in range(MAX_SWEEPS):
        change = np.zeros(sizes)
        for level, rows in enumerate(levels):
            moving = np.zeros((len(rows), *sizes, 2))
            for s, by_policy in enumerate((moving, moving.swapaxes(1, 2))):
                for policy, own in enumerate(blocks[s]):
                    these, after, chance = own[level]
                    ahead = values[s][policy].reshape(len(seat) + 2, -1).take(after, axis=0)
                    by_policy[these, policy] = (chance @ ahead).reshape(len(these), sizes[1 - s], 2)
            now = (moving + stay[rows] * moving[place[other[rows]]]) / leaves[rows]
            moved = abs(now - values[0][:, rows].swapaxes(0, 1)).max(axis=0).max(axis=-1)
            change = np.maximum(change, moved)
            values[0][:, rows], values[1][:, rows] = now.swapaxes(0, 1), now.transpose(2, 0, 1, 3)
        if change.max() < SETTLED:
            break
    return np.where(change[..., None] < SETTLED, values[0][:, 0], np.nan)


def _blocks(policy: Cycles, levels: Sequence[Ints], seated: Bools) -> list[Block]:
    """A level's block has the transitions from one seat's rows, padded to the same number."""
    order = np.argsort(policy.row, kind="stable")
    counts = np.bincount(policy.row, minlength=len(seated))
    firsts, blocks = np.cumsum(counts) - counts, list[Block]()
    for rows in levels:
        these = np.flatnonzero(seated[rows] & (counts[rows] > 0))
        slots = np.arange(counts[rows[these]].max(initial=0))
        real = slots < counts[rows[these], None]
        steps = order[firsts[rows[these], None] + slots * real]
        blocks.append(
            (these, policy.after[steps].astype(int), (policy.chance[steps] * real)[:, None])
        )
    return blocks
