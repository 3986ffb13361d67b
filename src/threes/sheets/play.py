"""From a card to a record: every cell is played through the rules."""

from contextlib import suppress
from dataclasses import replace

from threes.catalogue import Message, Sentences
from threes.errors import IllegalMove, SettingError
from threes.escaping import quoted
from threes.games.base import Rules
from threes.games.comings import Join, Lead, Leave
from threes.games.events import Event, Score
from threes.games.outcome import Settlement
from threes.games.settings import name_key
from threes.record.model import Header, Record, Step
from threes.record.names import checked_names
from threes.sheets import labels
from threes.sheets.card import Card, Row
from threes.sheets.cell import Cell, SheetError
from threes.sheets.comings import first_rows, first_score, has_left, has_left_boxes, in_seat_order
from threes.sheets.totals import Sums, reading


def played(card: Card, game: type[Rules], settings: dict[str, object], told: str | None) -> Record:
    """A card is played under these settings. Its cells hold what is `told`, or what they show."""
    # Head starts are for those who start, who are not known yet.
    others = {name: value for name, value in settings.items() if name != "head-start"}
    for_all = _header(replace(card, head_start=None), len(card.names), game, others).rules
    firsts = first_rows(card, for_all)
    card, firsts = in_seat_order(card, firsts), sorted(firsts)
    header = _header(card, firsts.count(0), game, settings)
    rules = header.rules
    if card.is_result:
        return _result(card, header)
    for row in card.rows if rules.match.boxes else ():
        if row.has_figures and (not row.label.text or row.label.number is not None):
            fault = Message("sheet-needs-box", game=rules.title, box=rules.match.boxes[0])
            raise SheetError(fault, row.label)
    sums = [Sums(card, rules, seat, start) for seat, start in enumerate(rules.start().scores)]
    cells = reading(card, sums, rules, told)
    try:
        record = Scorer(card, header, cells or "turns", firsts).play()
    except SheetError as error:
        if cells or not _plays_as_totals(card, header, firsts):
            raise
        hint = Message("sheet-may-be-totals")
        raise SheetError(Sentences(error.fault, hint), error.cell, "cells") from None
    for seat in range(rules.seats, len(firsts)):
        sums.append(Sums(card, rules, seat, record.joined_with(seat)))
    for own, score in zip(sums, record.state.scores, strict=True):
        own.check(score, cells or "turns")
    return record


def _header(card: Card, starters: int, game: type[Rules], given: dict[str, object]) -> Header:
    names = _names(card)[:starters]
    try:
        rules = game.of(starters, _settings(card, starters, game, given), names)
    except SettingError as error:
        raise SheetError(error.args[0]) from None
    return Header(rules, names, (None,) * starters, real_dice=True, date=card.began)


def _result(card: Card, header: Header) -> Record:
    """A record holds turns, and none is made up. So a game's final scores must be its turns."""
    (row,), game = card.rows, header.rules.title
    if (named := labels.game_in(row.label.text)) and not isinstance(header.rules, named):
        raise SheetError(Message("sheet-other-game", named=named.title, game=game), row.label)
    if header.rules.values.get("rounds") != 1:
        raise SheetError(Message("sheet-needs-turns"), row.cells[0])
    try:
        record = Scorer(card, header, "turns", [0] * len(card.names)).play()
    except SheetError as error:
        if error.cell and error.cell.number is not None:
            fault = Sentences(error.fault, Message("sheet-one-round-only"))
            raise SheetError(fault, error.cell) from None
        raise
    keys = [name_key(name) for name in header.players]
    winners = [keys[seat] for seat in record.state.winners]
    if winners and name_key(row.winner.text) in set(keys) - set(winners):
        wrong = Message("sheet-wrong-winner", given=quoted(row.winner.text), game=game)
        raise SheetError(wrong, row.winner)
    if not record.state.finished:
        card.warnings.append(Message("sheet-tied", cell=row.cells[0].place))
    return record


def _names(card: Card) -> tuple[str, ...]:
    names: tuple[str, ...] = ()
    for cell in card.names[:100]:  # Enough for the rules to say that there are too many.
        try:
            names = checked_names([*names, cell.text])
        except SettingError as error:
            raise SheetError(error.args[0], cell) from None
    return names


def _settings(
    card: Card, starters: int, game: type[Rules], given: dict[str, object]
) -> dict[str, object]:
    """The settings are those that the sheet shows and the game has, unless others were given."""
    rounds = sum(not row.is_rolloff for row in card.rows)
    own: dict[str, object] = {"rounds": rounds, "lead": "same"}
    if card.head_start:
        starts, unit = card.head_start.cells[:starters], game.turn.unit
        own["head-start"] = [abs(cell.points(unit)) if cell.is_written else 0 for cell in starts]
    # Every sheet has rows, so they do not make a race into a game of rounds.
    usual = {*game.of().values, "head-start"}.intersection(game.settings())
    settings = {name: value for name, value in own.items() if name in usual} | given
    if str(settings.get("rounds")) == "1" and "lead" in settings:
        game.setting("lead").read(settings.pop("lead"))  # There is no next round to lead.
    return settings


