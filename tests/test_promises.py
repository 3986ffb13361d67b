"""The public surface. Once released it may grow, but nothing here may change or go."""

import inspect
from dataclasses import fields

import pytest
import typer

import threes
from tests.support import ROOT, run_threes
from threes.cli import app_for

SETTINGS = (
    "--rules --target --dead --bust --penalty --max-rolls --safety --safety-on "
    "--rounds --chips --ties --finish --head-start --lead --beaten --five-sixes --scoring --opening"
)
POSITION = "--round --stacks --pot --boxes --upper "
POSITION += "--scores --turn --warned --rolls --kept --roll --to-beat --tied --after"
SETTINGS += " --three-ones --more-alike --straight --short-straight --three-pairs"
SETTINGS += " --four-and-pair --two-triples --hot-dice --three-farkles"
POSITION += " --farkles --rolloff"
SETTINGS += " --free-roll"
POSITION += " --free-used --keep-two"
COMMANDS = {
    "play": f"--seed --real-dice --plain --save {SETTINGS}",
    "resume": "--game --plain",
    "replay": f"--game --cells --json {SETTINGS}",
    "rules": f"--keep --remove --json {SETTINGS}",
    "solve": f"--seats --fair --no-cache --export --plot --json {SETTINGS}",
    "hint": f"--record --game {POSITION} --json {SETTINGS}",
    "review": f"--game --cells --plot --json {SETTINGS}",
    "history": "--game --all --show --delete --csv --export --json",
    "stats": "--game --no-grade --merge --unmerge --json",
    "puzzle": "--game --answer --json",
    "import": f"--game --cells --json {SETTINGS}",
    "arena": f"--games --seed --jobs --json {SETTINGS}",
    "grade": f"--against --time-limit --games --reports --csv --json {SETTINGS}",
    "tournament": f"--games --seed --time-limit --plot --csv --json {SETTINGS}",
    "serve": "--port --lan --game",
    "verify": "--game --json",
}
FUNCTIONS = {
    "Game": "game players seed real_dice settings",
    "start": "game seats settings",
    "position": "game parts",
    "solve": "game seats cache fair settings",
    "hint": "position",
    "past_games": "name game",
    "stats": "name game grade",
    "puzzles": "name game",
    "import_games": "files game cells settings",
    "arena": "game bots games seed jobs settings",
    "grade": "game strategy against time_limit games reports settings",
    "tournament": "game bots games seed time_limit settings",
    "policy": "game seats settings",
    "turn_scores": "game strategy settings",
    "game_lengths": "game bots settings",
}
VALUES = (
    "State ROLL BANK Keep Box Dice Score ThreesError SettingError IllegalMove RecordError "
    "Rules RollOrBank KeepOne Reroll Race Rounds Scorecard "
    "Bonus Die KeepScoring Turn TurnEnd keeps"
)
GRADE = "kind against_optimal against_best_response against_rival mean_score leaks habits"
HABIT = "name standing sentence per_game share times position move better"
RECORD = "game = low\nplayers = A, B\nchips = 2\nA: 31564 keep 6"


def manual(page):
    return (ROOT / "docs" / page).read_text(encoding="utf-8")


def test_commands_and_flags():
    commands = typer.main.get_command(app_for(["--help", *COMMANDS])).commands
    flags = {
        name: {o for p in c.params for o in p.opts if o[0] == "-"} for name, c in commands.items()
    }
    assert flags == {name: set(text.split()) for name, text in COMMANDS.items()}
    assert all(flag in manual("commands.md") for flag in set().union(*flags.values()))


def test_python_names_and_arguments():
    assert set(threes.__all__) == {*FUNCTIONS, *VALUES.split()}
    assert all(name in manual("api.md") for name in threes.__all__)
    for name, parameters in FUNCTIONS.items():
        assert list(inspect.signature(getattr(threes, name)).parameters) == parameters.split()
    members = "correct end ended_early finished join leave left load play players position read"
    members += " record rename review undo winners"
    assert [name for name in dir(threes.Game) if name[0] != "_"] == members.split()


