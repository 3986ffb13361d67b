"""A bot plays simulated games against a policy, whose strategy need not be asked again."""

from random import Random

import numpy as np

from threes.bots.kinds import Bot
from threes.lab.arena import MOVE_BY_MOVE
from threes.lab.asking import play_turn
from threes.lab.duel import Duel, Transitions
from threes.lab.situations import won_by
from threes.solver import methods


def simulate_pair(
    duel: Duel, bot: Bot, policy: Transitions, games: int, seed: int
) -> tuple[int, int]:
    """This counts the bot's wins and the policy's. Seats alternate; an endless game is nobody's."""
    batch, luck, wins = duel.batch, Random(seed), [0, 0]
    order = np.argsort(policy.row, kind="stable")
    outcomes, before = policy.outcome[order], np.append(0, np.cumsum(policy.chance[order]))
    firsts = np.searchsorted(policy.row[order], np.arange(len(batch) + 1))

    def asked(row: int) -> int | None:
        end = play_turn(duel.rules.at(batch.standing(row)), bot, luck)
        return batch.outcome(row, end) if end else None

    def drawn(row: int) -> int | None:
        step = before.searchsorted(before[firsts[row]] + luck.random(), "right") - 1
        return int(outcomes[step]) if step < firsts[row + 1] else None

    for game in range(games):
        row, seat = 0, game % 2
        for _ in range(int(MOVE_BY_MOVE.patience * methods.usual_turns(batch.match))):
            if (outcome := (asked if batch.seat[row] == seat else drawn)(row)) is None:
                break
            if (row := int(duel.next[row, outcome])) < 0:
                wins[0 if row == won_by(seat) else 1] += 1
                break
    return wins[0], wins[1]
