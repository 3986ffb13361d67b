"""An open table.

A change is checked, saved, applied and told without a pause, so none overlap. Whatever takes long
is worked out beforehand in a thread, and then counts only if the table has not moved on. What is
told waits in each client's outbox until the disk has the change.
"""

import time
from collections.abc import Callable, Sequence

from threes.catalogue import Message, Text, speaking
from threes.games.base import State
from threes.hosted.arrangement import Arrangement, Options
from threes.hosted.refusal import Refusal
from threes.hosted.stored import StoredTable
from threes.record.model import Help, Step
from threes.record.words import read_move
from threes.table.change import Checked
from threes.table.correct import Correction, corrected, drafted
from threes.table.undo import Undoable
from threes.web import comings, messages, thinking
from threes.web.bots import Pace, play_bots
from threes.web.job import BackgroundJob
from threes.web.limits import Limits
from threes.web.notices import notices_of
from threes.web.presence import Client, Presence, by_language
from threes.web.reviews import ReviewCache
from threes.web.rights import Rights, ignored_requests, stands_still
from threes.web.scorecards import Scorecards, Written
from threes.web.views.card import turns_in_common
from threes.web.views.coach import hint_view, outlook_view, verdict_view
from threes.web.views.game import game_messages
from threes.web.views.preview import correction_preview, draft_preview, entry_preview
from threes.web.views.table import table_messages


