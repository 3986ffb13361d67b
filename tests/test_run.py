import ast
import os
import socket
import subprocess
import sys

import pytest

from tests.support import ROOT

# run.py as it is, but on this Python and without installing anything.
LAUNCH = """
import pathlib, sys, run
run.ROOT, run.install = pathlib.Path(sys.argv[1]), lambda *choices: None
sys.exit(run.main(["serve", "--port", sys.argv[2]]))
"""

# Where the real thing is not at hand: an old Python's version, and its Path, which has no `|`.
AS_OLD_PYTHON = """
import pathlib, runpy, sys
sys.version_info, sys.version, pathlib.Path = (3, 9, 6), "3.9.6 (default)", None
runpy.run_path("run.py", run_name="__main__")
"""


def test_an_old_python_is_told_what_is_needed():
    ast.parse((ROOT / "run.py").read_bytes(), feature_version=(3, 6))
    real = os.environ.get("THREES_OLD_PYTHON")
    command = [real, "run.py"] if real else [sys.executable, "-c", AS_OLD_PYTHON]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("Threes needs Python 3.11 or later, and this is 3.")


@pytest.mark.skipif(os.name != "posix", reason="Windows has no exec.")
def test_killing_the_launcher_frees_the_servers_port(tmp_path):
    (tmp_path / ".venv").symlink_to(sys.prefix)
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = free.getsockname()
    command = [sys.executable, "-c", LAUNCH, tmp_path, str(address[1])]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as launcher:
        try:
            assert any(str(address[1]) in line for line in launcher.stdout)
            socket.create_connection(address).close()
        finally:
            launcher.kill()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(address)
