"""Exact duels in a roll-or-bank game.

A plan holds, by the player's score and then the rival's, the chance of ending the turn on each
score, the last being a win. A blind bot's plan is the same for every score of the rival's.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from threes.bots.kinds import Bot
from threes.bots.solved import slips_of
from threes.games.base import State
from threes.games.race import Race, RaceState
from threes.lab import turns
from threes.lab.exact.duel import Duel, OutOfReach
from threes.lab.walk import odds_of, points_chances
from threes.solver.compiled import Floats, compiled
from threes.solver.race.base import play_turns
from threes.solver.race.pace import blind_race

MAX_TARGET = 200  # A plan grows with its cube.
SETTLED = 1e-13
MAX_SWEEPS, MAX_IMPROVEMENTS = 20_000, 100


class RaceDuel(Duel[Floats]):
    def __init__(self, rules: Race) -> None:
        self.rules, target = rules, rules.target
        self._shape = (target, target, target + 1)

    def plan(self, bot: Bot, seat: int) -> Floats:
        if turns.is_blind(bot, self.rules):
            return turns.blind_race_turns(bot, self.rules)[:, None]
        self._check_size()
        if bot.own:
            return self._walked(bot, seat)
        solution, slips = turns.race_solution(self.rules), slips_of(bot.kind, self.rules)
        return solution.final_chances(self._pairs(), slips).reshape(self._shape)

    def chance(self, plan: Floats, seat: int, rival: Floats) -> float:
        if plan.shape[1] > 1 or rival.shape[1] > 1:
            return float(self._chances(plan, rival)[seat, 0, 0])
        to_move = blind_race(plan[:, 0], rival[:, 0])[0]
        return float(rival[0, 0, :-1] @ to_move if seat else to_move[0])

    def worst_chance(self, plan: Floats, seat: int) -> float:
        """By policy iteration, starting from the optimal rival."""
        self._check_size()
        rules, pairs = self.rules, self._pairs()
        chances = self._chances(
            plan, turns.race_solution(rules).final_chances(pairs).reshape(self._shape)
        )
        for _ in range(MAX_IMPROVEMENTS):
            endings = -np.pad(chances[0], ((0, 0), (0, 1)))[pairs[:, 1]]
            endings[:, -1] = 1e-11  # Even where this plan cannot win, the rival ends the game.
            rival = play_turns(rules, pairs[:, 0], endings).reshape(self._shape)
            before, chances = chances, self._chances(plan, rival)
            if abs(chances - before).max() < 1e-11:
                break
        return float(chances[seat, 0, 0])

    def costly_turns(
        self, plan: Floats, seat: int, rival: Floats
    ) -> Iterator[tuple[float, float, State]]:
        target, solution = self.rules.target, turns.race_solution(self.rules)
        plans = [np.broadcast_to(each, self._shape) for each in (plan, rival)]
        visits, here, mover = np.zeros((target, target)), np.zeros((target, target)), seat
        here[0, 0] = 1
        while here.sum() > SETTLED:
            visits += here * (mover == 0)
            here = np.einsum("ij,ijm->jm", here, plans[mover][..., :-1])
            mover = 1 - mover
        endings = solution.endings(np.arange(target)[:, None])
        best = 1 - endings[:, :-1]
        costs = visits * (best - np.einsum("ijm,jm->ij", plans[0], endings))
        for index in np.argsort(-costs, axis=None).tolist():
            mine, theirs = scores = divmod(index, target)
            yield float(costs[scores]), float(visits[scores]), self._opening(mine, theirs, seat)

    def _walked(self, bot: Bot, seat: int) -> Floats:
        """Ask a user's function about every position on a score that it can come to."""
        target, plan, odds = self.rules.target, np.zeros(self._shape), odds_of(bot)
        scores = [0]
        for score in scores:
            for theirs in range(target):
                for points, chance in points_chances(
                    self._opening(score, theirs, seat), odds
                ).items():
                    plan[score, theirs, min(target, score + points)] += chance
            reached = np.flatnonzero(plan[score, :, :-1].any(axis=0)).tolist()
            scores += [new for new in reached if new not in scores]
        return plan

    def _opening(self, score: int, theirs: int, seat: int) -> RaceState:
        scores = (theirs, score) if seat else (score, theirs)
        return replace(self.rules.start(), scores=scores, seat=seat)

    def _pairs(self) -> np.ndarray:
        return np.indices(self._shape[:2]).reshape(2, -1).T

    def _chances(self, plan: Floats, rival: Floats) -> Floats:
        """The plan's chance with it to move and with the rival to move, the mover's score first."""
        plan, rival = (np.array(np.broadcast_to(p, self._shape), order="C") for p in (plan, rival))
        chances = np.zeros((2, *self._shape[:2]))
        for _ in range(MAX_SWEEPS):
            if _sweep(plan, rival, chances[0], chances[1]) < SETTLED:
                return chances
        raise OutOfReach("These strategies take too long over a game to be graded exactly.")

    def _check_size(self) -> None:
        if self.rules.target > MAX_TARGET:
            raise OutOfReach(f"Exact grading takes a target of at most {MAX_TARGET}.")


@compiled
def _sweep(plan: Floats, rival: Floats, to_move: Floats, to_wait: Floats) -> float:
    """From the highest scores down, solving exactly for both players staying where they are."""
    target, change = len(plan), 0.0
    for mine in range(target - 1, -1, -1):
        for theirs in range(target - 1, -1, -1):
            own_turn, their_turn = plan[mine, theirs, target], 0.0
            own_moves, their_moves = plan[mine, theirs, target], rival[theirs, mine, target]
            for score in range(target):
                if score != mine:
                    own_turn += plan[mine, theirs, score] * to_wait[theirs, score]
                    own_moves += plan[mine, theirs, score]
                if score != theirs:
                    their_turn += rival[theirs, mine, score] * to_move[mine, score]
                    their_moves += rival[theirs, mine, score]
            own_stays, their_stays = plan[mine, theirs, mine], rival[theirs, mine, theirs]
            # Adding up the ways out keeps its precision where a player hardly ever moves on.
            leaves = own_moves + own_stays * their_moves
            leaves = max(leaves, 1 - own_stays * their_stays - 1e-14)  # A turn may never end.
            value = (own_turn + own_stays * their_turn) / leaves if leaves > 0 else 0.0
            change = max(change, abs(value - to_move[mine, theirs]))
            to_move[mine, theirs] = value
            to_wait[theirs, mine] = their_turn + their_stays * value
    return change
