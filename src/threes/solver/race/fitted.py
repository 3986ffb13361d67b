"""Races too large for a table: the formula of `RaceEstimate`, with its curves fitted to best play.

A player wins in some step if they finish in it, those who play earlier have not finished after it,
and those who play later had not finished before it. So a chance is a sum, over steps, of a product
with one factor for each player. Here the factors are free, and the sums are scaled to add up to 1.
They start as those of `RaceEstimate`, and are moved until the chances before a turn agree with
those after the best turn, over positions from games that the estimate plays against itself.
"""

from dataclasses import replace
from typing import NamedTuple, cast

import numpy as np

from threes.games.matches.race import Race
from threes.solver.arrays import Arrays, Floats, Ints, chunks, groups
from threes.solver.race.base import RaceSolution
from threes.solver.race.batch import RaceBatch, target_of
from threes.solver.race.estimate import RaceEstimate
from threes.solver.race.last_turns import last_turns
from threes.solver.reach import rough_horizon
from threes.solver.steps import Steps

STEPS, KNOTS, POLICIES = 24, 17, 12
SPREAD = 40  # So far from the target, the scores that are sampled are twice as far apart.
UPDATES = 3_000  # At a target of 100 or more.
GAMES, REPLAYS = 128, 16  # An update learns from a turn of so many games, and meets it so often.
RATE, NEAR = 0.04, 10  # The most that an update moves a factor, within so many turns of the end.
RESTART = 0.05  # The chance in each turn that a game gives way to one from other scores.
ROWS_A_STEP = 64
NOTHING = -30.0  # As a logarithm. Less would lead to denormal numbers, which are slow.


class Fitted(RaceSolution):
    """`curves` has the logarithms of `RaceEstimate.curves`, and `corrections` what fitting adds.

    The roles are to play before the winner, to win, and to play after the winner. Where the last
    round is played out, a step is a round; elsewhere it starts with the player to move.
    """

    method, roughly = "approximate", True

    def __init__(self, match: Race, solved: Arrays) -> None:
        super().__init__(match)
        self.curves, self.corrections, self.turns = (
            solved["curves"],
            solved["corrections"],
            solved["turns"],
        )
        self.by_score, self.features = _knots(target_of(match)), _places(match)

    def racing(self, seat: Ints, rivals: Ints, place: int) -> Floats:
        chances = np.empty((len(rivals), target_of(self.match)))
        for rows in groups(sides := (seat + 1) % len(self.features)):
            factors, ranks = self.factors(side := sides[rows[0]]).astype(float), self.ranks(side)
            for some in chunks(len(rows), 2 * GAMES):
                chances[rows[some]] = _by_last_score(factors, ranks, rivals[rows[some]])[place - 1]
        return chances

    def ranks(self, seat: int) -> Ints:
        """With this seat to move, so many play earlier in a step than each place: (places,)."""
        return (seat % len(self.features) + np.arange(self.match.seats)) % self.match.seats

    def factors(self, seat: int) -> Floats:
        """With this seat to move, the factors' logarithms are (roles, places, scores, steps)."""
        corrections = np.tensordot(self.features[seat % len(self.features)], self.corrections, 1)
        has_played = (ranks := self.ranks(seat)) < ranks[0]
        return np.asarray(
            self.curves[:, 1 * has_played] + self.by_score @ corrections.swapaxes(0, 1)
        )


def _single(array: Floats) -> Floats:
    """Single precision is ample for fitting, and twice as quick."""
    return cast(Floats, array.astype(np.float32, order="C"))


def _scores_at(target: int, shares: Floats) -> Ints:
    """Shares from 0 to 1 become scores, closer together near the target, where more changes."""
    away = SPREAD * ((1 + (target - 1) / SPREAD) ** (1 - np.clip(shares, 0, 1)) - 1)
    return np.asarray(target - 1 - np.round(away), int)


