"""What is typed in line mode when someone joins, leaves or is renamed. Nothing here is applied."""

import re

from threes.bots.kinds import DEFAULT_KIND, Bot, built_in
from threes.bots.own import bot_from
from threes.catalogue import Listed, Message, Sentences
from threes.errors import IllegalMove, SettingError
from threes.escaping import quoted
from threes.games.comings import GameOver, Join, Leave
from threes.games.settings import name_key
from threes.present.keyboard import joining_points
from threes.record.comings import read_coming, seat_named
from threes.table.change import Checked
from threes.table.seating import Player, free_name
from threes.table.table import Table


def joining(table: Table, words: str) -> Checked:
    """The words after `join`: `Cy`, `Cy with 20` or `bot:easy`."""
    name, *points = re.split(r"(?i)\s+with\b", words, maxsplit=1)
    if not name or points == [""]:
        raise IllegalMove(Message("line-how-to-join"))
    player = Player(name)
    if name.casefold().startswith("bot:"):
        bot = built_in(name.partition(":")[2] or DEFAULT_KIND, table.rules)
        player = Player(free_name([bot.kind], table.names), bot)
    return table.check_join(player, joining_points("".join(points)))


def leaving(table: Table, words: str, attended: bool) -> Checked | Bot:
    """The words after `leave` name a player who goes, or a bot to take the seat in play.

    A seated bot is named after its kind. A script then means the kind, and a person is asked which.
    """
    seated = name_key(words) in map(name_key, table.names)
    try:
        bot = bot_from(words or DEFAULT_KIND, table.rules)
    except SettingError as no_such_bot:
        if seated:
            return table.check_leave(seat_named(words, table.names))
        nobody = Message("record-not-seated", given=quoted(words), players=Listed(table.names))
        raise SettingError(Sentences(nobody, str(no_such_bot))) from None
    if seated and attended:
        raise IllegalMove(Message("line-player-or-bot", name=words, kind=bot.kind))
    return bot


def renaming(table: Table, words: str) -> Checked:
    """The words after `rename`: `Bob Robert`, or `Bob to Robert`. Either name may have spaces."""
    parts = words.split()
    if len(parts) < 2:
        raise IllegalMove(Message("line-how-to-rename"))
    seated = set(map(name_key, table.names))
    lengths = (n for n in range(1, len(parts)) if name_key(" ".join(parts[:n])) in seated)
    length = max(lengths, default=1)
    was, now = " ".join(parts[:length]), " ".join(parts[length:]).removeprefix("to ")
    return table.check_rename(seat_named(was, table.names), now)


def as_recorded(table: Table, words: str) -> Checked:
    """One of a record's own lines, such as `Cy: joins with 20`."""
    coming, name, kind = read_coming(words, table.names)
    match coming:
        case Join(points):
            bot = built_in(kind, table.rules) if kind else None
            return table.check_join(Player(name, bot), points)
        case Leave(seat):
            return table.check_leave(seat)
        case GameOver():
            return table.check_game_over()
    raise IllegalMove(Message("line-no-leading"))
