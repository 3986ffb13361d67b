"""Exact duels in one round of a keep-at-least-one game.

A plan holds, for the round and then for a roll-off, the chance of each score: one row for the
first seat, and for the second a row for each score to beat. Roll-offs are all asked about as if
they followed a tie on 0, since the tied score has no bearing on them.
"""

from collections.abc import Iterator

import numpy as np

from threes.bots.kinds import Bot
from threes.games.base import State
from threes.games.events import Score
from threes.games.keep import Keeping, KeepState
from threes.lab import turns
from threes.lab.exact.duel import Duel
from threes.solver.compiled import Floats
from threes.solver.graph import ending_chances, start_values
from threes.solver.keep.showdown import Showdown

MAX_IMPROVEMENTS = 50


class KeepDuel(Duel[Floats]):
    def __init__(self, rules: Keeping) -> None:
        self.rules, self._perfect = rules, Showdown(rules)
        merits = self._perfect.turn.merits
        self._first_leads = (
            merits[:, None] > merits
        )  # By the first seat's score, then the second's.

    def plan(self, bot: Bot, seat: int) -> Floats:
        openings = self._openings(seat)
        if turns.is_blind(bot, self.rules):
            rows = np.tile(turns.blind_keep_turn(bot, self.rules), (len(openings), 1))
        elif bot.own:
            rows = np.array([turns.walked_keep_turn(bot, opening) for opening in openings])
        else:
            rows = turns.aimed_keep_turns(bot, self.rules, self._perfect_payoffs(seat))
        return rows.reshape(2, -1, len(self.rules.possible))

    def chance(self, plan: Floats, seat: int, rival: Floats) -> float:
        return float(self._stages(plan, seat, rival)[0][0])

    def worst_chance(self, plan: Floats, seat: int) -> float:
        graph, rolloff = self._perfect.turn.graph, 0.5
        for _ in range(MAX_IMPROVEMENTS):
            wins = self._wins(seat) + rolloff * np.eye(len(self._first_leads))
            # What each of the rival's scores is worth to them, by stage and what they know.
            payoffs = -(plan * wins).sum(axis=2)[:, None] if seat else -np.array([wins, wins])
            rows = payoffs.reshape(-1, len(wins))
            rival = ending_chances(graph, rows, rows).reshape(payoffs.shape)
            before, (chance, rolloff) = rolloff, self._stages(plan, seat, rival)[0]
            if abs(rolloff - before) < 1e-14:
                break
        return float(chance)

    def costly_turns(
        self, plan: Floats, seat: int, rival: Floats
    ) -> Iterator[tuple[float, float, State]]:
        payoffs, stages = self._perfect_payoffs(seat), self._stages(plan, seat, rival)[1]
        visits = (stages[:, None] * (rival[:, 0] if seat else 1)).ravel()
        made = (plan.reshape(payoffs.shape) * payoffs).sum(axis=1)
        costs = visits * (start_values(self._perfect.turn.graph, payoffs) - made)
        openings = self._openings(seat)
        return ((float(costs[i]), float(visits[i]), openings[i]) for i in np.argsort(-costs))

    def _stages(self, plan: Floats, seat: int, rival: Floats) -> tuple[Floats, Floats]:
        """For the round and for a roll-off: the plan's chance from there, and visits a game."""
        first, second = (rival, plan) if seat else (plan, rival)
        both = first[:, 0, :, None] * second
        won, tied = (both * self._wins(seat)).sum(axis=(1, 2)), np.einsum("sii->s", both)
        rolloffs = tied[0] / (1 - tied[1])
        chances = [won[0] + rolloffs * won[1], won[1] / (1 - tied[1])]
        return np.array(chances), np.array([1, rolloffs])

    def _wins(self, seat: int) -> Floats:
        return np.asarray(self._first_leads.T if seat else self._first_leads, float)

    def _openings(self, seat: int) -> list[KeepState]:
        start = self.rules.start()
        stages = (start, start.apply(Score(0)).apply(Score(0)))
        if seat == 0:
            return list(stages)
        return [stage.apply(Score(points)) for stage in stages for points in self.rules.possible]

    def _perfect_payoffs(self, seat: int) -> Floats:
        return np.array([self._perfect.payoffs(opening)[seat] for opening in self._openings(seat)])
