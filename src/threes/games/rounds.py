"""Who plays when, and who wins: rounds, roll-offs, running totals and chips."""

from dataclasses import dataclass, replace
from typing import Self

from threes.errors import SettingError, counted
from threes.games.base import Rules, Settlement, State, changed
from threes.games.settings import Choice, Needs, Setting

ROUNDS = Setting(
    "Rounds",
    "How many turns everyone takes.",
    default=1,
    limits=(1, 100),
    offers=(5, 1, 3, 10),
    preset=5,
    default_with=("chips", 10),
)
CHIPS = Setting(
    "Chips",
    "Each player's starting stack. Every round costs one, and its winner takes the pot.",
    limits=(1, 1000),
    offers=(5, 10),
)
TIES = Setting(
    "Ties",
    "What happens to the pot when a round is tied.",
    "rolloff",
    choices=(
        Choice("rolloff", "Roll off", "The tied players take one more turn for the pot."),
        Choice("carry", "Carry the pot", "The pot stays for the next round, and grows."),
    ),
    needs=Needs("chips"),
)


@dataclass(frozen=True)
class RoundRules(Rules):
    rounds: int = ROUNDS.field()
    chips: int | None = CHIPS.field()
    ties: str = TIES.field()

    def __post_init__(self) -> None:
        if self.chips and self.seats < 2:
            raise SettingError("chips needs at least two players.", "chips")

    def best(self, scores: list[int]) -> int:
        return min(scores) if self.lowest_wins else max(scores)

    def explain_rounds(self) -> list[str]:
        best = "lowest" if self.lowest_wins else "highest"
        rolloff = "rolled off: one more turn for each tied player"
        lead = "The lead moves one seat on each round, because playing last is an advantage."
        if self.chips:
            carry = (
                "A tie leaves the pot for the next round, which everyone in this one plays; a "
                f"tie in the last round is {rolloff}."
            )
            return [
                f"Everyone starts with {counted(self.chips, 'chip')}. Each round, everyone who "
                f"has a chip puts one in the pot and plays, and the {best} score takes the pot. "
                + (carry if self.ties == "carry" else f"A tie is {rolloff}."),
                f"Most chips after {counted(self.rounds, 'round')} wins, or sooner if one player "
                f"holds them all. {lead}",
            ]
        if self.rounds == 1:
            return [f"Everyone takes one turn, and the {best} score wins. A tie is {rolloff}."]
        return [
            f"The {best} total after {self.rounds} rounds wins. A tie for it is {rolloff}. {lead}"
        ]


@dataclass(frozen=True, slots=True)
class RoundState(State):
    rules: RoundRules
    round: int = 0  # Counts from 1 once the game has begun.
    order: tuple[int, ...] = ()  # The seats playing this round or roll-off, leader first.
    results: tuple[int, ...] = ()  # What those who have played it scored, in that order.
    rolloff: bool = False
    chips: tuple[int, ...] = ()  # By seat; empty without chips.
    pot: int = 0

    @property
    def to_beat(self) -> int | None:
        """The best score so far in this round or roll-off."""
        return self.rules.best(list(self.results)) if self.results else None

    @property
    def after(self) -> int:
        """How many players follow this one in the round or roll-off."""
        return len(self.order) - len(self.results) - 1

    @property
    def row(self) -> str:
        return "Roll-off" if self.rolloff else f"Round {self.round}"

    def next_round(self, carried: tuple[int, ...] = ()) -> Self:
        """Take the antes and pass the lead on. Seats in a carried pot play even with no chip."""
        seats = self.rules.seats
        around = ((self.round + step) % seats for step in range(seats))
        order = tuple(s for s in around if not self.chips or self.chips[s] or s in carried)
        return replace(
            self._deal(order, rolloff=False),
            round=self.round + 1,
            chips=tuple(max(0, stack - 1) for stack in self.chips),
            pot=self.pot + sum(stack > 0 for stack in self.chips),
        )

    def with_result(self, points: int) -> tuple[Self, Settlement | None]:
        """The state once the player to move has scored their turn."""
        total = self.scores[self.seat] + (0 if self.rolloff else points)
        state = replace(
            self, scores=changed(self.scores, self.seat, total), results=(*self.results, points)
        )
        if self.after:
            return replace(state, seat=self.order[len(state.results)]), None
        return state._settle()

    def _settle(self) -> tuple[Self, Settlement | None]:
        rules, last_round = self.rules, self.round == self.rules.rounds
        if self.chips or self.rolloff:
            marks = list(self.results)
        elif last_round:
            marks = [self.scores[seat] for seat in self.order]
        else:
            return self.next_round(), None
        best = rules.best(marks)
        tied = tuple(seat for seat, mark in zip(self.order, marks, strict=True) if mark == best)
        if len(tied) > 1 and rules.ties == "carry" and not last_round:
            return self.next_round(carried=self.order), Settlement("carry", tied, self.pot)
        if len(tied) > 1:
            return self._deal(tied, rolloff=True), Settlement("rolloff", tied, self.pot)
        if not self.chips:
            return replace(self, winners=tied), None
        return self._pay(tied[0], last_round), Settlement("pot", tied, self.pot)

    def _pay(self, seat: int, last_round: bool) -> Self:
        chips = changed(self.chips, seat, self.chips[seat] + self.pot)
        paid = replace(self, chips=chips, pot=0)
        if not last_round and max(chips) < sum(chips):
            return paid.next_round()
        return replace(
            paid, winners=tuple(s for s, stack in enumerate(chips) if stack == max(chips))
        )

    def _deal(self, order: tuple[int, ...], rolloff: bool) -> Self:
        return replace(self, order=order, seat=order[0], results=(), rolloff=rolloff)
