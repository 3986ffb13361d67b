"""Who sits where."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, count

from threes.bots.kinds import DEFAULT_KIND, Bot, names_of
from threes.bots.own import Strategy, bot_from
from threes.catalogue import say
from threes.errors import SettingError
from threes.escaping import quoted
from threes.games.base import Rules
from threes.games.settings import name_key
from threes.neighbours import is_file_name
from threes.record.names import MAX_LENGTH, checked_names


@dataclass(frozen=True)
class Player:
    name: str
    bot: Bot | None = None


def default_players() -> list[str]:
    return [say("command-player"), f"bot:{DEFAULT_KIND}"]


def seated(players: Sequence[str | Strategy], game: type[Rules]) -> list[Player]:
    """Players from names, `bot:KIND` or functions. Not for the web: a kind may load code."""
    bots = [_bot(player, game) for player in players]
    people = checked_names(str(p) for p, bot in zip(players, bots, strict=True) if bot is None)
    taken, names = list(people), iter(people)
    table = []
    for bot in bots:
        name = free_name([bot.kind], taken) if bot else next(names)
        taken.append(name)
        table.append(Player(name, bot))
    return table


def carried_over(rules: Rules, seats: Sequence[str], names: Sequence[str]) -> dict[str, object]:
    """The house rules, for a game among `names`. What each of `seats` had follows their name."""
    here = set(map(name_key, names))
    return {
        setting: {who: n for who, n in zip(seats, value, strict=True) if name_key(who) in here}
        if isinstance(value, tuple)
        else value
        for setting, value in rules.house_rules.items()
    }


def bot_name(kind: str, taken: Sequence[str]) -> str:
    """A bot from a menu goes by its character's name. In a command, it goes by its kind."""
    return free_name(names_of(kind), taken)


def free_name(wanted: Sequence[str], taken: Sequence[str]) -> str:
    """The first wanted name that is not taken. If they all are, the first gets a number."""
    bases = [name.rpartition(":")[2][: MAX_LENGTH - 3] for name in wanted]
    names = chain(bases, (f"{bases[0]} {n}" for n in count(2)))
    return next(name for name in names if name_key(name) not in map(name_key, taken))


def _bot(player: str | Strategy, game: type[Rules]) -> Bot | None:
    if callable(player):
        return bot_from(player, game)
    if not isinstance(player, str):
        raise SettingError(f"A player is a name, 'bot:KIND' or a function, not {quoted(player)}.")
    if player[:4].casefold() == "bot:":
        return bot_from(player[4:] or DEFAULT_KIND, game)
    return bot_from(player, game) if ":" in player and is_file_name(player) else None
