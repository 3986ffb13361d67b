"""Races too large for a table, and those whose table is not ready: curves fitted to best play.

A player wins in some step if they finish in it, those who play earlier have not finished after it,
and those who play later had not finished before it. So a chance is a sum, over steps, of a product
with one factor for each player. Here the factors are free, and the sums are scaled to add up to 1.
They start as `first_curves`, and are moved until the chances before a turn agree with those after
the best turn, over positions from games that the estimate plays against itself.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from typing import Literal, NamedTuple

import numpy as np

from threes.games.base import State
from threes.games.matches.race import Race
from threes.solver.arrays import Arrays, Floats, Ints, added_up, between, chunks, groups, single
from threes.solver.race.base import RaceSolution
from threes.solver.race.batch import RaceBatch, runs_of, target_of
from threes.solver.race.curves import first_curves
from threes.solver.race.last_turns import last_turns
from threes.solver.race.repertoire import Repertoire, repertoire
from threes.solver.steps import Steps

STEPS, KNOTS, BARS = 24, 17, 32
SPREAD = 20  # So far from the target, the scores that are sampled are twice as far apart.
UPDATES, FEW_UPDATES = 1_200, 200
ROUND_UPDATES = 500  # More, where the last round is played out: each seat has its own way to play.
USUAL_SIZE = 1_200  # Seats, times standings and endings: Farkle for four.
GAMES, REPLAYS = 128, 8  # An update learns from a turn of so many games, and meets it so often.
RATE, NEAR = 0.07, 4  # The most that an update moves a factor, within so many turns of the end.
RESTART = 0.05  # The chance in each turn that a game gives way to one from other scores.
NOTHING = -30.0  # As a logarithm. Less would lead to denormal numbers, which are slow.


class Fitted(RaceSolution):
    """`curves` has the logarithms of `first_curves`, and `corrections` what fitting adds.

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
        self.by_standing, self.features = _knots(match), _places(match)

    def racing(self, batch: RaceBatch, places: int) -> Floats:
        rivals, chances = batch.rivals(), np.empty((places, len(batch), len(self.turns) - 1))
        if batch.farkles is not None:
            rivals = rivals + batch.target * batch.in_order(batch.farkles, 1)
        for rows in groups(sides := (batch.seat + 1) % len(self.features)):
            factors, ranks = self.factors(side := sides[rows[0]]).astype(float), self.ranks(side)
            for some in chunks(len(rows), 2 * GAMES):
                found = _by_last(factors, ranks, rivals[rows[some]])
                chances[:, rows[some]] = found[np.arange(places) - 1]
        return np.take_along_axis(
            chances, batch.solo_rows(batch.target)[None, :, : batch.target], 2
        )

    def method_at(self, state: State) -> Literal["exact", "approximate"]:
        """The last turn of two needs no estimate."""
        is_last = self.match.seats == 2 and max(state.scores) >= self.match.target
        return "exact" if is_last else self.method

    def ranks(self, seat: int) -> Ints:
        """With this seat to move, so many play earlier in a step than each place: (places,)."""
        return (seat % len(self.features) + np.arange(self.match.seats)) % self.match.seats

    def factors(self, seat: int) -> Floats:
        """With this seat to move, the factors' logarithms are (roles, places, scores, steps)."""
        corrections = np.tensordot(self.features[seat % len(self.features)], self.corrections, 1)
        has_played = (ranks := self.ranks(seat)) < ranks[0]
        return np.asarray(
            self.curves[:, 1 * has_played] + self.by_standing @ corrections.swapaxes(0, 1)
        )


def _scores_at(target: int, shares: Floats) -> Ints:
    """Shares from 0 to 1 become scores, closer together near the target, where more changes."""
    away = SPREAD * ((1 + (target - 1) / SPREAD) ** (1 - np.clip(shares, 0, 1)) - 1)
    return np.asarray(target - 1 - np.round(away), int)


