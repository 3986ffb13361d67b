"""Who may change who is playing in a started game, and what each such message comes to."""

from typing import NamedTuple

from threes.bots.kinds import built_in
from threes.catalogue import Message
from threes.hosted.refusal import Refusal
from threes.table.change import Checked
from threes.table.seating import Player, bot_name
from threes.web import messages
from threes.web.presence import SeatRequest
from threes.web.rights import Rights, require


class Coming(NamedTuple):
    checked: Checked
    owner: str | None = None  # The device of a person who joins.


def checked_coming(rights: Rights, message: messages.Coming) -> Coming:
    table, arrangement = rights.stored.table, rights.stored.arrangement
    require(rights.may_rearrange, Message("rights-watching"))
    match message:
        case messages.AddPlayer(name=name, points=points):
            return Coming(table.check_join(Player(name), points), rights.client.device)
        case messages.AddLateBot(kind=kind, points=points):
            bot = built_in(kind, table.rules)
            return Coming(table.check_join(Player(bot_name(bot.kind, table.names), bot), points))
        case messages.Admit(name=name):
            request = _request_to_join(rights, name)
            return Coming(table.check_join(Player(request.name)), request.device)
        case messages.Leave(name=name):
            checked = table.check_leave(seat := arrangement.seat_of(name))
            still_here = Message("rights-still-here", name=table.names[seat])
            require(rights.may_take_out(seat), still_here)
            return Coming(checked)
        case messages.Rename(name=name, to=new_name):
            return Coming(table.check_rename(arrangement.seat_of(name), new_name))
        case messages.EndGame(winners=expected):
            checked = table.check_game_over()
            if checked.record and list(checked.record.state.winners) != expected:
                raise Refusal("stale", Message("rights-lead-changed"))
            return Coming(checked)


def ask_to_join(rights: Rights, typed: str) -> None:
    """The asker is told at once of anything that would stop them, such as a name in use."""
    client, presence = rights.client, rights.presence
    require(client.device is not None, Message("rights-watching"))
    require(not rights.has_a_seat, Message("rights-has-a-seat"))
    joined = rights.stored.table.check_join(Player(typed)).record
    assert joined
    name = joined.header.players[-1]
    rival = presence.is_asked_for(name) and presence.askers[name].device != client.device
    require(not rival, Message("rights-name-asked-for", name=name))
    presence.ask(client, name, joining=True)


def decline(rights: Rights, name: str) -> None:
    require(rights.may_rearrange, Message("rights-watching"))
    by = rights.stored.arrangement.name_of(rights.client.device)
    rights.presence.answer(_request_to_join(rights, name).name, False, by)


def _request_to_join(rights: Rights, name: str) -> SeatRequest:
    request = rights.presence.askers.get(name)
    if request is None or not request.joining:
        raise Refusal("stale", Message("rights-nobody-joins"))
    return request
