"""The commands that a player reads, and what they refuse."""

from pathlib import Path

from tests.english.games import SAMPLES
from tests.support import run_threes

RULES = """push; pig; two-dice-pig; low; midnight; yacht; farkle; poker-dice
push --bust double --safety 8 --finish round --dead 6; push --bust points --max-rolls 3
push --bust penalty --penalty 4 --safety 20 --safety-on score --finish last-turn --head-start 0,20
push --bust points; low --rounds 3 --lead same --five-sixes minus-30 --head-start 0,2
low --chips 10 --lead winner --five-sixes win --beaten stop; low --chips 3 --ties carry --lead loser
midnight --rounds 2; midnight --beaten stop; yacht --scoring modern; poker-dice --chips 3
farkle --scoring simple --opening 0 --finish first"""
HINTS = """push --target 15 --scores 3,9 --turn 4; push --target 15 --scores 9,0 --turn 6
push --target 15 --scores 0 --turn 9; low --kept 3 --roll 1,2,5,6 --to-beat 5
low --roll 3,3,1,6,6; midnight --kept 1,6 --roll 4,2,5,6 --after 1
yacht --roll 2,2,3,4,6 --rolls 2 --boxes choice,yacht,twos; yacht --roll 6,6,6,6,6 --scores 0,0
farkle --target 300 --opening 100 --finish first --scores 0,100 --roll 1,5,2,3,3,6
poker-dice --roll A,A,K,9,J --rolls 2 --to-beat K,K,K,9,10"""
LOOKING_BACK = """history; history Ann --game low; stats; stats Ann; stats Bob --game push
puzzle Ann --game push --answer bank; puzzle Ann --game push --answer roll
puzzle --game low --answer 'keep all'; stats Ann --merge Bob"""
REFUSED = """rules chess; rules push --target 0; rules push --target many; rules push --penalty 7
rules push --bust never; rules low --target 50; rules farkle --target 75; rules low --ties carry
rules push --bust points --finish round; rules push --head-start 0,100; play low Ann --chips 3
rules low --rounds 3 --five-sixes win; play push Ann ann; play push Ann bot:clever; play push A=B
play push Ann Bob --head-start Cy:5; hint push --scores 100,0; hint push --scores 1,2 --warned
hint low --roll 1,2,7,4,5; hint low --kept 1,2 --roll 1,2,3,4,5; hint low --turn 4
hint yacht --roll 1,2,3; hint yacht --roll 1,2,3,4,5 --rolls 4; hint poker-dice --roll 1,2,3,4,5
hint yacht --roll 1,2,3,4,5 --boxes sevens; hint --record push.threes; replay missing.threes
stats Nobody; history --show nothing; puzzle Ann --game push --answer fly"""
TOP = "game = push|players = Ann, Bob|"
RECORDS = [
    *("", "players = Ann", "game = push", f"format = 99|{TOP}", f"{TOP}colour = red"),
    *(f"{TOP}target = 9|target = 8", f"{TOP}date = soon", f"{TOP}Bob: 4 bank", f"{TOP}Cy: 4"),
    *(f"{TOP}Ann: 4 3 5", f"{TOP}Ann: 4|Bob: 5", f"{TOP}target = 5|Ann: 6 bank|Bob: 2"),
]
SHEETS = [
    *("Round,Ann,Bob|1,8,5|2,4,9|Total,12,14", "Round,Ann,Bob|1,8,5|2,4,9|Total,13,14"),
    *("Round,Ann,Bob|1,8,5|2,44,9", "Round,Ann,Bob|1,8,5|2,x,9|3,1,1", "Round,Ann,Ann|1,8,5"),
    *("Round,Ann,Bob|1,8,|2,4,9", "8,5|4,9", "Round,Ann,Bob"),
]


def each(commands):
    return [command.strip() for command in commands.replace("\n", ";").split(";")]


def said(command, typed=""):
    run = run_threes(command, typed)
    return f"threes {command}", run.out + run.err


def tour():
    yield from map(said, ["history", "stats", "review", "resume", "rules"])
    yield from (said(f"rules {game}") for game in each(RULES))
    yield from (said(f"hint {position}") for position in each(HINTS))
    for sample in SAMPLES:
        Path(file := f"{sample.name}.threes").write_text(sample.record())
        Path(begun := f"{sample.name}-begun.threes").write_text(sample.record(1))
        yield from map(said, [f"replay {begun}", f"replay {file}", f"review {file}"])
        yield said(f"import {file}")
    yield from map(said, each(LOOKING_BACK) + each(REFUSED))
    yield said("puzzle Ann --game low", "fly\nskip\nkeep all\nquit\n")
    for record in RECORDS:
        yield f"the record {record}", said("replay -", record.replace("|", "\n"))[1]
    for sheet in SHEETS:
        Path("sheet.csv").write_text(sheet.replace("|", "\n"))
        yield f"the sheet {sheet}", said("replay sheet.csv --game low")[1]
    Path("sheet.csv").write_text(SHEETS[0].replace("|", "\n"))
    yield said("replay sheet.csv")
