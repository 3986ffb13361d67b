"""From a card to a record: every cell is played through the rules."""

from contextlib import suppress

from threes.catalogue import Message, Sentences
from threes.errors import IllegalMove, SettingError
from threes.escaping import quoted
from threes.games.base import Rules
from threes.games.events import Event, Score
from threes.games.settings import name_key
from threes.record.model import Header, Record, Step
from threes.record.names import checked_names
from threes.sheets import labels
from threes.sheets.card import Card, Row
from threes.sheets.cell import Cell, SheetError
from threes.sheets.totals import Sums, reading


def played(card: Card, game: type[Rules], settings: dict[str, object], told: str | None) -> Record:
    """A card is played under these settings. Its cells hold what is `told`, or what they show."""
    names = _names(card)
    try:
        rules = game.of(len(names), _settings(card, game, settings), names)
    except SettingError as error:
        raise SheetError(error.args[0]) from None
    header = Header(rules, names, (None,) * len(names), real_dice=True, date=card.began)
    if card.is_result:
        return _result(card, header)
    for row in card.rows if rules.match.boxes else ():
        if row.has_figures and (not row.label.text or row.label.number is not None):
            fault = Message("sheet-needs-box", game=rules.title, box=rules.match.boxes[0])
            raise SheetError(fault, row.label)
    sums = [Sums(card, rules, seat) for seat in range(rules.seats)]
    cells = reading(card, sums, rules, told)
    try:
        record = Scorer(card, header, cells or "turns").play()
    except SheetError as error:
        if cells or not _plays_as_totals(card, header):
            raise
        hint = Message("sheet-may-be-totals")
        raise SheetError(Sentences(error.fault, hint), error.cell, "cells") from None
    for own, score in zip(sums, record.state.scores, strict=True):
        own.check(score, cells or "turns")
    return record


def _result(card: Card, header: Header) -> Record:
    """A record holds turns, and none is made up. So a game's final scores must be its turns."""
    (row,), game = card.rows, header.rules.title
    if (named := labels.game_in(row.label.text)) and not isinstance(header.rules, named):
        raise SheetError(Message("sheet-other-game", named=named.title, game=game), row.label)
    if header.rules.values.get("rounds") != 1:
        raise SheetError(Message("sheet-needs-turns"), row.cells[0])
    try:
        record = Scorer(card, header, "turns").play()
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


def _settings(card: Card, game: type[Rules], given: dict[str, object]) -> dict[str, object]:
    """The settings are those that the sheet shows and the game has, unless others were given."""
    rounds = sum(not row.is_rolloff for row in card.rows)
    own: dict[str, object] = {"rounds": rounds, "lead": "same"}
    if card.head_start:
        starts, unit = card.head_start.cells, game.turn.unit
        own["head-start"] = [abs(cell.points(unit)) if cell.is_written else 0 for cell in starts]
    settings = {name: value for name, value in own.items() if name in game.settings()} | given
    if str(settings.get("rounds")) == "1" and "lead" in settings:
        game.setting("lead").read(settings.pop("lead"))  # There is no next round to lead.
    return settings


def _plays_as_totals(card: Card, header: Header) -> bool:
    with suppress(SheetError):
        return bool(Scorer(card, header, "totals").play())
    return False


class Scorer:
    """A scorer enters a card's cells in the order that the rules ask for them."""

    def __init__(self, card: Card, header: Header, cells: str) -> None:
        self.card, self.cells, self.record = card, cells, Record(header)
        self.rules, self.names = header.rules, header.players
        self.warned = False  # One unlikely turn is enough to send a reader back to the sheet.

    def play(self) -> Record:
        if self.rules.match.boxes:
            self._fill_boxes()
        else:
            for index, row in enumerate(self.card.rows):
                self._play_round(index, row)
        return self.record

    def _play_round(self, index: int, row: Row) -> None:
        record = self.record
        waiting = {seat: cell for seat, cell in enumerate(row.cells) if cell.text}
        rolloff = self._check_rolloff(index, row) if waiting else False
        while not record.state.finished and (seat := record.state.seat) in waiting:
            step = self._enter(waiting.pop(seat), row, running=not rolloff)
            if record.turns[-1].row < index:
                raise self._gap(self.card.rows[record.turns[-1].row].cells[seat], seat)
            if step.end and step.end.settlement:
                break
        for seat, cell in waiting.items():
            if not self._is_filler(cell, seat):
                raise self._out_of_turn(index, seat)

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
        return self._gap(self.card.rows[last + 1].cells[state.seat], state.seat)

    def _gap(self, cell: Cell, seat: int) -> SheetError:
        advice = self.rules.match.sign > 0 and Message("sheet-write-zero")
        return SheetError(Sentences(Message("sheet-gap", name=self.names[seat]), advice), cell)

    def _fill_boxes(self) -> None:
        """A card does not say in what order they were filled, so it is taken from the top."""
        boxes = [row for row in self.card.rows if row.has_figures or row.box]
        left = [[row for row in boxes if row.cells[seat].text] for seat in range(self.rules.seats)]
        while filled := left[seat := self.record.state.seat]:
            row = filled.pop(0)
            self._enter(row.cells[seat], row, box=row.box or labels.as_box(row.label))
        if ahead := [name for name, filled in zip(self.names, left, strict=True) if filled]:
            empty = (row.cells[seat] for row in boxes if not row.cells[seat].text)
            fault = Message("sheet-box-out-of-turn", name=ahead[0], due=self.names[seat])
            raise SheetError(fault, next(empty, self.card.names[seat]))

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
