"""In a made-up language, the terminal game and the commands show no English."""

import re
from dataclasses import fields
from random import Random

import pytest

from tests.cli.test_line_mode import ANY_MOVE
from tests.english import commands, line_mode, terminal
from tests.english.made_up import accented, english_in, made_up_language, settings_words
from tests.english.transcript import fresh_home
from tests.support import run_threes, short
from tests.tui.playing import new_table, sitting
from tests.tui.test_whole_games import next_keys
from threes.catalogue import Listed, say, speaking
from threes.games import GAMES
from threes.games.description import Description
from threes.games.settings import setting_name

QUOTED = r"(?<!\w)'[^'\n]*'"  # What a player typed, given back in a refusal.


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """One for all, so that each game is solved once."""
    return tmp_path_factory.mktemp("made-up")


@pytest.fixture(autouse=True)
def language(folder, home):
    with made_up_language(folder / "languages") as code, speaking(code), fresh_home(folder):
        yield


def assert_no_english(screens, allowed=()):
    lines = {line.strip(): name for name, text in screens for line in text.splitlines()}
    assert any(accented("e") in line for line in lines)
    found = [
        f"{name}: {words} in: {line}"
        for line, name in lines.items()
        if (words := english_in(re.sub(QUOTED, "", line), allowed))
    ]
    assert not found, "\n".join(found)


def typed_words():
    """The settings as they are typed, in the pieces that `english_in` finds: minus-30 is minus."""
    return set(english_in(" ".join(settings_words())))


def test_english_is_found_and_the_catalogue_has_none():
    assert say("common-did-you-mean", word="bank") == "Ðíð ýöú ɱéáñ 'bank'?"
    assert not english_in(f"{Listed(['Ann', 'Bob'])}: {say('keys-back')} (Esc) --bust double")
    assert english_in(f"Ann banks 4 {say('keys-hint')}s. Bank") == ["banks", "Ĥíñţs", "Bank"]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_in_line_mode(game):
    flags = " ".join(f"--{name} {value}" for name, value in short(game).items())
    play = run_threes(f"play {game} Ann bot:random --seed 1 --save g {flags}", ANY_MOVE * 200)
    assert run_threes("replay g --json").json["finished"]
    assert_no_english([("play", play.out + play.err)])


@pytest.mark.thorough
@pytest.mark.parametrize("game", GAMES)
async def test_a_game_in_the_terminal(game):
    table = new_table(game, ["Ann", "bot:random"], short(game), real_dice=True)
    dice, screens = Random(1), []
    async with sitting(table, size=terminal.SIZE) as at:
        while not table.state.finished:
            before = table.record.length
            await at.rattle(next_keys(table, dice))
            await at.until(lambda before=before: table.record.length > before)
            await at.until(lambda: at.director.phase in ("asking", "over"))
            screens.append((game, at.text))
        await at.sees(accented("Rematch"))
        screens.append((game, at.text))
    assert_no_english(screens)


@pytest.mark.thorough
def test_the_other_screens():
    assert_no_english(terminal.tour())


@pytest.mark.thorough
def test_line_modes_set_up_and_slips():
    assert_no_english(line_mode.tour(), {*typed_words(), "no"})


@pytest.mark.thorough
def test_the_commands():
    screens = list(commands.tour())
    ids = [game["id"] for game in run_threes("history --json").json["games"]]
    parts = [setting_name(part.name) for part in fields(Description)]  # The flags of `hint`.
    hints = [screen for screen in screens if screen[0].startswith("threes hint")]
    assert_no_english(hints, {*typed_words(), *parts})
    others = [screen for screen in screens if screen not in hints]
    assert_no_english(others, {*typed_words(), *ids, "hold-N"})
