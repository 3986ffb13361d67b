"""A scene as text, for line mode, commands and puzzles, which have no felt to draw on."""

from collections.abc import Sequence

from threes.catalogue import Listed, Sentences, say
from threes.games.outcome import Settlement
from threes.present.labels import box_label
from threes.present.report import Part
from threes.present.scene import PlayerRow, Scene
from threes.present.scorecard import Cell
from threes.record.words import write_turn


def card_table(scene: Scene) -> list[list[str]]:
    """The scorecard, under the players' names. With chips, its last column tells each pot."""
    names = scene.record.header.players
    rows = [["", *names]]
    rows += [[row.label, *(str(cell or "") for cell in row.cells)] for row in scene.card]
    if scene.foot:
        rows.append([scene.foot, *map(_mark, scene.standings)])
    if scene.shows != "chips":
        return rows
    pots = [say("label-pot"), *(_pot(row.settlement, names) for row in scene.card), ""]
    return [[*row, pot] for row, pot in zip(rows, pots, strict=True)]


def replayed(scene: Scene) -> list[Part]:
    """The scorecard, and then who won or where the game stopped."""
    state, card = scene.state, Part(rows=card_table(scene))
    if state.finished:
        return [card, Part(lines=[scene.situation])]
    name = scene.record.header.players[state.seat]
    lines = [str(Sentences(say("line-to-move", name=name), scene.situation))]
    if state.turn_begun:
        so_far = write_turn(scene.record.turns[-1].events, state.rules.turn.dice)
        lines.insert(0, say("line-turn-unfinished", name=name, words=so_far))
    return [card, Part(lines=lines)]


def standings(scene: Scene) -> str:
    """As in "Scores: Ann 12, Bob 7." It is empty while nobody has a hand to show."""
    scored = [each for each in scene.standings if each.text]
    marks = (say("label-for-player", name=each.name, value=_mark(each)) for each in scored)
    listed = Listed(marks, "plain")
    return say("line-standings", measure=scene.measure, standings=listed) if scored else ""


def turn_heading(scene: Scene) -> str:
    whose = say("line-turn", name=scene.record.header.players[scene.state.seat])
    return str(Sentences(whose, scene.situation, standings(scene)))


def open_boxes(scene: Scene) -> str:
    """What the dice would score in each box. It is empty if there is none to fill now."""
    if not (offers := scene.state.offers):
        return ""
    boxes = (say("line-open-box", box=box_label(box), points=n) for box, n in offers.items())
    bonus = scene.standings[scene.state.seat].bonus
    towards = bonus and say("line-towards-bonus", made=bonus.made, needed=bonus.needed)
    return str(Sentences(say("line-open-boxes", boxes=Listed(boxes, "plain")), towards))


def _mark(standing: PlayerRow) -> str:
    if standing.left:
        return str(Cell(standing.text, say("label-cell-left")))
    return say("label-out") if standing.out else standing.text


def _pot(settlement: Settlement | None, names: Sequence[str]) -> str:
    if settlement is None:
        return ""
    if settlement.paying:
        paying = Listed(names[seat] for seat in settlement.paying)
        return say("label-pot.paid", pot=settlement.pot, names=paying)
    return say(f"label-pot.{settlement.kind}", pot=settlement.pot, name=names[settlement.seats[0]])