def _plays_as_totals(card: Card, header: Header, firsts: list[int]) -> bool:
    with suppress(SheetError):
        return bool(Scorer(replace(card, warnings=[]), header, "totals", firsts).play())
    return False


class Scorer:
    """A scorer enters a card's cells in the order that the rules ask for them."""

    def __init__(self, card: Card, header: Header, cells: str, firsts: list[int]) -> None:
        """`firsts` has, by seat, the row in which each player joins, or 0."""
        self.firsts = firsts
        self.card, self.cells, self.record = card, cells, Record(header)
        self.rules, self.names = header.rules, _names(card)
        self.warned = False  # One unlikely turn is enough to send a reader back to the sheet.

    def play(self) -> Record:
        if self.rules.match.boxes:
            self._fill_boxes()
        else:
            for index, row in enumerate(self.card.rows):
                self._play_round(index, row)
        return self.record

    def _play_round(self, index: int, row: Row) -> None:
        waiting = {seat: cell for seat, cell in enumerate(row.cells) if cell.is_turn}
        for seat in waiting:
            if 0 < index == self.firsts[seat]:
                self._join(seat, row)
        rolloff = self._check_rolloff(index, row) if waiting else False
        while not self.record.state.finished:
            if (seat := self.record.state.seat) in waiting:
                step = self._enter(waiting.pop(seat), row, running=not rolloff)
                if (due := self.record.turns[-1].row) < index:
                    raise self._gap(self.card.rows[due].cells[seat], seat)
                settlement = step.end and step.end.settlement
            elif has_left(self.card, seat, index):
                settlement = self._leave(seat, row.cells[seat], more_turns=bool(waiting))
            else:
                break
            if settlement:
                break
        for seat, cell in waiting.items():
            if not self._is_filler(cell, seat):
                raise self._out_of_turn(index, seat)

    def _join(self, seat: int, row: Row) -> None:
        due, name = self.record.state.seat, self.names[seat]
        try:
            self.record = self.record.with_coming(Join(self._first_points(seat)), name)
            if self.record.state.seat != due:  # The row is played from its beginning.
                self.record = self.record.with_coming(Lead(due))
        except (IllegalMove, SettingError) as error:
            fault = Sentences(Message("sheet-starts-late", name=name), error.args[0])
            raise SheetError(fault, row.cells[seat]) from None
        state = self.record.state
        key = "sheet-joins" if self.rules.match.chips_of(state.standing) else "sheet-joins-with"
        told = Message(key, name=name, cell=row.cells[seat].place, points=state.scores[seat])
        self.card.warnings.append(told)

    def _first_points(self, seat: int) -> int | None:
        """A joiner has the usual score or stack, unless the sheet shows another."""
        if cell := first_score(self.card, seat):
            return cell.points(self.rules.turn.unit)
        sums = Sums(self.card, self.rules, seat, start=0)
        for_chips = self.rules.match.chips_of(self.record.state.standing)
        return 0 if sums.total == sums.added and self.cells == "turns" and not for_chips else None

    def _leave(self, seat: int, cell: Cell, more_turns: bool) -> Settlement | None:
        """A leaving may settle the round. It cannot have ended a game that went on."""
        name = self.names[seat]
        try:
            self.record = self.record.with_coming(Leave(seat))
        except IllegalMove as error:
            raise SheetError(error.args[0], cell) from None
        if self.record.state.finished and (more_turns or not cell.says_left):
            raise self._gap(cell, seat, Message("sheet-leaving-ends-game", name=name))
        if not cell.says_left:
            self.card.warnings.append(Message("sheet-leaves", name=name, cell=cell.place))
        return self.record.interludes[-1].settlement

    def _check_rolloff(self, index: int, row: Row) -> bool:
        """Whether a roll-off is due. A round of the game must never be taken for one."""
        state = self.record.state
        stage = self.rules.match.stage(state.standing)
        due = stage is not None and stage.rolloff and not state.finished
        rounds = sum(not earlier.is_rolloff for earlier in self.card.rows[:index]) if due else 0
        if due and not row.is_rolloff and rounds < int(str(self.rules.values["rounds"])):
            raise SheetError(Message("sheet-rolloff-due"), row.label)
        if row.is_rolloff and not due and any(cell.number is not None for cell in row.cells):
            raise SheetError(Message("sheet-no-tie"), row.label)
        return due

    def _is_filler(self, cell: Cell, seat: int) -> bool:
        """What people write for a player who had no turn."""
        unchanged = self.cells == "totals" and cell.number == self.record.state.scores[seat]
        return cell.is_nothing or unchanged or (cell.number == 0 and self.rules.match.sign > 0)

    def _out_of_turn(self, index: int, seat: int) -> SheetError:
        state, cell = self.record.state, self.card.rows[index].cells[seat]
        if state.finished:
            why = self.rules.match.why_over(state.standing)
            return SheetError(Sentences(Message("sheet-game-over"), why), cell)
        last = max((turn.row for turn in self.record.turns if turn.seat == state.seat), default=-1)
        if last >= index or seat in self.rules.match.out(state.standing):
            return SheetError(Message("sheet-no-turn", name=self.names[seat]), cell)
        column = [row.cells[state.seat] for row in self.card.rows[last + 1 :]]
        stops = last >= 0 and not any(cell.is_turn for cell in column)
        return self._gap(column[0], state.seat, self._if_left(state.seat) if stops else None)

    def _if_left(self, seat: int) -> Message:
        return Message("sheet-write-left", name=self.names[seat])

    def _gap(self, cell: Cell, seat: int, more: Message | None = None) -> SheetError:
        advice = self.rules.match.sign > 0 and Message("sheet-write-zero")
        fault = Message("sheet-gap", name=self.names[seat])
        return SheetError(Sentences(fault, advice, more), cell)

    def _fill_boxes(self) -> None:
        """A card does not say in what order they were filled, so it is taken from the top."""
        boxes = [row for row in self.card.rows if row.has_figures or row.box]
        columns = [[row.cells[seat] for row in boxes] for seat in range(self.rules.seats)]
        to_fill = [
            [row for row in boxes if row.cells[seat].is_turn] for seat in range(len(columns))
        ]
        turns = list(map(len, to_fill))
        while True:
            seat = self.record.state.seat
            empty = [cell for cell in columns[seat] if not cell.is_turn]
            if to_fill[seat]:
                row = to_fill[seat].pop(0)
                self._enter(row.cells[seat], row, box=row.box or labels.as_box(row.label))
            elif not self.record.state.finished and has_left_boxes(columns[seat], max(turns)):
                mark = next((cell for cell in empty if cell.says_left), empty[0])
                self._leave(seat, mark, more_turns=any(to_fill))
            else:
                break
        if ahead := [name for name, rows in zip(self.names, to_fill, strict=True) if rows]:
            fault = Message("sheet-box-out-of-turn", name=ahead[0], due=self.names[seat])
            cell = next(iter(empty), self.card.names[seat])
            raise SheetError(Sentences(fault, self._if_left(seat)), cell)

    def _enter(self, cell: Cell, row: Row, running: bool = True, box: str | None = None) -> Step:
        state, turn = self.record.state, self.rules.turn
        running = running and self.cells == "totals"
        if not cell.is_nothing:
            figure = cell.points(turn.unit)
        elif self.rules.match.sign > 0:
            figure, running = 0, False
        else:  # It would be the best score there is.
            fault = Message("sheet-not-a-score-in", given=quoted(cell.text), game=self.rules.title)
            raise SheetError(fault, cell)
        points = figure - state.score if running else figure
        if running and figure == 0 and self._zero_is_nothing():
            points = 0
        try:
            if self.rules.values.get("three-farkles") and (figure if running else points):
                points = self._before_penalty(points, running)
            step = self.record.append(self._event(points, box))
        except IllegalMove as error:
            filled = [t.end.box for t in self.record.turns if t.end and t.seat == state.seat]
            if box and (box in filled or box not in self.rules.match.boxes):
                raise SheetError(error.args[0], row.label) from None
            name = self.names[state.seat]
            change = running and Message("sheet-goes-from", name=name, was=state.score, now=figure)
            raise SheetError(Sentences(change, error), cell) from None
        if points > 0 and not self.warned and (why := turn.why_unlikely(points)):
            self.warned = True
            self.card.warnings.append(Message("sheet-unlikely", cell=cell.place, why=why))
        return step

    def _before_penalty(self, points: int, running: bool) -> int:
        """A cell may show what a third farkle costs, but the turn itself is a 0."""
        cost = -(end.points if (end := self.record.state.step(Score(0))[1]) else 0)
        in_full = cost and not running and -points == self.rules.values["three-farkles"]
        if points > 0:
            return points
        if -points == cost or in_full:
            return 0
        raise IllegalMove(Message("sheet-third-farkle", cost=cost))

    def _zero_is_nothing(self) -> bool:
        """Among running totals it is, unless the score can fall so far and the total agrees."""
        state, total = self.record.state, self.card.total
        try:
            state.step(self._event(-state.score, None))
        except IllegalMove:
            return self.rules.match.sign > 0
        return total is not None and total.cells[state.seat].number == state.score

    def _event(self, points: int, box: str | None) -> Event:
        """Only dice can lose a whole score."""
        turn, state = self.rules.turn, self.record.state
        if turn.wipes_out and 0 > points == -state.score and state.dice_to_roll:
            for dice, _ in turn.throws(state.hand):
                if (end := state.step(dice)[1]) and end.ending == "wipeout":
                    return dice
        return Score(points, box)
