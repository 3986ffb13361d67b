"""In a made-up language, the terminal game and the commands show no English."""

import pytest

from tests.english.made_up import english_in, made_up_language
from threes.catalogue import Listed, say, speaking


@pytest.fixture(autouse=True)
def language(tmp_path):
    with made_up_language(tmp_path / "languages") as code, speaking(code):
        yield


def test_english_is_found_and_the_catalogue_has_none():
    assert say("common-did-you-mean", word="bank") == "Ðíð ýöú ɱéáñ 'bank'?"
    assert not english_in(f"{Listed(['Ann', 'Bob'])}: {say('keys-back')} (Esc) --bust double")
    assert english_in(f"Ann banks 4 {say('keys-hint')}s. Bank") == ["banks", "Ĥíñţs", "Bank"]
