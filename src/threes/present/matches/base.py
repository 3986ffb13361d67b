"""What can be said of any match."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from threes.catalogue import Listed, say
from threes.games.base import State
from threes.games.matches.base import AnyMatch, S
from threes.present.felt import Tip
from threes.present.needs import Mark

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
    def stage(self, standing: S) -> list[str]:
        """How far the match has got, a sentence at a time."""

    @abstractmethod
    def mark(self, state: State) -> Mark | None:
        """What the player to move is aiming at, if this turn can settle something."""

    @abstractmethod
    def tips(self, standing: S) -> list[Tip]:
        """The match's rules that bear on this turn, the most urgent first."""

    def why_again(self, standing: S, name: str) -> str:
        """Why the player who has just had a turn is about to have another."""
        return ""

    def position(self, standing: S, hand: str) -> str:
        """Where the mover stood, given the turn's own words for it."""
        return hand

    def news(self, before: S, after: S, names: Sequence[str]) -> str:
        """What a turn changed that every player should hear, short of a settlement or a win."""
        return ""

    def result(self, standing: S, names: Sequence[str]) -> str:
        """Who won a finished game, and why."""
        points = standing.scores[standing.winners[0]]
        if not names[1:]:
            return say("match-finishes", name=names[0], points=points)
        best = "lowest" if self.match.sign < 0 else "highest"
        return self._wins("match-wins-total", standing, names, best=best, points=points)

    def _wins(self, key: str, standing: S, names: Sequence[str], **facts: object) -> str:
        winners = Listed(names[seat] for seat in standing.winners)
        return say(key, names=winners, count=len(standing.winners), **facts)

    def head_start(self, names: Sequence[str]) -> str:
        if not (points := self.match.head_start):
            return ""
        names = names or [say("match-seat", seat=seat + 1) for seat in range(len(points))]
        pairs = zip(points, names, strict=False)  # A lobby may have empty seats.
        starts = Listed(say("match-start-for", points=n, name=name) for n, name in pairs if n)
        return say("match-head-start", starts=starts, lowest=self.match.sign < 0)