def test_attributes_of_positions_and_results():
    game = threes.Game.read(RECORD)
    account, arena = game.review().players["A"], threes.arena("low", ["folk"], games=1)
    grade = threes.grade("push", "folk", target=30)
    tournament = threes.tournament("push", ["folk", "random"], target=10)
    for value, names in (
        (threes.start("push"), "rules scores seat winners finished moves apply dice_to_roll"),
        (threes.start("push"), "score opponent turn_total warned rolls_left safe"),
        (game.position, "kept roll turn_total to_beat after round rolloff chips pot"),
        (threes.start("yacht"), "kept roll rolls_left open_boxes offers"),
        (
            threes.start("push").rules,
            "name seats target dead bust penalty max_rolls safety safety_on",
        ),
        (threes.solve("low"), "method win mean_turns mean_score residual"),
        (threes.hint(game.position), "best moves unit method sentence"),
        (game.review(), "players unit method chart stages notes"),
        (account, "start luck lost gifted end mistakes decisions ungraded play helped dice habits"),
        (account.habits[0], "name count cost"),
        (account.mistakes[0], "turn position move better cost grade"),
        (arena, "games bots mean_turns cut_off interrupted lengths"),
        (arena.bots[0], "kind rate interval exact mean_score by_seat exact_by_seat"),
        (grade, GRADE),
        (grade.habits[0], HABIT),
        (threes.grade("push", ["folk"], target=10)[0], f"{GRADE} rank interval error note"),
        (tournament, "method games bots pairs intervals"),
        (tournament.bots[0], "kind rank rate interval error note"),
        (threes.turn_scores("push", "folk"), "mean"),
        (grade.leaks[0], "position move better cost per_game"),
    ):
        assert all(hasattr(value, name) and name in manual("api.md") for name in names.split()), (
            names
        )
    assert [field.name for field in fields(threes.Score)] == ["points", "box"]


@pytest.mark.parametrize(
    ("command", "path", "keys"),
    [
        ("replay -", (), "game players scores finished winners to_move left ended_early chips pot"),
        ("rules push", (), "game title settings rules notice"),
        ("rules", (), "games"),
        ("solve low", (), "win method"),
        ("solve low --seats 1", (), "mean_score method"),
        ("solve push --seats 1", (), "mean_turns method"),
        ("hint --record -", (), "best moves unit method sentence"),
        ("review -", (), "players unit method chart stages notes ended_early"),
        (
            "review -",
            ("players", "A"),
            "start luck lost gifted end mistakes decisions ungraded tally play helped dice habits"
            " joined left",
        ),
        ("review -", ("players", "A", "habits", 0), "name count cost"),
        (
            "review -",
            ("players", "A", "mistakes", 0),
            "turn position move better cost grade stopped",
        ),
        ("review -", ("players", "A", "tally"), "count out_of fair"),
        ("arena low folk folk", (), "games bots mean_turns cut_off interrupted lengths"),
        (
            "arena low folk folk",
            ("bots", 0),
            "kind rate interval exact mean_score by_seat exact_by_seat",
        ),
        (
            "grade low folk --against random",
            (),
            "against_optimal against_best_response against_rival mean_score leaks habits",
        ),
        ("grade push folk --target 30", ("leaks", 0), "position move better cost per_game"),
        ("grade push folk --target 30", ("habits", 0), HABIT),
        ("grade push folk random --target 10", (), "grades"),
        (
            "grade push folk random --target 10",
            ("grades", 1),
            "kind rank against_optimal against_best_response leaks habits",
        ),
        ("grade push folk nobody --target 10", ("grades", 1), "kind error"),
        ("tournament push folk random --target 10", (), "method bots pairs intervals"),
        ("tournament push folk random --target 10", ("bots", 0), "kind rank rate"),
        (
            "tournament low folk random --rounds 2 --games 9",
            (),
            "method games bots pairs intervals",
        ),
        ("tournament low folk random --chips 2 --games 9", ("bots", 0), "kind rank rate interval"),
    ],
)
def test_json_keys(command, path, keys):
    found = run_threes(f"{command} --json", RECORD).json
    for step in path:
        found = found[step]
    assert set(found) == set(keys.split())
    assert all(f"`{key}`" in manual("commands.md") for key in found)
