"""What every front end draws of a game: dice, actions, standings, card and prompt."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from threes.catalogue import say
from threes.games.base import State
from threes.games.events import ROLL, Box, Dice, Faces, Keep, Move
from threes.games.outcome import Ending
from threes.present.labels import move_label
from threes.present.scorecard import Row, scorecard, worded
from threes.record.model import Record

TRAIL = 12  # Dice. A turn can be hundreds of rolls long, and a phone is narrow.


class Tray(NamedTuple):
    """The dice of the latest turn, which stay in sight until the next one begins."""

    seat: int
    kept: Faces  # Set aside or, where no dice are kept, the turn's latest earlier rolls.
    rolled: Faces
    missing: Faces  # Still needed before the kept dice count.
    thrown: bool  # Whether the last thing to happen was this roll.
    points: int | None  # The turn's so far, or its result once it has ended.
    text: str  # Those points as a player reads them: "12", or "a pair, A A K J 9".
    lost: int
    ending: Ending | None


class Action(NamedTuple):
    move: Move
    label: str
    points: int | None  # What it scores or, if the turn goes on, what the hand then counts.


class Progress(NamedTuple):
    made: int
    needed: int


class Standing(NamedTuple):
    name: str
    text: str  # The score, the chips or, where scores are not points, the hand.
    chips: int | None
    out: bool
    head_start: int  # As it counts, so below zero where the lowest wins.
    finish: Progress | None  # It can run past the line.
    bonus: Progress | None


@dataclass(frozen=True)
class Scene:
    """Each part is made when first asked for, so read it before play goes on."""

    record: Record

    @property
    def state(self) -> State:
        return self.record.state

    @property
    def shows(self) -> Literal["chips", "scores", "hands"]:
        """What the standings show."""
        rules = self.state.rules
        if rules.match.chips_of(self.state.standing):
            return "chips"
        return "scores" if rules.turn.by_totals else "hands"

    @property
    def measure(self) -> str:
        """That, as a heading."""
        return say(f"label-measure-{self.shows}")

    @property
    def situation(self) -> str:
        """What the player to move is up against, or else who won."""
        state, match = self.state, self.state.rules.match
        words = match.result if state.finished else match.situation
        return words(state.standing, self.record.header.players)

    @cached_property
    def tray(self) -> Tray | None:
        if not self.record.last:
            return None
        before, event, after, end = self.record.last
        turn = before.rules.turn
        if "kept" not in turn.shown:
            earlier = self.record.turns[-1].events[-1 - TRAIL // turn.dice : -1]
            kept = tuple(face for roll in earlier if isinstance(roll, Dice) for face in roll.faces)
        elif isinstance(event, Box):
            kept = before.hand.roll
        else:
            kept = before.hand.kept + (event.faces if isinstance(event, Keep) else ())
        counts = kept or turn.gathers or not turn.by_totals
        points = end.points if end else turn.so_far(after.hand) if counts else None
        return Tray(
            seat=before.seat,
            kept=kept,
            rolled=event.faces if isinstance(event, Dice) else (),
            missing=turn.missing(kept),
            thrown=isinstance(event, Dice),
            points=points,
            text="" if points is None else turn.label(points),
            lost=end.lost if end else 0,
            ending=end.ending if end else None,
        )

    @cached_property
    def actions(self) -> list[Action]:
        state = self.state
        return [Action(move, move_label(move, state), state.points(move)) for move in state.moves()]

    @property
    def best_pick(self) -> Keep | None:
        """Where each keep adds to a turn total: the most points, and then the most dice."""
        picks = [(a.points or 0, a.move) for a in self.actions if isinstance(a.move, Keep)]
        if not picks or not self.state.rules.turn.gathers:
            return None
        return max(picks, key=lambda pick: (pick[0], len(pick[1].faces)))[1]

    @cached_property
    def standings(self) -> list[Standing]:
        state, rules = self.state, self.state.rules
        match, line, bonus = rules.match, rules.match.finish_line, rules.turn.bonus
        chips, out = match.chips_of(state.standing), match.out(state.standing)
        upper, starts = match.towards_bonus(state.standing), match.start().scores
        return [
            Standing(
                name=name,
                text=str(chips[seat]) if chips else worded(rules.turn, score)[0],
                chips=chips[seat] if chips else None,
                out=seat in out,
                head_start=starts[seat],
                finish=Progress(score, line) if line else None,
                bonus=Progress(upper[seat], bonus.at) if bonus and upper else None,
            )
            for seat, (name, score) in enumerate(
                zip(self.record.header.players, state.scores, strict=True)
            )
        ]

    @cached_property
    def card(self) -> list[Row]:
        return scorecard(self.record)

    @property
    def foot(self) -> str | None:
        """The label of a last row that gives the standings; None where hands do not add up."""
        return self.state.rules.match.sheet().foot

    @property
    def prompt(self) -> str:
        """The question for a person who types the answer."""
        state, header, turn = self.state, self.record.header, self.state.rules.turn
        name = header.players[state.seat]
        if state.moves() != (ROLL,):
            return f"{name}, {turn.ask(state.hand, header.real_dice)}"
        dice = state.dice_to_roll
        if state.turn_begun or not turn.by_totals:
            return say("label-ask-faces", name=name, dice=dice)
        example = "score N box NAME" if turn.rows else "score N"
        return say("label-ask-faces-or-score", name=name, dice=dice, example=example)
