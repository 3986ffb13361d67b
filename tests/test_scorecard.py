"""The scorecard shows comings and goings, and its columns still add up."""

import pytest

from threes.present.scene import Scene
from threes.present.story import tell
from threes.present.text import card_table
from threes.record.read import read_record

AGAIN = "Bob starts this round, so plays again."
NEEDS = "Bob needs 4 or less for the pot. 5 means a roll-off."
CARDS = {
    "a joiner is level with the worst as their round begins": (
        "game = low / players = Ann, Bob / rounds = 2 / lead = same / Ann: score 5 / Cy: joins"
        " / Bob: score 8 / Ann: score 9 / Bob: score 9 / Cy: score 1",
        "Round 1,5,8, / Joins with,,,8 / Round 2,9,9,1 / Total,14,17,9",
    ),
    "a leaver keeps their score": (
        "game = push / players = Ann, Bob, Cy / Ann: score 25 / Bob: score 5 / Ann: leaves"
        " / Cy: score 7 / Bob: score 2 / Di: joins with 4",
        "Turn 1,25,5,7, / Turn 2,left,2,, / Joins with,,,,4 / Total,25 (left),7,7,4",
    ),
    "an early end leaves a turn uncounted": (
        "game = low / players = Ann, Bob / rounds = 5 / lead = same / Ann: score 4 / Bob: score 5"
        " / Ann: score 9 / game over",
        "Round 1,4,5 / Round 2,9 (not counted), / Total,4,5",
    ),
    "a leaving settles a round": (
        "game = low / players = Ann, Bob, Cy / chips = 3 / Ann: score 4 / Bob: score 5"
        " / Cy: leaves / Di: joins",
        "Round 1,4,5,left,,3 to Ann / Joins with,,,,3 (chips), / Chips,5,2,2 (left),3,",
    ),
    "a leaving settles a roll-off that nobody has played": (
        "game = low / players = Ann, Bob, Cy / chips = 3 / Ann: score 4 / Bob: score 4"
        " / Cy: score 9 / Ann: leaves / Bob: score 7",
        "Round 1,4,4,9,3 tied / Roll-off,left,,,3 to Bob / Round 2,,7,, / Chips,2 (left),4,1,",
    ),
}


@pytest.mark.parametrize(("record", "card"), CARDS.values(), ids=CARDS)
def test_a_card_shows_comings_and_goings(record: str, card: str) -> None:
    _, *rows = card_table(Scene(read_record(record.replace(" / ", "\n"))))
    assert " / ".join(map(",".join, rows)) == card


@pytest.mark.parametrize(
    ("lines", "chips", "situation"),
    [
        ("", [3, 3], "Round 1 of 10."),
        ("Ann: 1 2 3 4 5", [2, 2], "Round 1 of 10. Pot: 2."),
        ("Ann: score 5", [2, 2], f"Round 1 of 10. Pot: 2. {NEEDS}"),
        ("Ann: score 5 / Bob: score 9", [4, 2], f"Round 2 of 10. {AGAIN}"),
        ("Ann: score 5 / Bob: score 9 / Bob: 1 2 3 4 5", [3, 1], "Round 2 of 10. Pot: 2."),
        ("Ann: score 5 / Bob: score 5", [2, 2], "Roll-off. Pot: 2."),
        ("ties = carry / Ann: score 5 / Bob: score 5", [2, 2], f"Round 2 of 10. Pot: 2. {AGAIN}"),
        ("ties = ante / Ann: score 5 / Bob: score 5", [1, 1], "Roll-off. Pot: 4."),
        ("format = 2 / Cy: joins", [3, 3, 3], "Round 1 of 10."),
        ("format = 2 / Ann: score 5 / Bob: score 9 / game over", [4, 2], None),
    ],
)
def test_stakes_show_once_a_rounds_first_turn_has_begun(lines, chips, situation):
    text = f"game = low / players = Ann, Bob / chips = 3 / {lines}"
    scene = Scene(read_record(text.replace(" / ", "\n")))
    assert [row.chips for row in scene.standings] == chips
    assert scene.state.finished or scene.situation == situation


def test_the_story_and_the_card_say_who_paid_for_a_rolloff():
    lines = (
        "game = low / players = Ann, Bob / chips = 2 / ties = ante / Ann: score 1 / Bob: score 9"
    )
    record = read_record(f"{lines} / Bob: score 5 / Ann: score 5".replace(" / ", "\n"))
    told = tell(record.last, record.header.players)[-1].text
    assert told == "Bob and Ann tie, and roll off. Ann adds a chip, so the pot is 3."
    assert card_table(Scene(record))[2][-1] == "3 tied, once Ann paid"
