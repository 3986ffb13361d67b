"""Matches for chips, approximately: who takes this pot is exact, and later pots are sampled.

Where a roll-off costs a chip, a tie is taken to move one chip, from one *payer* to the pot's taker.
"""

from functools import partial

import numpy as np

from threes.games.base import State
from threes.games.events import Move
from threes.games.matches.rounds import Rounds, RoundStanding
from threes.solver.arrays import Bools, Floats, Ints, groups
from threes.solver.recent import Recent
from threes.solver.rounds.base import RoundsSolution
from threes.solver.rounds.batch import RoundsBatch
from threes.solver.rounds.lead import LOSER, WINNER, earner, lead_chances, scheduled_leader
from threes.solver.rounds.showdown import Showdown, round_of
from threes.solver.solution import played_for

SAMPLED_TURNS = 400_000  # For each estimate; the matches sampled are fewer as they get longer.
MIN_MATCHES, MAX_MATCHES = 1_500, 20_000
POT_ITSELF = 1e-4  # So that a player whose match is decided still plays for the pot.


class ForChips(RoundsSolution):
    """A noisy bot looks no further than this pot, so that it is as weak as in a single round."""

    def __init__(self, match: Rounds) -> None:
        super().__init__(match)
        self._round = Showdown(match)

    def odds(self, state: State, noise: float = 0.0) -> dict[Move, float]:
        return self._round.odds(state, noise) if noise else super().odds(state)

    def outcome_chances(self, batch: RoundsBatch, noise: float = 0.0) -> Floats:
        return (
            self._round.outcome_chances(batch, noise) if noise else super().outcome_chances(batch)
        )


