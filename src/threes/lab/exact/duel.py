"""What each family must be able to work out for a strategy to be graded."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic, TypeVar

from threes.bots.kinds import Bot
from threes.errors import ThreesError
from threes.games.base import State

Plan = TypeVar("Plan")  # How every turn of one strategy in one seat comes out.


class OutOfReach(ThreesError):
    """These rules are beyond exact grading."""


class Duel(ABC, Generic[Plan]):
    @abstractmethod
    def plan(self, bot: Bot, seat: int) -> Plan: ...

    @abstractmethod
    def chance(self, plan: Plan, seat: int, rival: Plan) -> float:
        """The chance that the player in this seat wins."""

    @abstractmethod
    def worst_chance(self, plan: Plan, seat: int) -> float:
        """The same against the rival that is made to beat this plan."""

    @abstractmethod
    def costly_turns(
        self, plan: Plan, seat: int, rival: Plan
    ) -> Iterator[tuple[float, float, State]]:
        """For each opening of a turn: what it gives away a game, its visits a game, and itself.

        The costliest come first. What a turn gives away is measured against perfect play.
        """
