"""What every front end draws of a game: the felt, the controls, the standings and the card."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from threes.catalogue import Sentences, say, written
from threes.games.base import BuiltIn, State
from threes.games.die import Faces
from threes.games.events import ROLL, Box, Dice, Event, Keep, Move
from threes.games.matches.base import Standing
from threes.games.outcome import Ending
from threes.present.felt import Felt, Tip
from threes.present.matches import match_words
from threes.present.needs import needs
from threes.present.scorecard import Row, scorecard
from threes.present.story import result
from threes.present.turns import drawing_for, turn_words
from threes.present.turns.drawing import Drawing
from threes.record.model import Record, Step

EVENTS_DRAWN = 14  # A turn can be hundreds of rolls long.

Shows = Literal["chips", "scores", "hands"]


@dataclass(frozen=True, slots=True)
class Tray:
    """The facts of the latest turn, which stays in sight until the next one begins."""

    seat: int
    kept: Faces  # Set aside or, where no dice are kept, the turn's latest earlier rolls.
    rolled: Faces
    missing: Faces  # Still needed before the kept dice count.
    thrown: bool  # Whether the last thing to happen was this roll.
    points: int | None  # The turn's so far, or its result once it has ended.
    lost: int
    ending: Ending | None
    text: str  # Those points as a player reads them: "12", or "a pair, A A K J 9".


class Progress(NamedTuple):
    made: int
    needed: int


@dataclass(frozen=True, slots=True)
class PlayerRow:
    """How one player stands. `finish` and `bonus` are each the points made and those needed."""

    name: str
    text: str  # The score, the chips or, where scores are not points, the hand.
    chips: int | None
    out: bool  # Of chips, or gone.
    left: bool
    head_start: int  # As it counts, so below zero where the lowest wins.
    finish: Progress | None  # It can run past the line.
    bonus: Progress | None


def shown_standing(state: State) -> Standing:
    """Stakes go in as a round's first turn begins, so that all see who took the last pot."""
    return state.standing if state.turn_begun else state.rules.match.before_stakes(state.standing)


def _needs(state: State, names: Sequence[str]) -> list[str]:
    mark = None if state.finished else match_words(state.rules.match).mark(state)
    return needs(state, mark, names) if mark else []


def drawing_after(opening: State, steps: Sequence[Step]) -> Drawing[Any]:
    """An unfinished turn of real dice that is not the one in play, as in a correction."""
    turn, last = opening.rules.turn, steps[-1] if steps else None
    events = [step.event for step in steps[-EVENTS_DRAWN:]]
    return drawing_for(turn)(turn_words(turn), last.after if last else opening, True, events, last)


