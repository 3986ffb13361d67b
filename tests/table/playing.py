"""Tables with real dice, and turns to enter at them."""

from tests.support import random_event
from threes.games import GAMES
from threes.table.seating import seated
from threes.table.table import Table

THREE, FOUR = ["Ann", "Bob", "Cat"], ["Ann", "Bob", "Cat", "Dan"]


def real(game, *entries, players=("Ann", "Bob"), **rules):
    table = Table.new(GAMES[game], seated(players, GAMES[game]), rules, real_dice=True)
    for entry in entries:
        table.enter(f"score {entry}" if isinstance(entry, int) else entry)
    return table


def any_turn(state, luck):
    events, end = [], None
    while not end:
        events.append(random_event(state, luck))
        state, end = state.step(events[-1])
    return " / ".join(map(str, events))
