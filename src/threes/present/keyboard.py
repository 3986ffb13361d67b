"""The buttons and questions for a player at a keyboard, who chooses one key at a time."""

from dataclasses import replace
from typing import Any

from threes.catalogue import Listed, Message, say
from threes.errors import IllegalMove
from threes.escaping import narrowed, quoted
from threes.games.events import Box, Keep
from threes.games.settings import whole_number
from threes.present.felt import Button
from threes.present.turns.drawing import Drawing
from threes.table.change import Checked

# What a button does in place of a move. The front end has an action of each name.
PICK_ALL, NEXT_BOX, ASK_RESULT = "pick_all", "next_box", "ask_result"


def wants_faces(drawing: Drawing[Any]) -> bool:
    """Whether a key is the face of a real die."""
    return drawing.real_dice and drawing.state.dice_to_roll > 0


def buttons(drawing: Drawing[Any], pick: Keep, box: str | None) -> list[Button]:
    """The large buttons, while these dice are picked and this box is pointed at.

    One that is not enabled still has its move, so that the rules can say what is wrong with it.
    """
    legal, offered = pick in drawing.keeps, []
    for button in drawing.choice(pick if legal else None).buttons:
        if button.enabled or (button.move and not wants_faces(drawing)):
            offered.append(button)
        elif drawing.keeps and not legal and not wants_faces(drawing):
            # A move that has a button of its own, as the free roll has, is not made by accident.
            offered.append(button if pick in drawing.moves else replace(button, move=pick))
    if drawing.state.offers:
        choose = Button("box", say("felt-choose-a-box"), ("enter", "b"), NEXT_BOX, enabled=False)
        offered.append(drawing.box_button(Box(box)) if box else choose)
    if quick := drawing.quick_pick():
        offered.append(replace(quick, move=quick.move or PICK_ALL))
    if drawing.score_enabled:
        offered.append(Button("other", say("play-only-result"), ("t",), ASK_RESULT))
    return offered


def boxes(drawing: Drawing[Any]) -> dict[str, int | None]:
    """The scorecard's rows that can be chosen now, with their points where those are known."""
    if drawing.end:
        return {}
    if wants_faces(drawing) and not drawing.state.turn_begun:
        return dict.fromkeys(drawing.open_boxes)
    return dict(drawing.state.offers)


def typed_score(typed: str) -> int:
    if (points := whole_number(narrowed(typed).strip())) is None:
        raise IllegalMove(Message("play-not-a-score", given=quoted(typed.strip())))
    return points


def joining_points(typed: str) -> int | None:
    """With nothing typed, a new player has the usual score or stack."""
    return typed_score(typed) if typed.strip() else None


def who_would_win(ending: Checked) -> str:
    """What is said before a game is ended early."""
    assert ending.record
    names, winners = ending.record.header.players, ending.record.state.winners
    key = "players-would-win" if names[1:] else "players-would-stop"
    return say(key, names=Listed(names[seat] for seat in winners), count=len(winners))
