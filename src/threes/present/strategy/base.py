"""What can be shown of best play in any match."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from threes.games.base import Rules
from threes.present.report import Part

S = TypeVar("S")


class Chart(NamedTuple):
    """A picture for a file, with more figures than a report has room for."""

    kind: Literal["dots", "map", "region", "chances", "shares", "rows"]
    keys: Sequence[Any]
    # One for each key. For a map, a square of them; for a region, its totals and then `banking`.
    values: Any
    labels: tuple[str, ...]  # Across, up, and for a map its colours.
    title: str = ""


@dataclass(frozen=True)
class Strategy(ABC, Generic[S]):
    solution: S
    rules: Rules

    @abstractmethod
    def card(self) -> list[Part]:
        """A card is a table or two that are small enough to remember."""

    @abstractmethod
    def charts(self) -> list[Chart]: ...
