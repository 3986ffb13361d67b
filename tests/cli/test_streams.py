"""What reaches a file or a pipe, and what a failure says."""

import io
import sys

from tests.support import run_threes
from threes.cli import main


def test_a_pipe_keeps_names_that_the_systems_code_page_lacks(monkeypatch):
    typed, printed = io.BytesIO("score 100\n".encode("utf-8-sig")), io.BytesIO()
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "argv", ["threes", "play", "push", "李明", "Zoë", "--real-dice"])
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(typed, "cp1252"))
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(printed, "cp1252"))
    monkeypatch.setattr(sys, "unraisablehook", sys.unraisablehook)
    assert main() == 0
    assert "李明 wins" in printed.getvalue().decode()


def test_only_ctrl_c_ends_a_command_in_silence(monkeypatch):
    def solve_meets(error):
        def solution(*arguments, **options):
            raise error

        monkeypatch.setattr("threes.solver.library.solution", solution)
        return run_threes("solve push")

    cut_short = solve_meets(EOFError("Ran out of input"))
    assert cut_short.status == 1 and "Ran out of input" in cut_short.err
    assert solve_meets(KeyboardInterrupt()).status == 130
