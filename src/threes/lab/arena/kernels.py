"""The games between turns, compiled. A turn itself is one draw from its distribution.

Each kernel plays a batch of games as far as it can. A bot that is blind to its opponents draws
from a table. At the turn of any other, the game waits: the caller asks the bot about all the
waiting games at once, puts the results in `answers`, and calls the kernel again.

Game number n seats bot (seat + n) % seats, and draws from its own stream of random numbers, so
its result does not depend on which batch or thread plays it.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from threes.solver.compiled import Floats, Ints, compiled

WHOLE = 27_720  # A win, in parts that any number of up to 12 winners can share evenly.
FRESH, WAITING, OVER = 0, 1, 2
ENDLESS_TURN = -1  # An answer: the bot's turn would never end.
STEP = np.uint64(0x9E3779B97F4A7C15)


class Tables(NamedTuple):
    """Walker's alias tables, which draw in constant time. Their rows come bot by bot."""

    is_blind: NDArray[np.bool_]
    rows: int  # For each bot.
    limit: NDArray[np.uint32]  # By row and cell: the draws below which the cell's own is taken.
    outcome: NDArray[np.int16]  # By row and cell: its own outcome, and its alias.


class Batch(NamedTuple):
    first: int  # The number of its first game.
    max_turns: int
    status: NDArray[np.int8]
    streams: NDArray[np.uint64]
    answers: NDArray[np.int32]
    turns: NDArray[np.int32]
    seat: NDArray[np.int32]
    scores: NDArray[np.int32]  # By game and seat.
    # Tallies of the games that have ended.
    wins: NDArray[np.int64]  # By bot.
    points: NDArray[np.int64]  # By bot.
    counts: NDArray[np.int64]  # Finished games, and the turns in them.


class Rounds(NamedTuple):
    """The rest of a batch's state in a keep game, by game, and its rules."""

    rounds: int
    sign: int
    carry: bool
    round: NDArray[np.int32]
    rolloff: NDArray[np.bool_]
    players: NDArray[np.int32]  # In this round or roll-off.
    played: NDArray[np.int32]
    pot: NDArray[np.int32]
    order: NDArray[np.int32]
    results: NDArray[np.int32]
    chips: NDArray[np.int32]  # No columns without chips.


