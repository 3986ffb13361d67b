"""Fetching the pinned runtimes with pip and npm, and so from wherever those are set to look."""

import hashlib
import importlib.util
import re
import shutil
import subprocess
import sys
from pathlib import Path

from threes.pocket.builder import BuildError

PYODIDE = "314.0.8"
PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
PLATFORM = ("--python-version=3.14", "--implementation=cp", "--platform=pyemscripten_2026_0_wasm32")
NODE = 18
TAG = "cpython-314"
WHEELS = Path(__file__).with_name("wheels.txt")


def check_tools() -> None:
    needs = {
        f"Node.js {NODE} or later": _node_version() >= NODE,
        "npm": shutil.which("npm"),
        "pip": _pip(),
    }
    if missing := [name for name, found in needs.items() if not found]:
        raise BuildError(f"It needs these, installed and on PATH: {', '.join(missing)}.")


def fetch_pyodide(into: Path) -> Path:
    into.mkdir()
    run("Fetching Pyodide", "npm", "pack", "--loglevel=error", f"pyodide@{PYODIDE}", folder=into)
    (archive,) = into.iterdir()
    if hashlib.sha256(archive.read_bytes()).hexdigest() != PYODIDE_SHA256:
        raise BuildError(f"What npm fetched is not Pyodide {PYODIDE}: its hash is another.")
    return archive


def fetch_wheels(into: Path) -> list[Path]:
    strictly = ("--no-deps", "--only-binary=:all:", "--require-hashes")
    places = ("--requirement", str(WHEELS), "--dest", str(into))
    command = (*_pip(), "download", "--quiet", *strictly, *PLATFORM, *places)
    run("Fetching the Python packages", *command)
    return sorted(into.glob("*.whl"))


def run(doing: str, program: str, *arguments: str | Path, folder: Path | None = None) -> None:
    command = [shutil.which(program) or program, *arguments]  # On Windows, npm is npm.cmd.
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        said = "\n".join(line[:200] for line in done.stderr.strip().splitlines()[-20:])
        raise BuildError(f"{doing} failed. {Path(program).name} said:\n{said}")


def _node_version() -> int:
    if not (node := shutil.which("node")):
        return 0
    said = subprocess.run([node, "--version"], capture_output=True, text=True).stdout
    return int(found[1]) if (found := re.match(r"v(\d+)", said)) else 0


def _pip() -> tuple[str, ...]:
    if importlib.util.find_spec("pip"):
        return sys.executable, "-m", "pip"
    return next(((name,) for name in ("pip3", "pip") if shutil.which(name)), ())
