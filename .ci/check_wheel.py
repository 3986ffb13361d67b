"""Build the wheel, install it away from the checkout with no extras, and use each part of it."""

import json
import os
import re
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

OPEN_THE_GAME = """
import asyncio
from threes.tui.app import ThreesApp

async def start():
    async with ThreesApp().run_test() as pilot:
        await pilot.press("enter")
        print(type(pilot.app.screen).__name__)

asyncio.run(start())
"""


def run(*command, typed="", status=0):
    done = subprocess.run(command, input=typed, capture_output=True, text=True, timeout=300)
    assert done.returncode == status, f"{command}\n{done.stdout}\n{done.stderr}"
    return done.stdout + done.stderr


def check_the_web_table(threes):
    with subprocess.Popen(
        [threes, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            found = (re.search(r"http://\S+", line) for line in server.stdout)
            address = next(filter(None, found))[0].rstrip("/")
            with urllib.request.urlopen(address) as page:
                links = re.findall(r'(?:src|href)="([^":]+)"', page.read().decode())
            assert any(link.endswith(".js") for link in links)
            for link in links:
                urllib.request.urlopen(f"{address}/{link.lstrip('./')}").close()
        finally:
            server.terminate()


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    os.environ["THREES_HOME"] = str(Path(folder, "home"))
    scripts = Path(folder, "venv", "Scripts" if os.name == "nt" else "bin")
    python, threes = str(scripts / "python"), str(scripts / "threes")
    run("uv", "build", "--wheel", "--out-dir", "dist", str(ROOT))
    run("uv", "venv", "--python", sys.executable, "venv")
    run("uv", "pip", "install", "--python", python, *map(str, Path("dist").glob("*.whl")))

    assert "Ann wins" in run(threes, "play", "push", "Ann", "Bob", "--real-dice", typed="score 100")
    assert abs(json.loads(run(threes, "solve", "push", "--json"))["win"][0] - 0.5290593464) < 1e-9
    assert "[plot]" in run(threes, "solve", "push", "--plot", "chart.png", status=1)
    assert "'rl' extra" in run(python, "-c", "import threes.envs", status=1)
    assert "GameScreen" in run(python, "-c", OPEN_THE_GAME)
    check_the_web_table(threes)
    os.chdir(ROOT)
print("The wheel works.")
