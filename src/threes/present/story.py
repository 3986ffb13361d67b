"""The game in plain sentences, the same in every front end."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from threes.catalogue import Listed, Sentences, has, say
from threes.games.base import Rules, State
from threes.games.comings import GameOver, Join, Lead, Leave
from threes.games.events import Dice, Keep
from threes.games.outcome import Ending, Settlement, TurnEnd
from threes.present.explain import cheer
from threes.present.labels import box_label
from threes.present.matches import match_words
from threes.present.turns import turn_words
from threes.record.model import Interlude, Step
from threes.table.undo import Renamed

Mood = Literal["plain", "warning", "score", "bust", "perfect", "round", "win"]
Kind = Literal["bust", "bank", "perfect", "hot-dice", "pot", "win"]

MOODS: dict[Ending, Mood] = {
    "bust": "bust",
    "penalty": "bust",
    "wipeout": "bust",
    "beaten": "bust",
    "perfect": "perfect",
    "outright": "perfect",
}
DID: dict[type, str] = {Dice: "roll", Keep: "keep"}


@dataclass(frozen=True)
class Moment:
    """A sentence of the story. One that has a `kind` deserves a flourish."""

    mood: Mood
    text: str
    kind: Kind | None = None
    cry: str = ""  # A word or two to shout, as in "Farkle!".


def tell(step: Step, names: Sequence[str]) -> list[Moment]:
    """What happened in one step: the move, then what it ended."""
    name, before, after, end = names[step.seat], step.before, step.after, step.end
    if end is None:
        words = turn_words(before.rules.turn)
        text = words.tell(name, before.hand, step.event, after.hand)
        if words.hot_dice(step.event, after.hand):
            return [Moment("plain", text, "hot-dice", say("felt-hot-dice"))]
        return [Moment("warning" if words.warns(after.hand) else "plain", text)]
    moments = [_ending(step, end, name)]
    if end.bonus:
        text = say("story-bonus", name=name, points=end.bonus)
        moments.append(Moment("perfect", text, "perfect", say("story-cry-bonus")))
    if end.settlement:
        moments.append(_settling(end.settlement, names))
    if news := match_words(before.rules.match).news(before.standing, after.standing, names):
        moments.append(Moment("round", news))
    if after.finished:
        moments.append(winning(after, names))
    return moments


def tell_rearrangement(what: Interlude | Renamed, names: Sequence[str]) -> list[Moment]:
    """A coming or going, and what it ended; or a change of name."""
    if isinstance(what, Renamed):
        return [Moment("round", say("coming-renamed", was=what.was, now=what.now))]
    after, moments = what.after, [Moment("round", _coming(what, names))]
    if what.settlement:
        moments.append(_settling(what.settlement, names))
    if after.finished:
        moments.append(winning(after, names))
    return moments


def winning(state: State, names: Sequence[str]) -> Moment:
    """The last moment of a finished game."""
    winners = Listed(names[seat] for seat in state.winners)
    cry = say("story-cry-win", names=winners, count=len(state.winners))
    return Moment("win", result(state, names), "win", cry if names[1:] else say("story-cry-done"))


def result(state: State, names: Sequence[str]) -> str:
    """Who won a finished game."""
    match, standing = state.rules.match, state.standing
    winners = Listed(names[seat] for seat in state.winners)
    if standing.ended_early:
        key = "coming-wins-early" if names[1:] else "coming-stops-early"
        return say(key, names=winners, count=len(state.winners))
    if standing.left and len(match.playing(standing)) == 1:
        return say("coming-wins-alone", name=winners)
    return match_words(match).result(standing, names)


def _coming(interlude: Interlude, names: Sequence[str]) -> str:
    match interlude.coming:
        case Join():
            return say("coming-joins", name=names[interlude.before.rules.seats])
        case Leave(seat):
            return say("coming-leaves", name=names[seat])
        case Lead(seat):
            return say("coming-leads", name=names[seat])
        case GameOver():
            return say("coming-game-over")


def _ending(step: Step, end: TurnEnd, name: str) -> Moment:
    rules, event = step.before.rules, step.event
    facts = {
        "name": name,
        "did": DID.get(type(event), "other"),
        "dice": rules.turn.die.spelled(event.faces) if isinstance(event, Dice | Keep) else "",
        "points": end.points,
        "lost": end.lost,
    }
    if end.ending == "bust" and end.points:
        text = say("story-third-farkle", cost=-end.points, **facts)
    elif end.ending not in ("score", "perfect"):
        text = say(f"story-{end.ending}", cry=turn_words(rules.turn).bust_cry, **facts)
    elif end.box:
        text = say("story-scores-in", box=box_label(end.box), **facts)
    elif rules.turn.has_points:
        text = say("story-scores", **facts)
    else:
        text = say("story-has", hand=turn_words(rules.turn).label(end.points), **facts)
    if end.ending == "score":
        working = turn_words(rules.turn).working(step.before.hand, event, end.points)
        text = str(Sentences(text, working))
    if end.ending == "perfect":
        text = str(Sentences(text, cheer(rules.name, name)))
    elif (
        rules.match.banks
        and (end.ending != "bust" or end.points)
        and not (end.stage and end.stage.rolloff)
    ):
        text = str(Sentences(text, say("story-score-now", score=step.after.scores[step.seat])))
    return Moment(MOODS.get(end.ending, "score"), text, *_flourish(end, rules))


def _flourish(end: TurnEnd, rules: Rules) -> tuple[Kind | None, str]:
    """The kind of moment that a turn's end is, and its cry."""
    match end.ending:
        case "bust":
            return "bust", turn_words(rules.turn).bust_cry
        case "wipeout" | "penalty" | "beaten":
            return "bust", say(f"story-cry-{end.ending}")
        case "perfect" if has(key := f"game-{rules.name}.cry"):
            return "perfect", say(key)
        case "perfect" | "outright":
            return "perfect", say(f"story-cry-{end.ending}")
        case "score" if not rules.turn.open_ended or end.points <= 0:
            return None, ""
    return "bank", say("story-cry-bank", points=end.points)


def _settling(settlement: Settlement, names: Sequence[str]) -> Moment:
    text = settled(settlement, names)
    if settlement.kind == "pot":
        return Moment("round", text, "pot", say("story-cry-pot", pot=settlement.pot))
    return Moment("round", text)


def settled(settlement: Settlement, names: Sequence[str]) -> str:
    who = Listed(names[seat] for seat in settlement.seats)
    text = say(f"story-settled-{settlement.kind}", names=who, pot=settlement.pot)
    if not (paying := [names[seat] for seat in settlement.paying]):
        return text
    paid = say("story-paid", names=Listed(paying), count=len(paying), pot=settlement.pot)
    return str(Sentences(text, paid))
