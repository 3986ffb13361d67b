"""The rules: pure, immutable, and ignorant of randomness, files and screens."""

from threes.errors import SettingError, listed, quoted
from threes.games.base import Rules
from threes.games.low import Low
from threes.games.midnight import Midnight
from threes.games.push import Pig, Push
from threes.games.settings import setting_name
from threes.games.two_dice_pig import TwoDicePig
from threes.games.yacht import Yacht

THREES: tuple[type[Rules], ...] = (Push, Low)
RELATIVES: tuple[type[Rules], ...] = (Pig, TwoDicePig, Midnight, Yacht)
GAMES = {game.name: game for game in THREES + RELATIVES}


def game_named(name: str) -> type[Rules]:
    if game := GAMES.get(setting_name(str(name))):
        return game
    games = listed(
        f"{game.name} ({game.title})" if game in THREES else game.name for game in GAMES.values()
    )
    raise SettingError(f"There is no game {quoted(name)}. The games are {games}.", "game")
