"""So many turns each, in seat order, for scores that are banked as in a race."""

from dataclasses import dataclass, replace
from types import MappingProxyType

from threes.catalogue import Message, Text
from threes.errors import IllegalMove
from threes.games.matches.base import Match, banked
from threes.games.matches.race import AN_END, Race
from threes.games.matches.rounds import Rounds, RoundStanding
from threes.games.outcome import TurnEnd
from threes.games.settings import Setting
from threes.games.turns.base import AnyTurn, Hand

TURNS = Setting("turns", limits=(1, 100), offers=(5, 10), needs=AN_END, name="rounds")


@dataclass(frozen=True, kw_only=True)
class BankedRounds(Rounds):
    error_sizes = MappingProxyType({**Rounds.error_sizes, "win": Race.error_sizes["win"]})
    banks = True

    lead: str = "same"

    def settings(self, turn: AnyTurn) -> dict[str, Setting]:
        head_start = replace(super().settings(turn)["head-start"], needs=None)
        return {"rounds": TURNS, "head-start": head_start}

    @property
    def noise_scale(self) -> float:
        return 1.0

    @property
    def total_limits(self) -> tuple[int, int]:
        return 0, super().total_limits[1]

    def deal(self, standing: RoundStanding) -> Hand:
        """A score that has reached the safety is safe in a roll-off too."""
        return Match.deal(self, standing)

    def after(self, standing: RoundStanding, end: TurnEnd) -> tuple[RoundStanding, TurnEnd]:
        """A roll-off adds to no total, so there a penalty is taken in full."""
        if not standing.rolloff:
            end = banked(standing.scores[standing.seat], end)
        return super().after(standing, end)

    def mark(self, standing: RoundStanding) -> tuple[int, int] | None:
        """In the last round, a player must also pass those who are ahead and have yet to play."""
        if standing.rolloff or standing.round < self.rounds:
            return super().mark(standing)
        scores, own, played = standing.scores, standing.scores[standing.seat], standing.results
        ahead = (seat for seat in standing.order[len(played) :] if scores[seat] > own)
        leader = max((*standing.order[: len(played)], *ahead), key=scores.__getitem__, default=None)
        return None if leader is None else (scores[leader] - own, leader)

    def led_by(self, standing: RoundStanding, seat: int) -> RoundStanding:
        if seat != standing.order[0]:
            raise IllegalMove(Message("coming-cannot-lead"))
        return super().led_by(standing, seat)

    def why_this_order(self, standing: RoundStanding) -> Text | None:
        return super().why_this_order(standing) if standing.rolloff else None
