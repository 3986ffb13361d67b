"""Every front end says what its stored transcript says."""

import pytest

from tests.english.transcript import FRONT_ENDS, differences, stored, tidied, transcribed

MARKS = dict.fromkeys(("terminal", "page"), pytest.mark.thorough)  # Half a minute each.


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("english")


@pytest.mark.parametrize("front_end", [pytest.param(f, marks=MARKS.get(f, ())) for f in FRONT_ENDS])
def test_the_words_are_as_stored(front_end, folder):
    before = stored(front_end).read_text(encoding="utf-8")
    if diff := differences(before, transcribed(front_end, folder)):
        advice = f"If this is meant, run: python -m tests.english {front_end}"
        pytest.fail(f"{diff}\n\n{advice}", pytrace=False)


def test_words_count_and_layout_does_not():
    before = "=== end\nAnn wins\nwith 1050.\n"
    assert not differences(before, "\n".join(tidied("=== end\n│ Ann   wins with 1,050. │")))
    assert differences(before, before.replace("wins", "won")) == "  === end\n- Ann wins\n+ Ann won"