@dataclass(frozen=True)
class Scene:
    """Each part is made when first asked for, so read it before play goes on."""

    record: Record

    @property
    def state(self) -> State:
        return self.record.state

    @property
    def shows(self) -> Shows:
        """What the standings show."""
        rules = self.state.rules
        if rules.match.chips_of(self.state.standing):
            return "chips"
        return "scores" if rules.turn.has_points else "hands"

    @property
    def measure(self) -> str:
        """That, as a heading."""
        return say(f"label-measure-{self.shows}")

    @property
    def goal(self) -> str:
        """How to win, and the one thing to know about the dice, in a few words."""
        rules = self.state.rules
        return str(Sentences(match_words(rules.match).goal, turn_words(rules.turn).main_rule))

    @property
    def stage(self) -> str:
        """How far the game has got: the round, the pot, and why someone plays twice running."""
        return str(Sentences(*self._stage(self.state, self.record.header.players)))

    @property
    def needs(self) -> str:
        """What the player to move must score, where this turn can settle something."""
        return str(Sentences(*_needs(self.state, self.record.header.players)))

    @property
    def situation(self) -> str:
        """Those two in one line or, with neither, how to win. At the end it says who won."""
        state = self.state
        if state.finished:
            return result(state, self.record.header.players)
        return str(Sentences(self.stage, self.needs)) or match_words(state.rules.match).goal

    def up_against(self, state: State, names: Sequence[str]) -> list[str]:
        """The situation in any position, cut down for a front end short of room."""
        if state.finished:
            return []
        sentences = [*self._stage(state, names), *_needs(state, names)[:1]]
        return sentences or [match_words(state.rules.match).goal]

    def _stage(self, state: State, names: Sequence[str]) -> list[str]:
        if state.finished:
            return []
        words, last = match_words(state.rules.match), self.record.last
        sentences = words.stage(shown_standing(state))
        if last and last.end and last.seat == state.seat and last.after == state:
            sentences.append(words.why_again(state.standing, names[state.seat]))
        return [sentence for sentence in sentences if sentence]

    @property
    def tips(self) -> list[Tip]:
        """The rules that bear on this moment, the most urgent first."""
        state, rules = self.state, self.state.rules
        if state.finished:
            return []
        tips = []
        if not isinstance(rules, BuiltIn):  # Only its author can say how its dice score.
            tips.append(Tip(f"game {rules.name}", rules.summary))
        if self.record.header.real_dice and ROLL in state.moves():
            tips.append(Tip.on("real-dice"))
        of_match, of_turn = match_words(rules.match).tips(state.standing), self.in_play.tips()
        return tips + (of_turn + of_match if state.turn_begun else of_match + of_turn)

    @property
    def titles(self) -> tuple[str, str]:
        """For a frame round the standings, and for one round the card."""
        if self.shows == "chips":
            return self.measure, say("play-card-of-pots")
        return say("play-players"), say("play-card")

    @cached_property
    def in_play(self) -> Drawing[Any]:
        """The turn of the player to move."""
        if self.latest and not self.latest.end:
            return self.latest
        return self._drawing(self.state)

    @cached_property
    def latest(self) -> Drawing[Any] | None:
        """The turn in which the last thing happened, though it may have ended."""
        if not (last := self.record.last):
            return None
        state, events = last.before if last.end else last.after, self.record.turns[-1].events
        return self._drawing(state, events[-EVENTS_DRAWN:], last)

    def _drawing(
        self, state: State, events: Sequence[Event] = (), last: Step | None = None
    ) -> Drawing[Any]:
        turn = state.rules.turn
        return drawing_for(turn)(
            turn_words(turn), state, self.record.header.real_dice, events, last
        )

    @cached_property
    def felt(self) -> Felt:
        """The latest turn, for a front end that shows it until the next one begins."""
        return self.latest.felt() if self.latest else self.in_play.idle()

    @property
    def rolling(self) -> Felt | None:
        """The felt while the last roll was in the air, if a roll was the last thing to happen."""
        if not (latest := self.latest) or not latest.last or not latest.thrown:
            return None
        return self._drawing(latest.last.before, latest.events[:-1]).rolling(latest.thrown)

    @cached_property
    def tray(self) -> Tray | None:
        if not self.record.last or not self.latest:
            return None
        before, event, after, end = self.record.last
        turn, trail = before.rules.turn, self.felt.trail
        if trail is not None:
            kept = trail if self.latest.thrown else trail + sum(self.latest.rolls[-1:], ())
        elif isinstance(event, Box):
            kept = before.roll
        else:
            kept = before.kept + (event.faces if isinstance(event, Keep) else ())
        counts = kept or turn.open_ended or not turn.has_points
        points = end.points if end else turn.so_far(after.hand) if counts else None
        return Tray(
            seat=before.seat,
            kept=kept,
            rolled=self.latest.thrown,
            missing=self.latest.missing(kept),
            thrown=isinstance(event, Dice),
            points=points,
            lost=end.lost if end else 0,
            ending=end.ending if end else None,
            text="" if points is None else turn_words(turn).label(points),
        )

    def points(self, move: Move) -> int | None:
        """What a move scores, or what the hand then counts: None while it lacks a needed face."""
        state = self.state
        lacking = isinstance(move, Keep) and self.in_play.missing(state.kept + move.faces)
        return None if lacking else state.points(move)

    @cached_property
    def standings(self) -> list[PlayerRow]:
        state, rules = self.state, self.state.rules
        match, line, bonus = rules.match, rules.match.finish_line, rules.match.bonus
        chips, out = match.chips_of(shown_standing(state)), match.out(state.standing)
        upper, starts = match.towards_bonus(state.standing), match.start().scores
        return [
            PlayerRow(
                name=name,
                text=written(chips[seat]) if chips else turn_words(rules.turn).on_card(score)[0],
                chips=chips[seat] if chips else None,
                out=seat in out,
                left=seat in state.standing.left,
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
    def card_holds(self) -> Literal["boxes", "hands", "points"]:
        """What the scorecard must have room for."""
        if self.state.rules.match.boxes:
            return "boxes"
        return "points" if self.state.rules.turn.has_points else "hands"

    @property
    def foot(self) -> str | None:
        """The label of a last row that gives the standings; None where hands do not add up."""
        return match_words(self.state.rules.match).sheet().foot

    @property
    def prompt(self) -> str:
        """The question for a person who types the answer."""
        state, header, turn = self.state, self.record.header, self.state.rules.turn
        name = header.players[state.seat]
        if state.moves() != (ROLL,):
            return turn_words(turn).ask(name, state.hand, header.real_dice)
        dice = state.dice_to_roll
        if state.turn_begun or not turn.has_points:
            return say("label-ask-faces", name=name, dice=dice)
        example = "score N box NAME" if state.rules.match.boxes else "score N"
        return say("label-ask-faces-or-score", name=name, dice=dice, example=example)
