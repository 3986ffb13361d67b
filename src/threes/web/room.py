"""An open table. A message is checked, applied, saved and told without a pause, so none overlap."""

import asyncio
import time
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass

from threes.record.model import Step
from threes.record.words import read_move
from threes.table.table import Table
from threes.web import thinking
from threes.web.arrangement import Arrangement
from threes.web.chores import Chore
from threes.web.company import Client, Company
from threes.web.limits import Limits
from threes.web.messages import Arranging, AskHint, Claim, Correct, Hand, Play, Undo
from threes.web.refusal import Refusal, Refused
from threes.web.rights import Rights
from threes.web.stored import StoredTable
from threes.web.views.card import Cell, cells_after
from threes.web.views.coach import ReviewView, hint_view, outlook_view, review_view, verdict_view
from threes.web.views.game import game_view
from threes.web.views.table import table_view

ESTIMATE_SECONDS = 15  # How long an approximate review is kept: an exact solve may be on its way.


@dataclass(frozen=True)
class _KeptReview:
    view: ReviewView
    version: int
    made_at: float

    def holds_for(self, version: int) -> bool:
        fresh = time.monotonic() - self.made_at < ESTIMATE_SECONDS
        return version == self.version and (fresh or not self.view.approximate)


class Room:
    def __init__(
        self, stored: StoredTable, limits: Limits, lanes: thinking.Thinking, pace: float
    ) -> None:
        self.stored, self.company = stored, Company()
        self.last_visit = time.monotonic()
        self._limits, self._lanes, self._pace = limits, lanes, pace
        self._cells: list[Cell] = []
        self._bots, self._outlook = Chore(self._play_bots), Chore(self._tell_outlook)
        self._preparation = Chore(self._prepare)
        self._review: _KeptReview | None = None
        self._reviewing = asyncio.Lock()
        if stored.arrangement.started:
            self._cells = cells_after(stored.table.record, 0)

    def enter(self, client: Client) -> None:
        arrangement, devices = self.stored.arrangement, self.company.devices
        member = arrangement.is_member(client.device)
        if member and devices[client.device] >= self._limits.tabs:
            raise Refusal("busy", "This table is open in too many tabs here. Close some.")
        watchers = sum(count for d, count in devices.items() if not arrangement.is_member(d))
        if not member and watchers >= self._limits.watchers:
            raise Refusal("busy", f"This table already has {self._limits.watchers} watchers.")
        self.company.add(client)
        self._tell_table(self.company.clients if member else [client])
        if arrangement.started:
            client.tell(game_view(self.stored, self._cells))
            self._preparation.wake()
            self._carry_on()

    def leave(self, client: Client) -> None:
        claimant = client in self.company.claims.values()
        self.company.remove(client)
        self.last_visit = time.monotonic()
        if claimant or self.stored.arrangement.is_member(client.device):
            self._tell_table(self.company.clients)

    def act(
        self, client: Client, message: Arranging | Play | Undo | Correct | Claim | Hand
    ) -> None:
        stored, rights = self.stored, self._rights(client)
        self._check_room_left()
        match message:
            case Play(version=version, words=words):
                rights.check_turn(version)
                self._tell_move(stored.enter(words))
            case Undo(version=version):
                rights.check_undo(version)
                stored.undo()
                self._tell_afresh()
            case Correct():
                stored.rewrite(rights.correction(message))
                self._tell_afresh()
            case Claim(name=name):
                self.company.claims[rights.claimed(name)] = client
                self._tell_table(self.company.clients)
            case Hand(name=name):
                handed = rights.handed(message)
                self.company.claims.pop(handed.names[handed.seat_of(name)], None)
                self.arrange(handed)
            case _:
                self.arrange(rights.arranged(message))

    def arrange(self, arrangement: Arrangement) -> None:
        starting = arrangement.started and not self.stored.arrangement.started
        self.stored.arrange(arrangement)
        self._tell_table(self.company.clients)
        if starting:
            self._preparation.wake()
            self._tell_afresh()
        elif arrangement.started:
            self._carry_on()

    async def advise(self, client: Client, ask: AskHint) -> None:
        if not self.stored.arrangement.options.hints:
            raise Refusal("forbidden", "This table plays without hints.")
        self._rights(client).check_turn(ask.version)
        state, lane = self.stored.table.state, self._lanes.hints
        if ask.words is None:
            client.tell(hint_view(await lane.run(thinking.hint, state), ask.version))
            return
        move = read_move(ask.words, state)
        verdict = await lane.run(thinking.judge, state, move) if move in state.moves() else None
        client.tell(verdict_view(verdict, ask.words, ask.version))

    async def review(self) -> ReviewView:
        """Worked out once for everyone at the table."""
        async with self._reviewing:
            if not self.stored.finished:
                raise Refusal("forbidden", "The review comes when the game is over.")
            record, version = self.stored.table.record, self.stored.version
            if self._review and self._review.holds_for(version):
                return self._review.view
            view = review_view(await self._lanes.reviews.run(thinking.review, record))
            self._review = _KeptReview(view, version, time.monotonic())
            return view

    def _rights(self, client: Client) -> Rights:
        if client.device is None:
            raise Refusal("forbidden", "You are watching, not playing.")
        return Rights(client.device, self.stored, self.company)

    def _check_room_left(self) -> None:
        if self.stored.version >= self._limits.changes:
            raise Refusal("busy", "This game is too long for the server. Download its record.")

    def _tell_table(self, clients: Sequence[Client]) -> None:
        # Watchers all see the same, however many they are.
        views: dict[str | None, str] = {}
        for client in clients:
            device = client.device if self.stored.arrangement.is_member(client.device) else None
            if device not in views:
                views[device] = table_view(self.stored, self.company, device).model_dump_json()
            client.tell(views[device])

    def _tell_afresh(self) -> None:
        self._cells = []
        self._tell_move([])

    def _tell_move(self, steps: Sequence[Step]) -> None:
        known = len(self._cells)
        self._cells += cells_after(self.stored.table.record, known)
        self.company.tell(game_view(self.stored, self._cells, steps, known))
        if self.stored.finished:
            self._tell_table(self.company.clients)  # It now holds the secret.
        self._carry_on()

    def _carry_on(self) -> None:
        if self.stored.table.bot_to_move:
            self._bots.wake()
        if self.stored.arrangement.options.chances and not self.stored.finished:
            self._outlook.wake()

    async def _prepare(self) -> None:
        await self._lanes.play.run(thinking.prepare, self.stored.table.rules)

    async def _tell_outlook(self) -> None:
        outlook = await self._lanes.play.run(thinking.outlook, self.stored.table.state)
        self.company.tell(outlook_view(outlook))

    async def _play_bots(self) -> None:
        """One move, slowly enough to follow. Bots wait while nobody is looking."""
        version, table = self.stored.version, self.stored.table
        await asyncio.sleep(self._pace if table.state.turn_begun else 1.5 * self._pace)
        if self.stored.version != version or not table.bot_to_move or not self.company.clients:
            return
        move = await self._lanes.play.run(_as_it_stands(table).bot_move, False)
        if self.stored.version != version or not self.company.clients:
            return
        try:
            self._check_room_left()
            self._tell_move(self.stored.play(move))
        except Refusal as refusal:
            self.company.tell(Refused.of(refusal))
            await asyncio.sleep(5 * self._pace)
            self._bots.wake()


def _as_it_stands(table: Table) -> Table:
    """A copy for a thread to read, while the table itself may be undone or handed over."""
    still = copy(table)
    still.record = copy(table.record)
    return still
