"""A practice game goes on against bots from a position in another game, and counts for nothing."""

from threes.bots.kinds import DEFAULT_KIND
from threes.catalogue import Message
from threes.errors import IllegalMove
from threes.record.model import Comments, Header, Marks, Record
from threes.table.seating import bot_name


def practice(record: Record, event: int, seat: int) -> Record:
    """The game as it stood before an event, with fresh dice to come.

    The person keeps this seat or, if it was not playing then, takes the one to move.
    """
    game = record.cut(max(0, min(event, record.length)))
    if game.length != event or game.state.finished:
        raise IllegalMove(Message("walk-no-such-move"))
    if seat not in game.state.rules.match.playing(game.state.standing):
        seat = game.state.seat
    names, kinds = list(game.header.players), list(game.header.bots)
    for other in range(len(names)):
        if other != seat and not kinds[other]:
            names[other], kinds[other] = bot_name(DEFAULT_KIND, names), DEFAULT_KIND
    kinds[seat] = None
    game.header = Header(game.header.rules, tuple(names), tuple(kinds), practice=event + 1)
    game.notes, game.marks = Comments(), Marks()
    return game
