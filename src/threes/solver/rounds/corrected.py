"""Totals where a turn gathers points: the estimate of `Field`, corrected to agree with best play.

A player who chooses their own risk gains far more from playing late than `Field` allows. So, from
the last turn backwards, its chances after each turn are bent until they agree with the chances
after the best turn that follows, over a fixed sample of games.
"""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from threes.games.matches.rounds import Rounds
from threes.solver.arrays import Arrays, Floats, Ints
from threes.solver.rounds.crowd import RoundsCrowd
from threes.solver.rounds.totals import Field
from threes.solver.solution import Progress, played_for

GAMES, TURNS = 400, 60  # The sample, and about how many of its last turns are fitted.
RIDGE, NEWTON_STEPS = 1e-5, 4
FLOOR = 0.02  # Added to a chance, so that its logarithm is bounded.


def needs_correcting(match: Rounds) -> bool:
    return match.turn.open_ended and match.seats > 1 and match.rounds > 1 and not match.chips


class Corrected(Field):
    """`bends` is by rounds to come, turns played in this one, place and trait."""

    def __init__(self, match: Rounds, solved: Arrays) -> None:
        super().__init__(match)
        self.bends, self._is_earned = solved["bends"], match.lead in ("winner", "loser")
        if not self._is_earned:  # Where the order is earned, the fit helps less.
            self.doubt = 0.03

    def _by_place(self, crowd: RoundsCrowd, places: int) -> Floats:
        chances = super()._by_place(crowd, self.match.seats)
        later, played = self.match.rounds - int(crowd.round[0]), int(crowd.played[0])
        if later < len(self.bends):  # Further back, the order of the last round matters less.
            chances = _bent(chances, self.traits(crowd, chances), self.bends[later, played])
        return chances[:places]

    def traits(self, crowd: RoundsCrowd, chances: Floats) -> Floats:
        """What a bend may depend on, by row and outcome: who leads next, chances and totals."""
        leads = self._next_leads(crowd) if self._is_earned else np.ones_like(chances) / len(chances)
        logs = np.log(FLOOR + np.concatenate([chances, 1 - chances])) / -np.log(FLOOR)
        places = np.arange(len(chances))
        scores = np.take_along_axis(crowd.scores, (crowd.seat[:, None] + places) % len(places), 1)
        totals = self.match.sign * scores.T[..., None] + (places == 0)[:, None, None] * self.merits
        behind = (totals.max(axis=0) - totals) / max(1, np.sqrt(self.usual @ self.points**2))
        return np.concatenate([leads, chances, logs, np.exp(-behind), np.exp(-behind / 4)])


def _bent(chances: Floats, traits: Floats, bends: Floats) -> Floats:
    bent = chances * np.exp(np.tensordot(bends, traits, 1))
    return np.asarray(bent / bent.sum(axis=0))


def correct(match: Rounds, progress: Progress) -> Arrays:
    seats, rows, field = match.seats, np.arange(GAMES), Field(match)
    rounds = min(match.rounds, TURNS // seats)
    solved = {"bends": np.zeros((rounds, seats, seats, 6 * seats))}
    corrected, turns = Corrected(match, solved), _sample(field)[-rounds * seats :]
    for done, ((following, _), (crowd, outcomes)) in enumerate(pairwise(reversed(turns))):
        payoffs = corrected.by_place(following, seats)
        best = np.vecdot(played_for(following, payoffs[0], field.means(following)), payoffs)
        places = (np.arange(seats)[:, None] + crowd.seat - following.seat) % seats
        chances = field.by_place(crowd, seats)
        traits = corrected.traits(crowd, chances)[:, rows, outcomes]
        bends = _fit(chances[:, rows, outcomes], traits, best[places, rows])
        corrected.bends[match.rounds - crowd.round[0], crowd.played[0]] = bends
        progress(done / len(turns))
    return solved


def _sample(field: Field) -> list[tuple[RoundsCrowd, Ints]]:
    """Each turn of some games, and how it came out. Their head starts are a turn's worth."""
    match, luck = field.match, np.random.default_rng(0)
    odds = (field.usual + field.aiming) / (field.usual + field.aiming).sum()
    crowd = RoundsCrowd.of(match, match.start()).take(np.zeros(GAMES, int))
    crowd = replace(crowd, scores=luck.choice(field.points, crowd.scores.shape, p=odds))
    turns: list[tuple[RoundsCrowd, Ints]] = []
    for _ in range(match.rounds * match.seats):
        turns.append((crowd, outcomes := luck.choice(len(odds), GAMES, p=odds)))
        crowd = crowd.after(outcomes)[0]
    return turns


def _fit(chances: Floats, traits: Floats, wanted: Floats) -> Floats:
    """The bends with the least cross-entropy, by Newton's method."""
    bends = np.zeros((len(chances), len(traits)))
    for _ in range(NEWTON_STEPS):
        bent = _bent(chances, traits, bends)
        slope = (wanted - bent) @ traits.T / GAMES - RIDGE * bends
        spread = (np.eye(len(bent))[..., None] - bent) * bent[:, None]
        curve = np.einsum("ijr,ar,br->iajb", spread, traits, traits, optimize=True) / GAMES
        curve = curve.reshape(bends.size, -1) + RIDGE * np.eye(bends.size)
        bends += np.linalg.solve(curve, slope.ravel()).reshape(bends.shape)
    return bends
