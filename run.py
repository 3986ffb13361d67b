"""Run Threes from a clone, with nothing installed but Python 3.11 or later.

python3 run.py              opens the game; any arguments go to the `threes` command
python3 run.py test         runs the tests; any further arguments go to pytest
python3 run.py pocket DIR   writes the pocket edition, a static site, into DIR
"""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

# An old Python must get as far as this, so the file keeps to syntax that Python 3.6 can read.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Threes needs Python 3.11 or later, and this is " + sys.version.split()[0] + ". "
        "Get a newer one from https://www.python.org/downloads/"
    )

ROOT = Path(__file__).resolve().parent
SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def find_uv() -> str:
    """uv installs the locked dependencies. Where it is missing, fetch a private copy."""
    tools = ROOT / ".tools"
    uv = shutil.which("uv") or shutil.which("uv", path=str(tools / SCRIPTS))
    if uv:
        return uv
    print("Setting up; this happens only once...", file=sys.stderr)
    subprocess.run([sys.executable, "-m", "venv", "--clear", tools], check=True, stdout=sys.stderr)
    pip = [tools / SCRIPTS / "python", "-m", "pip", "--disable-pip-version-check"]
    subprocess.run([*map(str, pip), "install", "--quiet", "uv"], check=True, stdout=sys.stderr)
    return str(tools / SCRIPTS / "uv")


def install(*choices: str) -> None:
    venv = ROOT / ".venv"
    command = [find_uv(), "sync", "--frozen", "--inexact", "--project", str(ROOT), *choices]
    command += ["--quiet"] if venv.exists() else ["--python", sys.executable]
    subprocess.run(command, check=True, env={**os.environ, "UV_PROJECT_ENVIRONMENT": str(venv)})


def run(*arguments: str, folder: Path | None = None) -> int:
    command = [str(ROOT / ".venv" / SCRIPTS / "python"), "-m", *arguments]
    os.chdir(folder or os.curdir)
    if os.name == "posix":  # Become the command, so that killing this leaves nothing behind.
        os.execv(command[0], command)
    with subprocess.Popen(command) as child:  # On Windows, exec would hand the console back.
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the child's to answer.
        return child.wait()


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["pocket"]:  # It needs nothing installed.
        sys.path.insert(0, str(ROOT / "src"))
        from threes.pocket.builder.command import main as build

        return build(arguments[1:])
    testing = arguments[:1] == ["test"]
    try:
        install(*(["--all-extras"] if testing else ["--no-dev", "--extra", "plot"]))
    except subprocess.CalledProcessError:
        sys.exit("Set-up failed, as shown above. The first run needs the internet.")
    if testing:
        return run(
            "pytest",
            "--numprocesses=auto",
            "--maxprocesses=4",
            "--dist=worksteal",
            *arguments[1:],
            folder=ROOT,
        )
    return run("threes", *arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
