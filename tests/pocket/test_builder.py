"""The build, short of fetching anything. `test_site.py` runs all of it."""

import hashlib
import json
import re
import shutil
import subprocess
import sys
import tomllib

import pytest

from tests.support import ROOT
from threes.pocket.builder import BuildError, runtimes, site, stage


def test_it_runs_with_nothing_installed_and_says_what_it_needs(tmp_path):
    command = [sys.executable, "-S", "-E", ROOT / "run.py", "pocket", tmp_path / "site"]
    done = subprocess.run(command, env={"PATH": ""}, capture_output=True, text=True)
    assert done.returncode == 1
    assert "on PATH: Node.js 18 or later, npm, pip." in done.stderr
    assert not (tmp_path / "site").exists()


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("Mine")
    with pytest.raises(BuildError, match="holds other files"):
        site.build(tmp_path)
    assert stage.read(tmp_path) == {"index.html": b"Mine"}


def test_a_second_build_replaces_only_the_first(tmp_path):
    def version():
        return json.loads((tmp_path / "contents.json").read_bytes())["version"]

    stage.write(tmp_path, {".git/HEAD": b""})
    site.publish(tmp_path, {"old.zip": b"1"})
    first = version()
    stage.write(tmp_path, {"CNAME": b""})
    site.publish(tmp_path, {"new.zip": b"1"})
    assert {".git/HEAD", "CNAME", "new.zip"} <= stage.read(tmp_path).keys()
    assert not (tmp_path / "old.zip").exists()
    assert first != version() and version() in (tmp_path / "index.html").read_text("utf-8")


def test_a_clone_with_crlf_builds_the_same_site(tmp_path, monkeypatch):
    site.publish(tmp_path / "from-lf", {"licences.txt": b"a\nb\n", "a.zip": b"\r\n"})
    pages = [tmp_path / "web", tmp_path / "pocket"]
    for page, copy in zip(site.PAGES, pages, strict=True):
        files = stage.read(page)
        texts = {name: text for name, text in files.items() if not name.endswith(".png")}
        stage.write(copy, files | {name: texts[name].replace(b"\n", b"\r\n") for name in texts})
    monkeypatch.setattr(site, "PAGES", pages)
    site.publish(tmp_path / "from-crlf", {"licences.txt": b"a\r\nb\n", "a.zip": b"\r\n"})
    assert stage.read(tmp_path / "from-crlf") == stage.read(tmp_path / "from-lf")
    assert (tmp_path / "from-crlf" / "a.zip").read_bytes() == b"\r\n"


@pytest.mark.skipif(not shutil.which("git"), reason="It needs Git.")
def test_the_hashes_survive_git_as_windows_sets_it(tmp_path):
    site.publish(tmp_path / "site", {})
    for command in ("init -q", "add .", "checkout-index --all --prefix=../served/"):
        git = ["git", "-c", "core.autocrlf=true", *command.split()]
        subprocess.run(git, cwd=tmp_path / "site", check=True, capture_output=True)
    served = stage.read(tmp_path / "served")
    listed = json.loads(served["contents.json"])["files"]
    assert "index.html" in listed
    for name, file in listed.items():
        assert hashlib.sha256(served[name]).hexdigest() == file["hash"], name


def test_a_pyodide_with_another_hash_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(runtimes, "run", lambda *_, folder: (folder / "it.tgz").write_bytes(b"?"))
    with pytest.raises(BuildError, match="its hash is another"):
        runtimes.fetch_pyodide(tmp_path / "npm")


def test_the_pocket_has_the_packages_that_the_tests_run_with():
    lock = (ROOT / "uv.lock").read_text("utf-8")
    locked = {(each["name"], each["version"]) for each in tomllib.loads(lock)["package"]}
    pinned = re.findall(r"^(\S+)==(\S+) --hash=(\S+)$", runtimes.WHEELS.read_text(), re.MULTILINE)
    differing = [name for name, at, hash in pinned if (name, at) not in locked or hash not in lock]
    assert differing == ["numpy"]


def test_no_module_that_goes_into_the_pocket_needs_a_package_that_it_lacks():
    pinned = re.findall(r"^([a-z_]+)", runtimes.WHEELS.read_text().replace("-", "_"), re.MULTILINE)
    there = {*sys.stdlib_module_names, *pinned, "threes", "numba", "llvmlite"}  # For kernels.
    for name, source in stage._product():
        if name.endswith(".py"):
            needs = re.findall(
                r"^(?:from|import) (\w+)(?=$|\.| import | as )", source.decode(), re.M
            )
            assert set(needs) <= there, name