def _knots(match: Race) -> Floats:
    """Curves are corrected at a few scores, and again for each farkle: (standings, knots)."""
    target = target_of(match)
    knots = np.array(sorted(set(_scores_at(target, np.linspace(0, 1, KNOTS + target // 25)))))
    return single(np.kron(np.tri(runs_of(match)), between(knots, np.arange(target))))


def _places(match: Race) -> Floats:
    """Features tell the players apart: (seats to move or 1, places, features)."""
    side, place = np.indices((match.seats if match.finish == "round" else 1, match.seats))
    features: list[Floats] = [np.ones(place.shape), place / (match.seats - 1) - 0.5]
    if match.finish == "round":
        has_played, seat = np.divmod(side + place, match.seats)
        features += [seat / (match.seats - 1) - 0.5, 1 / (match.seats - seat) - 0.5]
        features += [feature * (has_played - 0.5) for feature in features]
    return single(np.stack(features, axis=-1))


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


def _by_last(factors: Floats, ranks: Ints, others: Ints) -> Floats:
    """Chances are found for every standing of the last player: (places, rows, standings)."""
    last = np.exp(factors[:, -1]).swapaxes(1, 2)[_roles(ranks)[-1]]
    chances = _terms(factors, ranks, others) @ last
    chances /= chances.sum(axis=0)
    return np.asarray(chances)


class _Turn(NamedTuple):
    """This is one turn of many games. The mover is first in each row."""

    seat: int
    standings: Ints
    ended: Floats  # The chance of winning by banking each of a few scores: (places, rows, bars).


def fit_briefly(match: Race) -> Steps[Arrays]:
    return fit_race(match, FEW_UPDATES)


def fit_race(match: Race, updates: int = UPDATES) -> Steps[Arrays]:
    ways, random = repertoire(match), np.random.default_rng(0)
    updates += ROUND_UPDATES * (match.finish == "round")
    # A short race has less to learn, and in a large one each update takes longer.
    size = match.seats * sum(ways.leads.shape)
    updates = round(updates * min(1, (target_of(match) + 10) / 50, max(0.4, USUAL_SIZE / size)))
    curves = single(np.log(np.maximum(first_curves(match, STEPS), 1e-9)))
    # Far from the end the curves are nearly right and a turn says little, so the fit goes gently.
    turns_to_go = ways.turns[_knots(match).argmax(axis=0), None]
    features = _places(match).shape[-1]  # Each has a correction, and the corrections add up.
    rates = RATE / features * np.minimum(1, NEAR / turns_to_go) ** 2
    shape = (features, 3, len(rates), STEPS)
    corrections = single(random.normal(0, rates, shape))  # So that repeated steps can part.
    solved = {"curves": curves, "corrections": corrections, "turns": ways.turns}
    games = _Games(Fitted(match, solved), ways)
    played = games.played(random)
    turns = list(islice(played, match.seats))
    momentum, mean_square = np.zeros((2, *shape), np.float32)
    for update in range(updates):  # By Adam's method, slowing to a halt.
        done = update / updates
        if update % REPLAYS == 0:
            yield done
            turns = [*turns[-4 * REPLAYS :], next(played)]
        gradient = games.gradient(turns[random.integers(len(turns))])
        momentum += (gradient - momentum) / min(update + 1, 10)
        mean_square += (gradient**2 - mean_square) / min(update + 1, 200)
        corrections -= rates * min(update / 30, 1 - done) * momentum / (np.sqrt(mean_square) + 1e-4)
    return solved


class _Games:
    def __init__(self, fitted: Fitted, ways: Repertoire) -> None:
        self._fitted, self._ways = fitted, ways
        past = ways.leads.max() - len(ways.leads) + 1  # So many scores from the target on.
        self._past = 1 if fitted.match.finish == "first" else past
        self._stride = math.ceil(self._past / BARS)
        bars = np.arange(-1, self._past - 1 + self._stride, self._stride)
        self._by_bar = single(between(bars, np.arange(past)).T)

    def played(self, random: "np.random.Generator") -> Iterator[_Turn]:
        """Games start from scores level or far apart. One that ends is followed by another."""
        match, leads = self._fitted.match, self._ways.leads
        target, standings = target_of(match), np.full((GAMES, match.seats), len(leads))
        for seat in count():
            over = (standings[:, -1] >= len(leads)) | (random.random(GAMES) < RESTART)
            low, high = np.sort(random.uniform(-0.5, 1.1, (2, GAMES, 1)), axis=0)
            anew = _scores_at(target, random.uniform(low, high, standings.shape))
            # Where every gain is even, say, so are the scores, unless there are head starts.
            anew[GAMES // 4 :] -= anew[GAMES // 4 :] % np.gcd.reduce(self._ways.gains)
            anew += target * random.integers(runs_of(match), size=anew.shape)
            standings = np.where(over[:, None], anew, standings)
            batch = RaceBatch.facing(match, standings % target, seat % match.seats)
            batch = replace(batch, top=target + self._past - 1)
            ended = single(last_turns(batch, match.seats, True, self._stride))
            yield (turn := _Turn(seat, standings, ended))
            if match.finish == "last-turn" and seat % 2:
                self._ways = self._ways.improved(standings[:, 0], self._payoffs(turn)[1])
            ending = (self._best(turn)[0].cumsum(axis=1)[:, :-1] < random.random((GAMES, 1))).sum(1)
            standings = np.column_stack([standings[:, 1:], leads[standings[:, 0], ending]])

    def _payoffs(self, turn: _Turn) -> tuple[Floats, Floats]:
        """These are `_by_last` after the turn, and the mover's chances: (rows, endings)."""
        fitted, own = self._fitted, turn.standings[:, 0]
        factors, ranks = fitted.factors(turn.seat + 1), fitted.ranks(turn.seat + 1)
        racing, leads = _by_last(factors, ranks, turn.standings[:, 1:]), self._ways.leads[own]
        payoffs = np.hstack([racing[-1], turn.ended[0] @ self._by_bar])
        return racing, np.take_along_axis(payoffs, leads, 1)

    def _best(self, turn: _Turn) -> tuple[Floats, Floats]:
        """The best turn's chances are (rows, endings), and its players' are (places, rows)."""
        (racing, payoffs), own = self._payoffs(turn), turn.standings[:, 0]
        chances, short_of = self._ways.best(own, payoffs), racing.shape[2]
        landed = added_up(chances, self._ways.leads[own], short_of + self._by_bar.shape[1])
        short, past = np.hsplit(single(landed), [short_of])
        values = np.roll(np.vecdot(racing, short), 1, axis=0)
        return chances, values + np.vecdot(turn.ended, past @ self._by_bar.T)

    def gradient(self, turn: _Turn) -> Floats:
        """This is the gradient of the cross-entropy between the chances before and after a turn."""
        fitted = self._fitted
        terms = _terms(fitted.factors(turn.seat), ranks := fitted.ranks(turn.seat), turn.standings)
        sums, earlier = terms.sum(axis=2), single(1.0 * (_roles(ranks) == 0))
        winning = terms * (1 / sums.sum(axis=0) - self._best(turn)[1] / sums)[..., None]
        roles = [np.tensordot(earlier, winning, 1), winning, np.tensordot(earlier.T, winning, 1)]
        by_knot = fitted.by_standing[turn.standings.T].swapaxes(1, 2)[:, None] @ np.stack(roles, 1)
        return np.tensordot(fitted.features[turn.seat % len(fitted.features)].T, by_knot, 1)
