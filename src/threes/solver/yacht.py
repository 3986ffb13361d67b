"""Yacht, played for the best mean score: exact over all 4,096 sets of open boxes."""

from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement

import numpy as np

from threes.games.base import Rules
from threes.games.events import FACES, Box, Faces, Keep, Move, keeps, outcomes
from threes.games.yacht import BOXES, ROLLS, Yacht, YachtState, box_score, possible_scores
from threes.solver.compiled import Floats, Ints
from threes.solver.graph import GraphBuilder, start_values
from threes.solver.solution import Edges, Solution, Stakes

CLOSED = -1e6  # What filling a closed box is worth: so little that it is never chosen.


class YachtTurn:
    """Its endings are a box and the points written in it."""

    def __init__(self) -> None:
        entries = [(box, points) for box in reversed(BOXES) for points in possible_scores(box)]
        self.endings = {entry: index for index, entry in enumerate(entries)}
        self.bits = np.array([bits([box]) for box, _ in entries])
        self.points = np.array([points for _, points in entries])
        hands = [dice.faces for dice, _ in outcomes(Yacht.dice)]
        fills = {h: [self.endings[box, box_score(box, h)] for box in BOXES[::-1]] for h in hands}
        builder = GraphBuilder(len(entries))
        self._rolls: dict[tuple[Faces, int], int] = {}  # By the dice kept and the rolls left.
        for left in range(ROLLS):
            choices = {}
            for hand in hands:
                held = keeps(hand)[-2::-1] if left else ()
                again = [self._rolls[keep.faces, left] for keep in held]
                choices[hand] = builder.choice(fills[hand] + again)
            for size in range(Yacht.dice if left + 1 < ROLLS else 1):
                for kept in combinations_with_replacement(FACES, size):
                    self._rolls[kept, left + 1] = builder.roll(
                        (choices[tuple(sorted(kept + dice.faces))], chance)
                        for dice, chance in outcomes(Yacht.dice - size)
                    )
        self.graph = builder.graph()

    def leads_to(self, state: YachtState, move: Move) -> Edges:
        if isinstance(move, Box):
            return ((self.endings[move.name, box_score(move.name, state.roll)], 1.0),)
        kept = move.faces if isinstance(move, Keep) else state.kept
        return ((self._rolls[kept, state.rolls_left], 1.0),)

    def payoffs(self, open_sets: Ints, still_to_come: Floats) -> Floats:
        """For each set of open boxes, the mean points from now on after each ending."""
        is_open = open_sets[:, None] & self.bits > 0
        return np.where(
            is_open, self.points + still_to_come[open_sets[:, None] ^ self.bits], CLOSED
        )


def bits(boxes: tuple[str, ...] | list[str]) -> int:
    return sum(1 << BOXES.index(box) for box in boxes)


@cache
def best_means() -> tuple[YachtTurn, Floats]:
    """The turn, and the mean points still to come from each set of open boxes."""
    turn, sets = YachtTurn(), np.arange(1 << len(BOXES))
    still_to_come = np.zeros(len(sets))
    for size in range(1, len(BOXES) + 1):
        these = sets[np.bitwise_count(sets) == size]
        still_to_come[these] = start_values(turn.graph, turn.payoffs(these, still_to_come))
    return turn, still_to_come


class BestMean(Solution[YachtState]):
    unit = "score"

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.turn, self.still_to_come = best_means()

    def opening(self, state: YachtState) -> YachtState:
        return replace(state, kept=(), roll=(), rolls_left=ROLLS)

    def stakes(self, opening: YachtState) -> Stakes[YachtState]:
        open_sets, mover = np.array([bits(boxes) for boxes in opening.open_boxes]), opening.seat
        finals = np.array(opening.scores) + self.still_to_come[open_sets]
        payoffs = np.repeat(finals[:, None], self.turn.graph.endings, axis=1)
        to_come = self.turn.payoffs(open_sets[[mover]], self.still_to_come)[0]
        payoffs[mover] = opening.scores[mover] + to_come
        return Stakes(self.turn, payoffs, to_come)
