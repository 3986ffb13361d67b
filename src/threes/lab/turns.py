"""A built-in bot's whole turn as a distribution, so that it can be drawn or summed in one step."""

import numpy as np

from threes.bots.kinds import Bot
from threes.bots.solved import slips_of
from threes.games.base import Rules, State
from threes.games.keep import Keeping
from threes.games.race import Race
from threes.lab.walk import odds_of, points_chances
from threes.solver import library
from threes.solver.compiled import Floats
from threes.solver.graph import Style, ending_chances, reach
from threes.solver.keep.turn import keep_turn
from threes.solver.race.base import RaceSolution, alone
from threes.solver.race.turn import by_final, by_turn, finals
from threes.solver.yacht import CLOSED, best_means

RANDOM_OVERSHOOT = 400  # `random` may roll on past the target, but not this far.


def is_blind(bot: Bot, rules: Rules) -> bool:
    """Whether a bot's turn depends on nothing about its opponents."""
    looks_around = bot.solved and bot.kind != "average" and rules.family != "boxes"
    return not bot.own and not (looks_around and rules.seats > 1)


def race_solution(rules: Race) -> RaceSolution:
    solution = library.solution(rules)
    assert isinstance(solution, RaceSolution)
    return solution


def blind_race_turns(bot: Bot, rules: Race) -> Floats:
    """By score: the chance of ending the turn on each score, the last being a win."""
    target, scores = rules.target, np.arange(rules.target)
    if bot.solved:
        return alone(rules).final_chances(scores[:, None], slips_of(bot.kind, rules))
    chances = np.empty((target, target + 1))
    for turn, rows in by_turn(rules, scores, 0 if bot.hold_at else RANDOM_OVERSHOOT):
        ended, weights = [], turn.graph.chance.copy()
        for score in rows:
            banks = turn.totals >= min(bot.hold_at, target - score) if bot.hold_at else 0.5
            weights[turn.bank_edges], weights[turn.bank_edges + 1] = banks, 1.0 - banks
            ended.append(reach(turn.graph, weights)[: turn.graph.endings])
        chances[rows] = by_final(np.array(ended), finals(turn, rows, target), target)
    return chances


def blind_keep_turn(bot: Bot, rules: Keeping) -> Floats:
    """The chance of each of the game's possible scores."""
    turn = keep_turn(type(rules))
    if bot.solved:
        style = Style(slips_of(bot.kind, rules), for_the_win=False)
        return np.asarray(ending_chances(turn.graph, turn.merits[None], turn.merits, style)[0])
    return walked_keep_turn(bot, type(rules).of(seats=1).start())


def walked_keep_turn(bot: Bot, opening: State) -> Floats:
    assert isinstance(opening.rules, Keeping)
    chances = points_chances(opening, odds_of(bot))
    return np.array([chances[points] for points in opening.rules.possible])


def aimed_keep_turns(bot: Bot, rules: Keeping, payoffs: Floats) -> Floats:
    """For each row of win chances by score: the chance that a solved bot makes each score."""
    turn, style = keep_turn(type(rules)), Style(slips_of(bot.kind, rules))
    return ending_chances(turn.graph, payoffs, turn.merits, style, threads=False)


def boxes_turns(bot: Bot, rules: Rules) -> Floats:
    """By set of open boxes: the chance of each box and score. The empty set's row means nothing."""
    turn, still_to_come = best_means()
    graph = turn.graph
    payoffs = turn.payoffs(np.arange(len(still_to_come)).clip(1), still_to_come)
    if bot.solved:
        return ending_chances(graph, payoffs, payoffs, Style(slips_of(bot.kind, rules), False))
    firsts, counts = graph.first_edge[graph.endings : -1], np.diff(graph.first_edge)
    choosing, legal = np.repeat(graph.is_choice, counts), np.ones(len(counts))
    chances = np.empty_like(payoffs)
    for row, payoff in enumerate(payoffs):
        legal[: graph.endings] = payoff > CLOSED
        allowed = legal[graph.child]
        options = np.repeat(np.add.reduceat(allowed, firsts), counts[graph.endings :])
        weights = np.where(choosing, allowed / options, graph.chance)
        chances[row] = reach(graph, weights)[: graph.endings]
    return chances