class Chips(ForChips):
    method = "approximate"

    def __init__(self, match: Rounds) -> None:
        super().__init__(match)
        self._carrying, self._after_pot = Showdown(match, carry=True), Recent[Floats](64)

    def _carries(self, played: int) -> bool:
        return self.match.ties == "carry" and played < self.match.rounds

    def _takes(self, batch: RoundsBatch) -> Floats:
        """Each place may take the pot, or it is carried: (rows, places + 1, outcomes)."""
        seats = self.match.seats
        takes = np.zeros((len(batch), seats + 1, batch.outcomes))
        for rows in groups(batch.round == self.match.rounds):
            this_round = self._carrying if self._carries(batch.round[rows[0]]) else self._round
            for place in range(seats):
                takes[rows, place] = this_round.payoffs(batch.take(rows), place)
        takes[:, -1] = 1 - takes.sum(axis=1)
        return takes

    def outcome_chances(self, batch: RoundsBatch, noise: float = 0.0) -> Floats:
        """In the arena even the best bot plays for the pot: each stack would need sampling."""
        if noise:
            return super().outcome_chances(batch, noise)
        takes = self._takes(batch)
        return played_for(batch, takes[:, 0] + takes[:, -1] / self.match.seats, self.means(batch))

    def payoffs(self, batch: RoundsBatch, place: int = 0) -> Floats:
        return np.asarray(self.by_place(batch, place + 1)[place])

    def by_place(self, batch: RoundsBatch, places: int) -> Floats:
        seats, takes = self.match.seats, self._takes(batch)
        payoffs = POT_ITSELF * (takes[:, :-1] + takes[:, -1:] / seats)
        for row, mover in enumerate(batch.seat.tolist()):
            now = batch.standing(row)
            playing = tuple(sorted(now.order)) if self._carries(now.round) else ()
            key = now.chips, now.pot, now.round, playing
            shares = self._after_pot.get(key, partial(self._sample, *key))
            around = (mover + np.arange(seats)) % seats
            by_payer = shares.swapaxes(2, 3) @ self._next_leads(now)
            by_taker = by_payer[0]
            if self.match.ties == "ante":
                payers = self._payers(batch.take(np.array([row])), takes[row])
                by_taker[:-1] += np.einsum("pto,ptso->tso", payers, (by_payer - by_taker)[1:, :-1])
            by_place = (by_taker[[*around, seats]] * takes[row, :, None]).sum(axis=0)[around]
            payoffs[row] += (1 - POT_ITSELF) * by_place
        return np.asarray(payoffs.swapaxes(0, 1)[:places])

    def _payers(self, turn: RoundsBatch, takes: Floats) -> Floats:
        """If a seat takes the pot, another paid with this chance: (payers, takers, outcomes)."""
        seats, mover, (bar, holders) = self.match.seats, int(turn.seat[0]), turn.bar()
        untied = self._carrying.by_place(turn, seats)[:, 0] / takes[:-1].clip(1e-12)
        tied = np.roll(1 - untied.clip(0, 1), mover, axis=0)
        holds = turn.by_seat(holders).T & (self.merits <= bar)
        holds[mover] = self.merits >= bar
        places = np.arange(seats)[None]
        to_play = turn.by_seat((places > turn.played) & (places < turn.players))
        has_tied = holds & (holds.sum(axis=0) > 1)
        rivals = (holds[:, None] | (to_play.T[:, None] & ~has_tied)) * (1 - np.eye(seats))[
            ..., None
        ]
        return np.asarray(tied * rivals / rivals.sum(axis=0).clip(1))

    def _next_leads(self, now: RoundStanding) -> Floats:
        """Each seat has this chance of earning the lead: (takers of the pot, seats, outcomes)."""
        seats = self.match.seats
        leads = np.zeros((seats, len(self.points)))
        if now.rolloff or not earner(self.match):
            leads[now.next_leader or 0] = 1
        else:
            results = np.array([now.results], int)
            chances = lead_chances(self.match, results, now.after, self.points, self.usual)[:, 0]
            if now.after:  # Those who are still to play are taken to be alike.
                chances[-now.after :] = chances[-now.after :].mean(axis=0)
            leads[list(now.order)] = chances
        # The taker is the loser only if nobody else can be.
        by_taker = leads * np.where(np.eye(seats + 1, seats), 1e-9, 1)[..., None]
        return np.asarray(by_taker / by_taker.sum(axis=1, keepdims=True))

    def _sample(
        self, chips: tuple[int, ...], pot: int, played: int, playing: tuple[int, ...]
    ) -> Floats:
        """Each seat has a share of the win: (nobody or payers, takers or carry, leaders, seats)."""
        seats, left, ante = self.match.seats, self.match.rounds - played, self.match.ties == "ante"
        matches = np.clip(SAMPLED_TURNS // (seats * left), MIN_MATCHES, MAX_MATCHES) if left else 1
        # The same draws every time, so that positions compare fairly and answers repeat.
        evenly = np.tile((np.arange(matches) + 0.5) / matches, (left, 2 + ante, 1))
        draws = np.random.default_rng(0).permuted(evenly, axis=2)
        fewer = draws[..., : max(1, matches // (seats - 1))]  # Each payer is seldom the one.
        shares = np.zeros((1 + seats * ante, seats + 1, seats, seats))
        for taker in range(seats + bool(playing)):
            start = np.isin(range(seats), playing), taker
            # The lead is open unless it is scheduled, or goes to whoever takes the pot.
            is_open = earner(self.match) == LOSER or (earner(self.match) and taker == seats)
            leaders = range(seats) if is_open else [taker]
            shares[:, taker] = [
                self._play_out(np.array(chips), pot, *start, leader, played, draws)
                for leader in leaders
            ]
            for payer in (seat for seat in range(seats) if ante and chips[seat] and seat != taker):
                stacks = np.array(chips) - (np.arange(seats) == payer)
                shares[1 + payer, taker] = [
                    self._play_out(stacks, pot + 1, *start, leader, played, fewer)
                    for leader in leaders
                ]
        return shares

    def _play_out(
        self,
        stacks: Ints,
        pot: int,
        playing: Bools,
        taker: int,
        first: int,
        played: int,
        draws: Floats,
    ) -> Floats:
        """The later pots are sampled, to give each seat's share. Arrays are (seats, matches)."""
        seats, matches = self.match.seats, np.arange(draws.shape[2])
        each, takers = np.arange(seats)[:, None], np.full(len(matches), taker)
        chips, pots = stacks[:, None] + pot * (each == takers), pot * (takers == seats)
        is_in = playing[:, None]
        for done, (pot_draw, lead_draw, *tie_draws) in enumerate(draws, played):
            if not earner(self.match):
                leader = np.full(len(matches), scheduled_leader(self.match, done))
            elif done == played:
                leader = np.full(len(matches), first)
            else:
                leader = self._earned_lead(takers, lead_draw)
            antes = chips > 0
            is_in = antes | (is_in & (takers == seats))
            so_far = np.cumsum(is_in[(leader + each) % seats, matches], axis=0)
            at_most = self._at_most(self._carries(done + 1))
            place = (at_most[:, so_far[-1] - 1] <= pot_draw).sum(axis=0)
            around = (leader + (so_far <= place).sum(axis=0)) % seats
            takers, pots = np.where(place < so_far[-1], around, seats), pots + antes.sum(axis=0)
            chips = chips - antes
            for tie_draw in tie_draws:
                pays = self._sampled_payers(is_in & (each != takers), tie_draw) & (chips > 0)
                chips, pots = chips - pays, pots + pays.sum(axis=0)
            chips, pots = chips + pots * (each == takers), pots * (takers == seats)
        leaders = chips == chips.max(axis=0)
        return np.asarray((leaders / leaders.sum(axis=0)).mean(axis=1))

    def _sampled_payers(self, losers: Bools, draws: Floats) -> Bools:
        """A sampled round is tied as often as a real one, with any one loser: (seats, matches)."""
        counts = losers.sum(axis=0)
        tie_chances = (1 - self._at_most(carry=True).diagonal()).clip(1e-12)[counts]
        return np.asarray(losers & (losers.cumsum(axis=0) == np.ceil(draws / tie_chances * counts)))

    def _earned_lead(self, takers: Ints, draws: Floats) -> Ints:
        """A sampled round has no scores: anyone but the taker may be its loser."""
        seats = self.match.seats
        earners = takers if earner(self.match) == WINNER else takers + 1 + draws * (seats - 1)
        return np.where(takers < seats, earners, draws * seats).astype(int)

    def _at_most(self, carry: bool) -> Floats:
        """The pot goes to this place or an earlier one with this chance: (places, players)."""
        at_most, one_round = np.ones((self.match.seats,) * 2), round_of(self.match, carry=carry)
        for last in range(1, self.match.seats):
            at_most[: last + 1, last] = np.cumsum(one_round.opening(last + 1))
        return at_most
