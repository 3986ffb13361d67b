"""Find the figures that the bots and the coach are tuned with.

    python -m benchmarks.calibrate [GAME...]

Prints each game's `noise` and, with no game named, each match's `error_sizes`.
"""

import math
import sys
from collections import defaultdict

import numpy as np

import threes
from threes.bots.kinds import bots_for, built_in
from threes.games import GAMES
from threes.lab import turns
from threes.solver import library, methods

GOALS = (0.30, 0.43)
MOST_NOISE = 30.0  # Any more and the bot would be playing at random.
PERCENTILES = (10, 50, 90)
GAMES_PLAYED = 200


def rate_against_optimal(game: str, kind: str = "easy") -> tuple[float, float]:
    """With its standard error. It is a half, less what the bot's turns give away in a game.

    Adding that up over sampled games is far steadier than counting their wins.
    """
    rules, luck = GAMES[game].of(), np.random.default_rng(1)
    solution, bot = library.solution(rules.match), built_in(kind, rules)
    games, given_away = np.arange(GAMES_PLAYED), np.zeros(GAMES_PLAYED)
    batch = methods.start_of(rules.match).take(0 * games)
    while len(games):
        chances, own = solution.outcome_chances(batch), batch.seat == games % 2
        if own.any():
            made = turns.outcome_chances(bot, rules, these := batch.take(own))
            given_away[games[own]] += ((chances[own] - made) * solution.payoffs(these)).sum(axis=1)
            chances[own] = made
        draws = luck.random((len(games), 1)) * chances.sum(axis=1, keepdims=True)
        batch, won = batch.after((chances.cumsum(axis=1) < draws).sum(axis=1))
        batch, games = batch.take(going := ~won.any(axis=1)), games[going]
    return 0.5 - given_away.mean(), given_away.std() / GAMES_PLAYED**0.5


def noise_for(game: str, goal: float) -> float:
    """What is given away is about a power of the noise, so a secant in logarithms finds it."""
    tried: list[tuple[float, float]] = []
    noise = 1.0
    for _ in range(8):
        GAMES[game].noise = (noise, noise)
        exact = threes.arena(game, ["easy", "optimal"], games=1).bots[0].exact
        rate = exact or rate_against_optimal(game)[0]
        tried.append((math.log(noise), math.log((0.5 - rate) / (0.5 - goal))))
        out_of_reach = noise == MOST_NOISE and rate > goal
        if abs(rate - goal) < (0.0005 if exact else 0.003) or out_of_reach:
            break
        (x0, y0), (x1, y1) = tried[-2:] if tried[1:] else (np.subtract(tried[0], (1, 2)), tried[0])
        noise = min(MOST_NOISE, math.exp(x1 - y1 * (x1 - x0) / (y1 - y0)))
    return float(f"{noise:.3g}")


def errors() -> dict[tuple[str, str], list[float]]:
    """The cost of every move short of the best that `medium` and `folk` make in some games."""
    costs = defaultdict(list)
    for game in ("push", "low", "yacht"):
        kinds = [bot.kind for bot in bots_for(GAMES[game]) if bot.kind in ("medium", "folk")]
        for seed in range(150):
            for kind in kinds:
                for players in ([f"bot:{kind}"], [f"bot:{kind}"] * 2):
                    review = threes.Game(game, players, seed=seed).review()
                    mistakes = (m for player in review.players.values() for m in player.mistakes)
                    costs[type(GAMES[game].match).__name__, review.unit] += [
                        m.cost for m in mistakes
                    ]
    return costs


if __name__ == "__main__":
    for name in sys.argv[1:] or GAMES:
        GAMES[name].noise = found = tuple(noise_for(name, goal) for goal in GOALS)
        print(f"{name}: noise = {found}", flush=True)
    for key, spread in ({} if sys.argv[1:] else errors()).items():
        print(
            f"{key}: {tuple(float(f'{cost:.2g}') for cost in np.percentile(spread, PERCENTILES))},"
        )