@compiled
def mixed(stream: np.uint64) -> np.uint64:
    """SplitMix64's output function."""
    bits = (stream ^ (stream >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.uint64(bits ^ (bits >> np.uint64(31)))


@compiled
def new_streams(key: np.uint64, first: int, games: int) -> NDArray[np.uint64]:
    streams = np.empty(games, np.uint64)
    for game in range(games):
        streams[game] = mixed(key + np.uint64(first + game) * STEP)
    return streams


@compiled
def draw_from(at_most: Floats, rows: Ints, streams: Ints) -> Ints:
    """An outcome for each stream, from its row of cumulative chances."""
    outcomes = np.zeros(len(rows), np.int64)
    for index, row in enumerate(rows):
        draw = (mixed(streams[index]) >> np.uint64(11)) / 2.0**53 * at_most[row, -1]
        while at_most[row, outcomes[index]] <= draw < at_most[row, -1]:
            outcomes[index] += 1
    return outcomes


@compiled
def fill_aliases(
    chances: Floats, outcomes: Ints, limit: NDArray[np.uint32], outcome: NDArray[np.int16]
) -> None:
    """Vose's method, for each row: top up every light cell from a heavy one."""
    cells = chances.shape[1]
    for row in range(len(chances)):
        weight = chances[row] * (cells / chances[row].sum())
        light = [cell for cell in range(cells) if weight[cell] < 1]
        heavy = [cell for cell in range(cells) if weight[cell] >= 1]
        for cell in range(cells):
            limit[row, cell] = 0
            outcome[row, cell, 0] = outcome[row, cell, 1] = outcomes[row, cell]
        while len(light) and len(heavy):
            cell, donor = light.pop(), heavy[-1]
            limit[row, cell] = max(0.0, weight[cell]) * 2.0**32
            outcome[row, cell, 1] = outcomes[row, donor]
            weight[donor] -= 1 - weight[cell]
            if weight[donor] < 1:
                light.append(heavy.pop())


@compiled
def _draw(
    limit: NDArray[np.uint32], outcome: NDArray[np.int16], row: int, stream: np.uint64
) -> int:
    bits, half, line = mixed(stream), np.uint64(32), np.uint64(row)
    cell = ((bits >> half) * np.uint64(limit.shape[1])) >> half
    aliased = np.uint64((bits & np.uint64(0xFFFFFFFF)) >= limit[line, cell])
    return int(outcome[line, cell, aliased])


@compiled
def play_races(batch: Batch, tables: Tables, target: int) -> None:
    """A turn's outcome is the score that it leaves."""
    is_blind, rows, limit, outcome = tables
    scores, seats = batch.scores, len(is_blind)
    for game in range(len(scores)):
        if batch.status[game] == OVER:
            continue
        stream, turns, seat = batch.streams[game], int(batch.turns[game]), int(batch.seat[game])
        bot = (seat + batch.first + game) % seats
        answered, status = batch.status[game] == WAITING, OVER
        while turns < batch.max_turns:
            if answered:
                score, answered = int(batch.answers[game]), False
                if score == ENDLESS_TURN:
                    break
            else:
                stream += STEP
                if not is_blind[np.uint64(bot)]:
                    status = WAITING
                    break
                score = _draw(limit, outcome, bot * rows + scores[game, np.uint64(seat)], stream)
            scores[game, np.uint64(seat)] = score
            turns += 1
            if score == target:
                batch.wins[bot] += WHOLE
                batch.counts[0] += 1
                batch.counts[1] += turns
                break
            seat = seat + 1 if seat + 1 < seats else 0
            bot = bot + 1 if bot + 1 < seats else 0
        batch.status[game], batch.streams[game] = status, stream
        batch.turns[game], batch.seat[game] = turns, seat


@compiled
def play_rounds(batch: Batch, tables: Tables, state: Rounds) -> None:
    """A turn's outcome is its score."""
    is_blind, _, limit, outcome = tables
    seats = len(is_blind)
    for game in range(len(batch.scores)):
        if batch.status[game] == FRESH:
            _next_round(state, game, False)
        answered = batch.status[game] == WAITING
        while batch.status[game] != OVER:
            batch.seat[game] = seat = state.order[game, state.played[game]]
            bot = (seat + batch.first + game) % seats
            if answered:
                points, answered = int(batch.answers[game]), False
            else:
                batch.streams[game] += STEP
                if not is_blind[bot]:
                    batch.status[game] = WAITING
                    break
                points = _draw(limit, outcome, bot, batch.streams[game])
            batch.scores[game, seat] += 0 if state.rolloff[game] else points
            state.results[game, state.played[game]] = points
            state.played[game] += 1
            batch.turns[game] += 1
            if state.played[game] == state.players[game]:
                _settle(batch, state, game)
            if batch.turns[game] >= batch.max_turns:
                batch.status[game] = OVER


@compiled
def _settle(batch: Batch, state: Rounds, game: int) -> None:
    chips, order, marks = state.chips[game], state.order[game], state.results[game]
    players, last_round = state.players[game], state.round[game] == state.rounds
    if len(chips) == 0 and not state.rolloff[game]:
        if not last_round:
            return _next_round(state, game, False)
        for place in range(players):
            marks[place] = batch.scores[game, order[place]]
    best = marks[:players].max() if state.sign > 0 else marks[:players].min()
    tied = 0
    for place in range(players):
        tied += marks[place] == best
    if tied > 1 and state.carry and not last_round:
        return _next_round(state, game, True)
    tied = 0
    for place in range(players):
        if marks[place] == best:
            order[tied] = order[place]
            tied += 1
    if tied > 1:
        state.players[game], state.played[game], state.rolloff[game] = tied, 0, True
    elif len(chips) == 0:
        marks[:] = 0
        marks[order[0]] = 1
        _finish(batch, game, marks)
    else:
        chips[order[0]] += state.pot[game]
        state.pot[game] = 0
        if last_round or chips.max() == chips.sum():
            _finish(batch, game, chips)
        else:
            _next_round(state, game, False)
    return None


@compiled
def _next_round(state: Rounds, game: int, carried: bool) -> None:
    seats, with_chips = state.order.shape[1], state.chips.shape[1] > 0
    still_in = 0  # A bit for each seat that plays on in a carried pot.
    for place in range(state.players[game] if carried else 0):
        still_in |= 1 << state.order[game, place]
    players = 0
    for step in range(seats):
        seat = (state.round[game] + step) % seats
        antes = with_chips and state.chips[game, seat] > 0
        if antes:
            state.chips[game, seat] -= 1
            state.pot[game] += 1
        if antes or not with_chips or still_in >> seat & 1:
            state.order[game, players] = seat
            players += 1
    state.players[game], state.played[game], state.rolloff[game] = players, 0, False
    state.round[game] += 1


@compiled
def play_boxes(batch: Batch, tables: Tables, open_sets: Ints, bits: Ints, points: Ints) -> None:
    """A turn's outcome is an index into `bits` and `points`."""
    is_blind, rows, limit, outcome = tables
    seats = len(is_blind)
    for game in range(len(batch.scores)):
        answered = batch.status[game] == WAITING
        while batch.status[game] != OVER:
            batch.seat[game] = seat = batch.turns[game] % seats
            bot = (seat + batch.first + game) % seats
            if answered:
                ending, answered = int(batch.answers[game]), False
            else:
                batch.streams[game] += STEP
                if not is_blind[bot]:
                    batch.status[game] = WAITING
                    break
                row = bot * rows + open_sets[game, seat]
                ending = _draw(limit, outcome, row, batch.streams[game])
            open_sets[game, seat] ^= bits[ending]
            batch.scores[game, seat] += points[ending]
            batch.turns[game] += 1
            if open_sets[game, seats - 1] == 0:
                _finish(batch, game, batch.scores[game])


@compiled
def _finish(batch: Batch, game: int, standing: NDArray[np.int32]) -> None:
    """End a game. The seats that stand highest share the win."""
    seats, top, winners = len(standing), standing.max(), 0
    for mark in standing:
        winners += mark == top
    for seat in range(seats):
        bot = (seat + batch.first + game) % seats
        batch.wins[bot] += (standing[seat] == top) * WHOLE // winners
        batch.points[bot] += batch.scores[game, seat]
    batch.counts[0] += 1
    batch.counts[1] += batch.turns[game]
    batch.status[game] = OVER
