"""The game in plain sentences, the same in every front end."""

from collections.abc import Sequence
from dataclasses import dataclass

from threes.games.events import Dice, Keep, box_label, spelled
from threes.games.outcome import Mood, Settlement, TurnEnd
from threes.grammar import counted, listed
from threes.record.model import Step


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
        moments.append(Moment("perfect", f"{name} earns the bonus of {end.bonus}!"))
    if end.settlement:
        moments.append(Moment("round", settled(end.settlement, names)))
    if news := before.rules.match.news(before.standing, after.standing, names):
        moments.append(Moment("round", news))
    if after.finished:
        moments.append(Moment("win", after.rules.match.result(after.standing, names)))
    return moments


def _ending(step: Step, end: TurnEnd, name: str) -> Moment:
    rules, event = step.before.rules, step.event
    runs_on = rules.match.finish_line is not None
    now = f" Score: {step.after.scores[step.seat]}." if runs_on else ""
    lost = f"{counted(end.lost, 'point')} lost"
    match end.ending:
        case "bank":
            return Moment("score", f"{name} banks {end.points}.{now}")
        case "limit" | "safe":
            why = "the last roll," if end.ending == "limit" else "but is safe"
            return Moment("score", f"{name} rolls {event}, {why} and banks {end.points}.{now}")
        case "bust":
            cost = lost if end.lost else "Nothing lost but the turn"
            return Moment("bust", f"{name} rolls {event}. {rules.turn.bust_cry} {cost}.")
        case "penalty":
            cost = f"The penalty takes {end.lost}, so the turn makes {end.points}"
            return Moment("bust", f"{name} rolls {event}. {cost}.{now}")
        case "wipeout":
            return Moment("bust", f"{name} rolls {event}. Wiped out! {lost}.{now}")
    verb = "rolls" if isinstance(event, Dice) else "keeps"
    lead = f"{verb} {spelled(event.faces)} and " if isinstance(event, Dice | Keep) else ""
    if isinstance(event, Keep) and not rules.turn.by_totals:
        lead = "stands, and "
    if end.ending == "beaten":
        return Moment("bust", f"{name} {lead}is beaten, so the turn stops at {end.points}.")
    if end.ending == "outright":
        return Moment("perfect", f"{name} {lead}wins the round at once!")
    box = f" in {box_label(end.row)}" if end.row in rules.turn.rows else ""
    made = f"{'scores' if rules.turn.by_totals else 'has'} {rules.turn.label(end.points)}"
    text = f"{name} {lead}{made}{box}."
    if end.ending == "perfect":
        return Moment("perfect", f"{text} {name} {rules.cheer}!")
    return Moment("score", text + now)


def settled(settlement: Settlement, names: Sequence[str]) -> str:
    who = listed(names[seat] for seat in settlement.seats)
    pot = counted(settlement.pot, "chip")
    return {
        "pot": f"{who} takes the pot of {pot}.",
        "carry": f"{who} tie, so the pot of {pot} carries over.",
        "rolloff": f"{who} tie, and roll off.",
    }[settlement.kind]
