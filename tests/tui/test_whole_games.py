"""Every game, played to its end through the keys."""

from random import Random

import pytest

from tests.support import short
from tests.tui.playing import new_table, sitting
from threes.games import GAMES
from threes.games.die import CARDS
from threes.games.events import BANK
from threes.present.scene import Scene
from threes.record.read import load_record
from threes.record.saves import SaveFile


def next_keys(table, dice: Random) -> str:
    state, family = table.state, Scene(table.record).in_play.family
    if BANK in state.moves() and state.turn_total >= 8:
        return "b"
    if state.dice_to_roll:
        faces = dice.choices(table.rules.turn.die.faces, k=state.dice_to_roll)
        return keys_for(faces) if table.real_dice else "space"
    if family == "scoring":
        return "a"
    if family == "keep":
        return f"{keys_for(state.roll[:2])} enter"
    if state.rolls_left and len(table.record.turns) == 1:
        return f"{keys_for(state.roll[-1:])} space"
    return "down enter" if state.offers else "b"


def keys_for(faces) -> str:
    return " ".join(CARDS.spelled(faces).lower().replace(" ", ""))


@pytest.mark.parametrize("real_dice", [False, True], ids=["program-dice", "real-dice"])
@pytest.mark.parametrize("game", GAMES)
async def test_a_game_is_played_to_its_end_and_saved(game, real_dice):
    save_file, dice = SaveFile.new(game), Random(1)
    settings = short(game)
    table = new_table(
        game, ["Ann", "bot:random"], settings, real_dice=real_dice, save_file=save_file
    )
    async with sitting(table) as at:
        while not table.state.finished:
            before = table.record.length
            await at.rattle(next_keys(table, dice))
            await at.until(lambda before=before: table.record.length > before)
            await at.until(lambda: at.director.phase in ("asking", "over"))
        await at.sees("Game over", f"★ {table.names[table.state.winners[0]]}", "Review", "Rematch")
    assert load_record(save_file.path).state == table.state
