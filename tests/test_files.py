"""Writing a file: past a virus scanner's brief lock on Windows, and against a power cut."""

import os
from pathlib import Path

import pytest

from tests.support import run_threes
from threes import files


@pytest.fixture
def lock(monkeypatch):
    """Makes a function of `os` refuse so many times before each success."""
    monkeypatch.setattr(files, "PAUSES", [0] * len(files.PAUSES))

    def lock(name, times, meanwhile=lambda: None):
        real, refused = getattr(os, name), []

        def locked(*arguments, **options):
            if len(refused) < times:
                refused.append(meanwhile())
                raise PermissionError(13, "Access is denied")
            refused.clear()
            return real(*arguments, **options)

        monkeypatch.setattr(os, name, locked)

    return lock


def test_a_brief_lock_does_not_lose_the_winning_move(lock, tmp_path):
    lock("replace", 3)
    save = str(tmp_path / "game.threes")
    run = run_threes(["play", "push", "Ann", "Bob", "--real-dice", "--save", save], "score 100\n")
    assert "Cannot save" not in run.out + run.err
    assert run_threes(["replay", save, "--json"]).json["winners"] == ["Ann"]


def test_renaming_and_deleting_outwait_a_lock(lock, tmp_path):
    lock("rename", 3)
    lock("unlink", 3)
    (tmp_path / "old").write_text("kept")
    files.rename(tmp_path / "old", tmp_path / "new")
    assert (tmp_path / "new").read_text() == "kept"
    files.delete(tmp_path / "new")
    assert not (tmp_path / "new").exists()


def test_a_lasting_lock_is_an_error_that_leaves_the_old_file(lock, tmp_path):
    lock("replace", 1000)
    (path := tmp_path / "game").write_text("old")
    with pytest.raises(PermissionError), files.replacing(path) as file:
        file.write(b"new")
    assert path.read_text() == "old" and not list(tmp_path.glob("*.tmp"))


def test_what_the_holder_wrote_meanwhile_is_noticed(lock, tmp_path):
    path = Path(tmp_path, "game")
    lock("replace", 1, meanwhile=lambda: path.write_text("theirs"))

    def check():
        if path.exists():
            raise FileExistsError

    with pytest.raises(FileExistsError), files.replacing(path, check) as file:
        file.write(b"ours")
    assert path.read_text() == "theirs"


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot open a folder.")
def test_a_file_is_synced_before_it_takes_its_name_and_its_folder_after(tmp_path, monkeypatch):
    path, synced = tmp_path / "game.threes", []
    monkeypatch.setattr(os, "fsync", lambda it: synced.append((os.fstat(it).st_ino, path.exists())))
    with files.replacing(path) as file:
        file.write(b"game = pig")
    assert synced == [(path.stat().st_ino, False), (tmp_path.stat().st_ino, True)]
