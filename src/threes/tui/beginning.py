"""What a new game begins with: the quick one against a bot, a rematch, or last time's again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from threes.bots.kinds import Bot
from threes.catalogue import say
from threes.games.base import Rules
from threes.history.players import lineup_of, recent_games
from threes.record.model import Header
from threes.saved import SavedTable
from threes.table.seating import Player, bot_name, carried_over


@dataclass(frozen=True)
class Proposal:
    """Set-up opens with these choices made. With no players, it offers the latest."""

    game: type[Rules]
    players: Sequence[Player] = ()
    real_dice: bool = False
    like: Header | None = None  # The game whose house rules and head starts are to be kept.

    @classmethod
    def rematch(cls, table: SavedTable) -> Self:
        """Those who stayed play again, and the first seat moves on."""
        left = table.state.standing.left
        stayed = [player for seat, player in enumerate(table.players) if seat not in left]
        return cls(type(table.rules), stayed[1:] + stayed[:1], table.real_dice, table.record.header)

    def begin(self) -> SavedTable:
        """Raises ThreesError if the rules do not suit these players."""
        settings: Mapping[str, object] = self.game.with_presets({})
        if self.like:
            rules, names = self.like.rules, [player.name for player in self.players]
            settings = carried_over(rules, self.like.players[: rules.seats], names)
        return SavedTable.begin(self.game, self.players, settings, self.real_dice)


def against(bot: Bot, game: type[Rules]) -> Proposal:
    """The person keeps the name that was last used by someone who played alone or with bots."""
    alone = (record for record in recent_games() if len(record.people) == 1)
    names = [record.header.players[min(record.people)] for record in alone]
    name = names[0] if names else say("command-player")
    return Proposal(game, [Player(name), Player(bot_name(bot.kind, [name]), bot)])


def keeping_score(game: type[Rules], chosen: bool) -> Proposal:
    """Those who last rolled real dice play again: the same game, unless this one was `chosen`."""
    records = [record for record in recent_games() if record.header.real_dice]
    if not records:
        people = [Player(say("terminal-player-number", number=number)) for number in (1, 2)]
        return Proposal(game, people, real_dice=True)
    if not chosen:
        game = type(records[0].header.rules)
    like = next((each.header for each in records if type(each.header.rules) is game), None)
    return Proposal(game, lineup_of(records[0], game), real_dice=True, like=like)
