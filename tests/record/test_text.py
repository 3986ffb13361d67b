"""Names come out as they were typed, whatever the editor saved them in."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from threes.errors import RecordError
from threes.record.text import MAX_BYTES, decoded


def record(names):
    turns = "".join(f"{name}: 6 1 bank\r\n" for name in names * 2)
    return f"game = push\r\nplayers = {', '.join(names)}\r\n\r\n{turns}"


def sheet(names):
    rows = (f"{number}{',7' * len(names)}\r\n" for number in (1, 2, 3))
    return f"Round,{','.join(names)}\r\n{''.join(rows)}"


@pytest.mark.parametrize("form", [record, sheet])
@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", "Łukasz Małgosia Paweł"),
        ("cp1250", "Jiří Šárka Tomáš"),
        ("cp1251", "Мама Папа Саша"),
        ("cp1252", "Zoë Bob"),
        ("cp1252", "Søren Åse Bjørn"),
        ("cp1253", "Νίκος Ελένη"),
        ("shift_jis", "太郎 花子"),
        ("gbk", "李明 王芳"),
        ("mac_roman", "Jürgen Käthe Oma"),
        ("utf-16", "太郎 Zoë"),
        ("utf-16-le", "Иван Ольга"),
        ("utf-16-be", "太郎 花子"),
    ],
)
def test_names_are_read_as_they_were_saved(form, encoding, names):
    text = form(names.split())
    assert decoded(text.encode(encoding)) == text


@given(st.text(st.characters(exclude_categories=["C"]), min_size=1, max_size=12))
def test_any_name_in_utf_8_reads_back(name):
    text = record([name, "Bob"])
    assert decoded(text.encode()) == text


@pytest.mark.parametrize("place", [0, 250_000, MAX_BYTES - 2])
def test_the_only_accent_may_be_anywhere_in_the_largest_file(place):
    text = "#" * place + "ë" + "#" * (MAX_BYTES - 2 - place)
    assert decoded(text.encode()) == text


@pytest.mark.parametrize("comment", ["coding: utf-16", "charset=cp1251", "+AGE-", "~{<:Ky~}"])
def test_a_comment_that_looks_like_another_encoding_changes_nothing(comment):
    for name in ("Ann", "Zoë"):
        text = f"# {comment}\n{record([name, 'Bob'])}"
        assert decoded(text.encode()) == text


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n" + bytes(40), "Zoë, Zoë".encode()[:-1]])
def test_a_picture_or_half_a_letter_is_refused(data):
    with pytest.raises(RecordError, match="not a text file, or it is damaged"):
        decoded(data)