def _knots(target: int) -> Floats:
    """Curves are corrected at a few scores, and interpolated by these weights: (scores, knots)."""
    knots = np.unique(_scores_at(target, np.linspace(0, 1, KNOTS + target // 25)))
    shares = [np.interp(np.arange(target), knots, one) for one in np.eye(len(knots))]
    return _single(np.transpose(shares))


def _places(match: Race) -> Floats:
    """Features tell the players apart: (seats to move or 1, places, features)."""
    side, place = np.indices((match.seats if match.finish == "round" else 1, match.seats))
    features: list[Floats] = [np.ones(place.shape), place / (match.seats - 1) - 0.5]
    if match.finish == "round":
        has_played, seat = np.divmod(side + place, match.seats)
        features += [seat / (match.seats - 1) - 0.5, 1 / (match.seats - seat) - 0.5]
        features += [feature * (has_played - 0.5) for feature in features]
    return _single(np.stack(features, axis=-1))


def _roles(ranks: Ints) -> Ints:
    """Each place has a role for each winner: (places, winners)."""
    return np.asarray(1 + np.sign(ranks[:, None] - ranks))


def _terms(factors: Floats, ranks: Ints, scores: Ints) -> Floats:
    """Each term multiplies the factors of those whose scores are given: (winners, rows, steps)."""
    places = np.arange(scores.shape[1])[:, None]
    earlier, winning, later = factors[:, places, scores.T]
    logs = np.empty((len(ranks), *later.shape[1:]), later.dtype)
    total = later.sum(axis=0)
    for place in ranks.argsort():
        if place == len(places):
            logs[place] = total
            continue
        total -= later[place]
        logs[place] = total + winning[place]
        total += earlier[place]
    return np.asarray(np.exp(np.maximum(logs, NOTHING)))


def _by_last_score(factors: Floats, ranks: Ints, others: Ints) -> Floats:
    """Chances are found for every score of the last player: (places, rows, scores)."""
    last = np.exp(factors[:, -1]).swapaxes(1, 2)[_roles(ranks)[-1]]
    chances = _terms(factors, ranks, others) @ last
    chances /= chances.sum(axis=0)
    return np.asarray(chances)


class _Turn(NamedTuple):
    """This is one turn of many games. The mover is first in each row."""

    seat: int
    scores: Ints
    ended: Floats  # The chance of winning with the target banked now: (rows, policies, places).


def fit_race(match: Race) -> Steps[Arrays]:
    estimate, random, target = RaceEstimate(match), np.random.default_rng(0), target_of(match)
    curves = _single(np.log(np.maximum(estimate.curves(STEPS), 1e-9)))
    # Far from the end the estimate is nearly right and a turn says little, so the fit goes gently.
    turns_to_go = estimate.turns[:target][_knots(target).argmax(axis=0), None]
    features = _places(match).shape[-1]  # Each has a correction, and the corrections add up.
    rates = RATE / features * np.minimum(1, NEAR / turns_to_go) ** 2
    shape = (features, 3, len(rates), STEPS)
    corrections = _single(random.normal(0, rates, shape))  # So that repeated steps can part.
    fitted = Fitted(
        match, solved := {"curves": curves, "corrections": corrections, "turns": estimate.turns}
    )
    momentum, mean_square = np.zeros((2, *shape), np.float32)
    effort = 2 if match.finish == "round" else 1  # There each seat has its own way to play.
    updates = effort * UPDATES * min(100, target + 5) // 100
    for update in range(updates):  # By Adam's method, slowing to a halt.
        done = update / updates
        # Policies and games come first from `RaceEstimate`, and then from the fit.
        if update in (0, updates // 4):
            count = effort * POLICIES if update else POLICIES // 3
            policies = yield from _policies(fitted, count, done)
            count = updates // (REPLAYS if update else 4 * REPLAYS)
            turns = yield from _played(fitted, policies, random, count, done)
        gradient = _gradient(fitted, policies, turns[random.integers(len(turns))])
        momentum += (gradient - momentum) / min(update + 1, 10)
        mean_square += (gradient**2 - mean_square) / min(update + 1, 200)
        corrections -= rates * min(update / 30, 1 - done) * momentum / (np.sqrt(mean_square) + 1e-4)
        if update % 10 == 0:
            yield done
    return solved


def _policies(fitted: Fitted, count: int, done: float) -> Steps[Floats]:
    """A few policies, from timid to bold, give these chances: (scores, policies, outcomes).

    Picking among these is far quicker than walking the turn's graph, and loses next to nothing.
    """
    match, target = fitted.match, target_of(fitted.match)
    own, policy = np.indices((target, count)).reshape(2, -1)
    scores = np.column_stack([own, *[_scores_at(target, policy / (count - 1))] * (match.seats - 1)])
    batch = RaceBatch.facing(match, scores, policy % match.seats)
    batch = replace(batch, horizon=rough_horizon(match.turn, batch.top))
    chances = _single(np.zeros((len(batch), batch.outcomes)))
    for rows in chunks(len(batch), ROWS_A_STEP):
        yield done
        # Rounded, they are the same with and without Numba.
        chances[rows] = fitted.outcome_chances(batch.take(rows)).round(7)
    return chances.reshape(target, count, -1)


def _played(
    fitted: Fitted, policies: Floats, random: "np.random.Generator", count: int, done: float
) -> Steps[list[_Turn]]:
    """Games start from scores level or far apart. One that ends is followed by another."""
    match, target = fitted.match, target_of(fitted.match)
    scores, turns = np.full((GAMES, match.seats), target), []
    for turn in range(max(count, 2 * match.seats)):
        yield done
        over = (scores[:, -1] >= target) | (random.random(GAMES) < RESTART)
        low, high = np.sort(random.uniform(-0.5, 1.1, (2, GAMES, 1)), axis=0)
        anew = _scores_at(target, random.uniform(low, high, scores.shape))
        scores = np.where(over[:, None], anew, scores)
        batch = RaceBatch.facing(match, scores, seat := turn % match.seats)
        theirs = policies[scores[:, 0]]
        finals = last_turns(batch, match.seats, roughly=True)[..., 1:]
        ended = theirs[..., target:] @ _single(finals.transpose(1, 2, 0))
        turns.append(_Turn(seat, scores, ended))
        best = _best_turn(fitted, policies, turns[-1])[0]
        below = theirs[np.arange(GAMES), best].cumsum(axis=1) < random.random((GAMES, 1))
        scores = np.column_stack([scores[:, 1:], below.sum(axis=1)])
    return turns


def _best_turn(fitted: Fitted, policies: Floats, turn: _Turn) -> tuple[Ints, Floats]:
    """Each row has a best policy for the mover, which gives these chances: (places, rows)."""
    factors, ranks = fitted.factors(turn.seat + 1), fitted.ranks(turn.seat + 1)
    after = _by_last_score(factors, ranks, turn.scores[:, 1:]).transpose(1, 2, 0)
    chances = (
        np.roll(policies[turn.scores[:, 0], :, : after.shape[1]] @ after, 1, axis=2) + turn.ended
    )
    best = chances[..., 0].argmax(axis=1)
    return best, chances[np.arange(len(best)), best].T


def _gradient(fitted: Fitted, policies: Floats, turn: _Turn) -> Floats:
    """This is the gradient of the cross-entropy between the chances before and after the turn."""
    terms = _terms(fitted.factors(turn.seat), ranks := fitted.ranks(turn.seat), turn.scores)
    sums, earlier = terms.sum(axis=2), _single(1.0 * (_roles(ranks) == 0))
    winning = (
        terms * (1 / sums.sum(axis=0) - _best_turn(fitted, policies, turn)[1] / sums)[..., None]
    )
    roles = [np.tensordot(earlier, winning, 1), winning, np.tensordot(earlier.T, winning, 1)]
    by_knot = fitted.by_score[turn.scores.T].swapaxes(1, 2)[:, None] @ np.stack(roles, axis=1)
    return np.tensordot(fitted.features[turn.seat % len(fitted.features)].T, by_knot, 1)