class Room:
    def __init__(
        self,
        stored: StoredTable,
        limits: Limits,
        lanes: thinking.Lanes,
        pace: float,
        tell_table_at: Callable[[str], None],
    ) -> None:
        self.stored, self.presence = stored, Presence()
        self.review = ReviewCache(stored, lanes)
        self.last_visit = time.monotonic()
        self._cards, self._limits, self._lanes = Scorecards(lanes.replays), limits, lanes
        self._tell_table_at = tell_table_at
        self._overdue_told = self._overdue()
        self._pace = Pace(pace)
        self._bots = BackgroundJob(
            lambda: play_bots(stored, self.presence, lanes.play, self._pace, self.apply)
        )
        self._outlook = BackgroundJob(self._tell_outlook)
        self._preparation = BackgroundJob(self._prepare)

    def close(self) -> None:
        for job in (self._bots, self._outlook, self._preparation):
            job.close()

    # Connections.

    @property
    def in_use(self) -> bool:
        return bool(self.presence.clients) or self._cards.beginning.locked()

    async def enter(self, client: Client) -> None:
        if self.stored.arrangement.started:
            await self._cards.begin(self.stored.table.record)
        arrangement, devices = self.stored.arrangement, self.presence.devices
        member = arrangement.is_member(client.device)
        if member and devices[client.device] >= self._limits.tabs:
            raise Refusal("busy", Message("server-too-many-tabs"))
        watchers = sum(count for d, count in devices.items() if not arrangement.is_member(d))
        if not member and watchers >= self._limits.watchers:
            raise Refusal("busy", Message("server-too-many-watchers", most=self._limits.watchers))
        self.presence.add(client)
        self.tell_table(None if self._concerns_others(client) else [client])
        if arrangement.started:
            self._tell_game([client])
            self._preparation.wake()
            self._carry_on()

    async def give_seats_back(self, client: Client) -> None:
        stored = self.stored
        if client.unattended:
            return
        if stored.arrangement.with_player_back(client.device) != stored.arrangement:
            await stored.store.ready()
            if not stored.finished:
                self.arrange(stored.arrangement.with_player_back(client.device))

    def leave(self, client: Client) -> None:
        self.presence.remove(client)
        self.last_visit = time.monotonic()
        if self._concerns_others(client):
            self.tell_table()

    def mark_read(self, client: Client) -> None:
        self.presence.mark_read(client.device)
        self.tell_table([each for each in self.presence.clients if each.device == client.device])

    def _concerns_others(self, client: Client) -> bool:
        """Whether its coming or going changes what anyone else sees, or may do."""
        asking = client.device in self.presence.requests
        return asking or client.keeper or self.stored.arrangement.is_member(client.device)

    # The seats.

    async def rearrange(self, client: Client, message: messages.Seating) -> None:
        await self.stored.store.ready()
        rights, before = self._rights(client), self.stored.arrangement
        match message:
            case messages.Claim(name=name):
                seat = before.seats[index := rights.claimed(name)]
                if client.keeper:
                    here = self.presence.has(seat.owner)
                    self._save(before.with_owner(index, client.device, here), client)
                self.presence.ask(client, seat.name)
                self.presence.settle(self.stored.arrangement, None)
            case messages.HandOver(name=name):
                if (handed := rights.handed(message)) != before:
                    self._save(handed, client)
                else:
                    seat = before.seats[before.seat_of(name)]
                    self.presence.answer(seat.name, False, before.name_of(client.device))
            case messages.Reveal():
                self._save(rights.revealed(), client)
            case _:
                self._save(rights.arranged(message), client)
        if isinstance(message, messages.Sit | messages.Claim | messages.HandOver):
            self.presence.notices.pop(client.device, None)  # Its player has seen how things stand.
        self._tell_arrangement(before)

    def arrange(self, arrangement: Arrangement) -> None:
        before = self.stored.arrangement
        self._save(arrangement)
        self._tell_arrangement(before)

    def change_game(self, options: Options, device: str) -> None:
        """A player of the game before wants another, though they may not have come here yet."""
        before = self.stored.arrangement
        self._save(before.with_next_game(options), Client(device))
        self._tell_arrangement(before)

    def tell_table(self, clients: Sequence[Client] | None = None) -> None:
        if clients is None:
            clients, self._overdue_told = self.presence.clients, self._overdue()
        for code, readers in by_language(clients).items():
            with speaking(code):
                for client, text in table_messages(self.stored, self.presence, readers):
                    client.tell(text)

    def check_clock(self) -> None:
        """Rights change with time alone, when someone has kept the others waiting."""
        if self.presence.clients and self._overdue() != self._overdue_told:
            self.tell_table()

    # Comings and goings.

    def see_to_joiner(self, client: Client, message: messages.Joining) -> None:
        if isinstance(message, messages.AskToJoin):
            comings.ask_to_join(self._rights(client), message.name)
        else:
            comings.decline(self._rights(client), message.name)
        self.tell_table()
        self._acknowledge(client, message.id)

    async def come_or_go(self, client: Client, message: messages.Coming) -> None:
        """It names no version, or a bot's next move would make it stale. So it is checked twice."""
        if message.id not in self.stored.entries:
            record = comings.checked_coming(self._rights(client), message).checked.record
            drafts = await self._cards.drafts(record) if record else {}
            await self.stored.store.ready()
        if message.id in self.stored.entries:
            self._acknowledge(client, message.id)
        else:
            checked, owner = comings.checked_coming(self._rights(client), message)
            before = self.stored.arrangement
            self.apply(checked, message.id, drafts, owner)
            self.tell_table(self._notify(before, client))

    # The game.

    async def play(self, client: Client, message: messages.Playing) -> None:
        if message.id not in self.stored.entries:
            checked = await self._check(client, message)
            drafts = await self._cards.drafts(checked.record) if checked.record else {}
            await self.stored.store.ready()
        # Asked again, since its twin may have come on another connection meanwhile.
        if message.id in self.stored.entries:
            self._acknowledge(client, message.id)
        else:
            self._rights(client).check_version(message.version)
            self.apply(checked, message.id, drafts)

    def hurry(self, client: Client) -> None:
        self._rights(client).check_hurrying()
        if self.stored.table.bot_to_move:  # A tap that comes too late is not saved for next time.
            self._pace.hurry()

    async def preview(self, client: Client, ask: messages.AskPreview) -> None:
        if ask.turn is None:
            client.tell(entry_preview(ask, self._entry(client, ask.version, ask.words)))
        elif ask.draft:
            self._rights(client).check_correcting(ask.version, ask.turn)
            record = self.stored.table.record.copy()
            draft = await self._lanes.replays.run(
                drafted, record, ask.turn, ask.words, ask.supplied
            )
            if draft.correction:  # Nobody is asked for turns that they may not save.
                self._rights(client).check_loss(draft.correction, drop=True)
            client.tell(draft_preview(ask, draft))
        else:
            client.tell(correction_preview(ask, await self._correction(client, ask, ask.turn)))

    async def advise(self, client: Client, ask: messages.AskHint) -> None:
        if not self.stored.arrangement.options.hints:
            raise Refusal("forbidden", Message("server-no-hints"))
        self._rights(client).check_turn(ask.version)
        state, lane = self.stored.table.state, self._lanes.hints
        if ask.words is None:
            hint = await lane.run_for(client.device, thinking.hint, state)
            await self._note_help(state, hint.help)
            client.tell(hint_view(hint, ask.version))
            return
        move = read_move(ask.words, state)
        verdict = None
        if move in state.moves():
            verdict = await lane.run_for(client.device, thinking.judge, state, move)
        if verdict and verdict.serious:
            await self._note_help(state, verdict.help)
        client.tell(verdict_view(verdict, ask.words, ask.version))

    async def _note_help(self, state: State, help: Help) -> None:
        await self.stored.store.ready()
        self._limits.check_changes(self.stored.rows)
        self.stored.coached(state, help)

    def _acknowledge(self, client: Client, entry: str | None) -> None:
        self._tell_game([client], self.stored.table.record.place[0], (), entry)

    def _rights(self, client: Client) -> Rights:
        return Rights(client, self.stored, self.presence)

    def _overdue(self) -> tuple[int | None, list[str]]:
        still = self.stored.version if stands_still(self.stored) else None
        return still, ignored_requests(self.presence)

    def _save(self, arrangement: Arrangement, by: Client | None = None) -> None:
        self._limits.check_changes(self.stored.version)
        before = self.stored.arrangement
        self.stored.arrange(arrangement)
        self.presence.settle(arrangement, before.name_of(by.device) if by else None)
        if by:
            self._notify(before, by)

    def _notify(self, before: Arrangement, by: Client) -> list[Client]:
        """Note what a client has just done to others. Those returned are here to be told."""
        presence, now, concerned = self.presence, self.stored.arrangement, set()
        for device, notice in notices_of(before, now, _called(by, before), presence.devices):
            if device and device != by.device:
                presence.notify(device, notice)
                concerned.add(device)
        return [client for client in presence.clients if client.device in concerned]

    def _tell_arrangement(self, before: Arrangement) -> None:
        now = self.stored.arrangement
        self.tell_table()
        if now.after and now.options.game != before.options.game:
            self._tell_table_at(now.after)  # It names its rematch's game.
        if now.started and not before.started:
            self._preparation.wake()
            self._tell_game(self.presence.clients)
        if now.started:
            self._carry_on()

    def _tell_game(
        self,
        clients: Sequence[Client],
        known: int = 0,
        steps: Sequence[Step] = (),
        entry: str | None = None,
        undone: Undoable | None = None,
    ) -> None:
        """The clients already have the first `known` cells of the scorecard."""
        for code, readers in by_language(clients).items():
            with speaking(code):
                cells = self._cards.cells(self.stored.table.record)
                for text in game_messages(self.stored, cells, known, steps, entry, undone):
                    for client in readers:
                        client.tell(text)

    async def _check(self, client: Client, message: messages.Playing) -> Checked:
        if isinstance(message, messages.MakeMove):
            return self._entry(client, message.version, message.words)
        if isinstance(message, messages.Undo):
            self._rights(client).check_undo(message.version)
            return self.stored.table.check_undo()
        correction = await self._correction(client, message, message.turn)
        rights = self._rights(client)
        rights.check_version(message.version)
        rights.check_loss(correction, message.drop)
        return self.stored.table.check_correction(correction)

    def _entry(self, client: Client, version: int, words: str) -> Checked:
        self._rights(client).check_turn(version)
        self._limits.check_entry(words)
        return self.stored.table.check_entry(words)

    async def _correction(
        self, client: Client, ask: messages.Correct | messages.AskPreview, turn: int
    ) -> Correction:
        self._rights(client).check_correcting(ask.version, turn)
        record = self.stored.table.record.copy()
        return await self._lanes.replays.run(corrected, record, turn, ask.words, ask.supplied)

    def apply(
        self,
        checked: Checked,
        entry: str | None = None,
        drafts: dict[str, Written] | None = None,
        owner: str | None = None,
    ) -> None:
        stored, was_over = self.stored, self.stored.finished
        self._limits.check_changes(stored.version)
        self._limits.check_events(stored.table, checked)
        known, _ = stored.table.record.place  # The finished turns.
        if checked.record:
            known = min(known, turns_in_common(stored.table.record, checked.record))
        seats = stored.arrangement.seats
        undone = stored.undoable if checked.change.kind == "undo" else None
        steps = stored.apply(checked, entry, owner)
        if stored.arrangement.seats != seats:
            self.presence.settle(stored.arrangement, None)
            self.tell_table()  # Before the game, whose seats it names.
            self._preparation.wake()
        self._cards.keep(by_language(self.presence.clients), drafts or {})
        self._tell_game(self.presence.clients, known, steps, entry, undone)
        if stored.finished != was_over:
            self.tell_table()  # A finished game's holds the secret.
        if self._overdue_told[0] is not None:  # The game had stood still, and now does not.
            self.check_clock()
        self._carry_on()

    def _carry_on(self) -> None:
        if self.stored.table.bot_to_move:
            self._bots.wake()
        if self.stored.arrangement.options.chances and not self.stored.finished:
            self._outlook.wake()

    async def _prepare(self) -> None:
        await self._lanes.play.run(thinking.prepare, self.stored.table.state)

    async def _tell_outlook(self) -> None:
        asker = (self.stored.arrangement.host, "outlook")  # Apart from the host's bots.
        outlook = await self._lanes.play.run_for(asker, thinking.outlook, self.stored.table.state)
        self.presence.tell(lambda: outlook_view(outlook))


def _called(client: Client, arrangement: Arrangement) -> Text:
    """Who someone is to the others, even with no seat."""
    if name := arrangement.name_of(client.device):
        return name
    if client.device == arrangement.host:
        return Message("lobby-the-host")
    return Message("lobby-the-keeper" if client.keeper else "lobby-earlier-player")
