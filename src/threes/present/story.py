"""The game in plain sentences, the same in every front end."""

from collections.abc import Sequence
from dataclasses import dataclass

from threes.catalogue import Listed, Sentences, say
from threes.games.events import Dice, Keep, box_label, spelled
from threes.games.outcome import Ending, Mood, Settlement, TurnEnd
from threes.record.model import Step

MOODS: dict[Ending, Mood] = {
    "bust": "bust",
    "penalty": "bust",
    "wipeout": "bust",
    "beaten": "bust",
    "perfect": "perfect",
    "outright": "perfect",
}


@dataclass(frozen=True)
class Moment:
    mood: Mood
    text: str


def tell(step: Step, names: Sequence[str]) -> list[Moment]:
    """What happened in one step: the move, then what it ended."""
    name, before, after, end = names[step.seat], step.before, step.after, step.end
    if end is None:
        mood, did = before.rules.turn.tell(before.hand, step.event, after.hand)
        return [Moment(mood, f"{name} {did}")]
    moments = [_ending(step, end, name)]
    if end.bonus:
        moments.append(Moment("perfect", say("story-bonus", name=name, points=end.bonus)))
    if end.settlement:
        moments.append(Moment("round", settled(end.settlement, names)))
    if news := before.rules.match.news(before.standing, after.standing, names):
        moments.append(Moment("round", news))
    if after.finished:
        moments.append(Moment("win", after.rules.match.result(after.standing, names)))
    return moments


def _ending(step: Step, end: TurnEnd, name: str) -> Moment:
    rules, event = step.before.rules, step.event
    facts = {
        "name": name,
        "did": "roll"
        if isinstance(event, Dice)
        else "keep"
        if isinstance(event, Keep)
        else "other",
        "dice": spelled(event.faces) if isinstance(event, Dice | Keep) else "",
        "points": end.points,
        "lost": end.lost,
    }
    if end.ending not in ("score", "perfect"):
        text = say(f"story-{end.ending}", cry=rules.turn.bust_cry, **facts)
    elif end.row in rules.turn.rows:
        text = say("story-scores-in", box=box_label(end.row), **facts)
    elif rules.turn.by_totals:
        text = say("story-scores", **facts)
    else:
        text = say("story-has", hand=rules.turn.label(end.points), **facts)
    if end.ending == "perfect":
        text = f"{text} {name} {rules.cheer}!"
    elif rules.match.finish_line and end.ending != "bust":
        text = str(Sentences(text, say("story-score-now", score=step.after.scores[step.seat])))
    return Moment(MOODS.get(end.ending, "score"), text)


def settled(settlement: Settlement, names: Sequence[str]) -> str:
    who = Listed(names[seat] for seat in settlement.seats)
    return say(f"story-settled-{settlement.kind}", names=who, pot=settlement.pot)
