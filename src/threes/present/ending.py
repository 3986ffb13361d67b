"""The end of a game: who won, by how much, and where everyone came."""

from dataclasses import dataclass

from threes.catalogue import Listed, say
from threes.present.story import result
from threes.present.turns import turn_words
from threes.record.model import Record


@dataclass(frozen=True, slots=True)
class Place:
    seat: int
    rank: int | None  # From 1, and shared by equals. None for a player who left or had no turn.
    text: str  # As in "40 points", "7 chips" or a hand.


@dataclass(frozen=True, slots=True)
class Finish:
    headline: str  # Who won, and why.
    margin: str  # By how much. Empty where there is nothing to measure.
    places: list[Place]  # The winners first.


def ending(record: Record) -> Finish:
    """How a finished game came out."""
    state, merits = record.state, _merits(record)

    def strength(seat: int) -> tuple[bool, bool, int]:
        return seat in state.winners, not _was_beaten(record, seat), merits[seat]

    places = []
    for seat in sorted(merits, key=strength, reverse=True):
        ahead = sum(strength(other) > strength(seat) for other in merits)
        places.append(Place(seat, ahead + 1, _haul(record, seat)))
    for seat in range(state.rules.seats):
        if seat not in merits:
            why = "ending-left" if seat in state.standing.left else "ending-no-turn"
            places.append(Place(seat, None, say(why)))
    return Finish(result(state, record.header.players), _margin(record, places), places)


def _merits(record: Record) -> dict[int, int]:
    """Each seat that has a place has this much of what decides the game. More is better."""
    state, match = record.state, record.state.rules.match
    merits = match.chips_of(state.standing) or [match.sign * score for score in state.scores]
    seats = match.playing(state.standing)
    if _won_outright(record):  # Those still to play have 0, which would look like a score.
        seats = [seat for seat in seats if any(turn.seat == seat for turn in record.turns)]
    return {seat: merits[seat] for seat in seats}


def _measure(record: Record) -> str:
    """What decides the game, as the catalogue's sentences select it."""
    rules = record.state.rules
    if rules.match.chips_of(record.state.standing):
        return "chips"
    if not rules.turn.has_points:
        return "hand"
    return "lowest" if rules.match.sign < 0 else "highest"


def _won_outright(record: Record) -> bool:
    last = record.turns[-1].end if record.turns else None
    return last is not None and last.ending == "outright" and _measure(record) != "chips"


def _was_beaten(record: Record, seat: int) -> bool:
    """Whether a seat's score is that of a turn cut short, and so not one to compare."""
    if _measure(record) == "chips" or record.state.standing.ended_early:
        return False
    first = next((turn.end for turn in record.turns if turn.seat == seat), None)
    return first is not None and first.ending == "beaten"


def _haul(record: Record, seat: int) -> str:
    state, measure = record.state, _measure(record)
    if measure == "chips":
        return say("ending-chips", count=state.rules.match.chips_of(state.standing)[seat])
    if measure == "hand" and state.standing.ended_early:
        return ""  # Their one round was not finished, so no hand counts.
    if measure == "hand":
        return turn_words(state.rules.turn).on_card(state.scores[seat])[0]
    key = "ending-beaten" if _was_beaten(record, seat) else "ending-points"
    return say(key, count=state.scores[seat])


def _margin(record: Record, places: list[Place]) -> str:
    state, names, merits = record.state, record.header.players, _merits(record)
    winner, measure = state.winners[0], _measure(record)
    rivals = [place for place in places if place.rank and place.seat not in state.winners]
    if not rivals or _won_outright(record):
        return ""
    closest = rivals[0]
    gap = merits[winner] - merits[closest.seat]
    seconds = Listed(names[place.seat] for place in rivals if place.rank == closest.rank)
    if _was_beaten(record, closest.seat):
        return ""
    if not gap:  # The headline says what broke the tie.
        return say("ending-level", name=names[winner], names=seconds)
    return "" if measure == "hand" else say(f"ending-margin-{measure}", gap=gap, names=seconds)
