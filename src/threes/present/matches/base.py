"""What can be said of any match."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from threes.catalogue import Listed, Sentences, say
from threes.games.matches.base import AnyMatch, S

M_co = TypeVar("M_co", bound=AnyMatch, covariant=True)


class BlankSheet(NamedTuple):
    rows: list[str]
    foot: str | None  # The last row's label, if it has one that sums up.
    note: str | None


@dataclass(frozen=True)
class MatchWords(ABC, Generic[M_co, S]):
    match: M_co

    @property
    @abstractmethod
    def aim(self) -> str:
        """How to win, in a few words."""

    @property
    @abstractmethod
    def goal(self) -> str:
        """The same, as a short sentence for the felt."""

    @abstractmethod
    def explain(self) -> list[str]: ...

    @abstractmethod
    def sheet(self) -> BlankSheet:
        """A score sheet to print."""

    @abstractmethod
    def up_against(self, standing: S, names: Sequence[str]) -> list[str]:
        """What the player to move is up against, a sentence at a time. The last matters most."""

    def situation(self, standing: S, names: Sequence[str]) -> str:
        return str(Sentences(*self.up_against(standing, names)))

    def position(self, standing: S, hand: str) -> str:
        """Where the mover stood, given the turn's own words for it."""
        return hand

    def news(self, before: S, after: S, names: Sequence[str]) -> str:
        """What a turn changed that every player should hear, short of a settlement or a win."""
        return ""

    def result(self, standing: S, names: Sequence[str]) -> str:
        """Who won a finished game."""
        points = say("match-points", count=standing.scores[standing.winners[0]])
        return self._wins_with(standing, names, points)

    def _wins_with(self, standing: S, names: Sequence[str], haul: str) -> str:
        winners = Listed(names[seat] for seat in standing.winners)
        key = "match-wins" if names[1:] else "match-finishes"
        return say(key, names=winners, count=len(standing.winners), haul=haul)

    def head_start(self, names: Sequence[str]) -> str:
        if not (points := self.match.head_start):
            return ""
        names = names or [say("match-seat", seat=seat + 1) for seat in range(len(points))]
        pairs = zip(points, names, strict=False)  # A lobby may have empty seats.
        starts = Listed(say("match-start-for", points=n, name=name) for n, name in pairs if n)
        return say("match-head-start", starts=starts, lowest=self.match.sign < 0)
