"""The pocket edition's first download, its starts and taps, its memory, and its solves.

    python -m benchmarks.pocket DIR [--runs 5] [--seconds 120] [--only PART ...]

DIR is a build. A start is set beside a bare one, which fetches the same runtimes as they are
published and imports NumPy in a worker. Every start is in a new tab of Chromium, and the kinds take
turns. The page is tapped as soon as it can be, so the engine cannot catch up with a person.
Memory is the most that is resident in the page's process, which holds its workers too.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median
from types import SimpleNamespace

import psutil

from benchmarks.speed import missed, report
from tests.pocket.kit import COACH, IS_SOLVING, Pocket, StaticHost
from tests.web.kit.browsers import FLAGS, chromium
from threes.pocket.builder import runtimes, stage

GOAL = 2
FIRST_ROLL_MB, MEMORY_MB = 9, 450
GAMES = ("push", "low")
PROGRAM = shutil.which("chromium")
# Games, their seats and house rules. The last two ask for the largest tables that there are.
HEAVY = (
    *(("farkle", 4, {}), ("farkle", 2, {}), ("push", 4, {}), ("low", 8, {}), ("yacht", 4, {})),
    *(("farkle", 2, {"target": 4000}), ("push", 2, {"target": 600})),
)
BARE = {
    "index.html": b"""<script>
      window.took = new Promise((say) => {
        new Worker("bare.js", { type: "module" }).onmessage = () => say(performance.now());
      });
    </script>""",
    "bare.js": b"""
      import { loadPyodide } from "./package/pyodide.mjs";
      const wheel = fetch("numpy.whl").then((response) => response.arrayBuffer());
      const pyodide = await loadPyodide();
      pyodide.unpackArchive(await wheel, "wheel");
      pyodide.runPython("import numpy");
      postMessage("ready");""",
}
# Both run in the page, so that no time of the driver's is counted.
HELPERS = """
  const find = (selector, text = "") =>
    [...document.querySelectorAll(selector)].find((each) => each.textContent.includes(text));
  const until = (found) => new Promise((go, fail) => {
    setTimeout(() => fail(Error(`Stuck at: ${document.body.innerText}`)), 30_000);
    const look = () => found() && (watching.disconnect(), go(found()));
    const watching = new MutationObserver(look);
    watching.observe(document.body, { subtree: true, childList: true, attributes: true });
    look();
  });
  const see = (selector, text) => until(() => find(selector, text));
  const tap = async (text) => (await see("button:enabled", text)).click();
"""
START = """async (game) => {
  HELPERS
  const play = await see(`.lead:has(a[href='#new/${game}']) .play-now`);
  const screen = performance.now();
  play.click();
  (await see("[data-key=main]:enabled")).click();
  await until(() => find("#announcer", " rolls ") ?? find("#announcer", "bust"));
  const move = performance.now();
  if (!find("[data-key=Hint]:enabled")) return null; // A 3 at once leaves nothing to ask.
  await tap("Hint");
  await see(".hint td");
  return { screen, move, hint: performance.now() - move, exact: !find(".hint", "≈") };
}""".replace("HELPERS", HELPERS)
TAPS = """async (asking) => {
  HELPERS
  const took = [];
  for (let count = 1; count <= 20; count++) {
    const started = performance.now();
    find(".keypad [data-key='1']").click();
    await until(() => find("[data-key=bank]").textContent.trim() === `Bank ${count}`);
    took.push(performance.now() - started);
    if (asking) await tap("Hint");
    await new Promise((go) => setTimeout(go, 20));
  }
  return took;
}""".replace("HELPERS", HELPERS)


def write_bare(folder, passing):
    shutil.unpack_archive(runtimes.fetch_pyodide(passing / "npm"), folder)
    (numpy,) = (each for each in runtimes.fetch_wheels(passing) if each.name.startswith("numpy"))
    stage.write(folder, BARE | {"numpy.whl": numpy.read_bytes()})


def in_a_new_tab(phone, address, script, *given):
    phone.page.close()
    phone.new_tab().page.wait_for_timeout(1000)  # For the last one's workers to end.
    phone.page.goto(address)
    return phone.page.evaluate(script, *given)


def measure_starts(phone, bare, runs):
    times = defaultdict(list)
    for _ in range(runs):
        times["bare"].append(in_a_new_tab(phone, bare, "took"))
        for game in GAMES:
            while not (took := in_a_new_tab(phone, phone.address, START, game)):
                continue
            assert took.pop("exact"), f"The first hint in {game} was an estimate."
            for what, milliseconds in took.items():
                times[what, game].append(milliseconds)
    unit = median(times["bare"])
    report("A bare start of Pyodide with NumPy", f"{unit / 1000:.2f} s")
    steps = {"screen": "the first screen", "move": "the first move", "hint": "a hint, from there"}
    for game in GAMES:
        for what, words in steps.items():
            took = median(times[what, game])
            report(
                f"{game}: to {words}",
                f"{took / 1000:.2f} s, {took / unit:.2f}",
                took <= GOAL * unit,
            )


def measure_taps(phone):
    for words, target in {"the coach idle": 100, "hints asked and a solve running": 500}.items():
        phone.begin("push", "Ann", "Bob", sitting="Real dice", target=target)
        took = phone.page.evaluate(TAPS, target > 100)
        report(f"A tap, with {words}", f"{median(took):.0f} ms, at worst {max(took):.0f}")


def measure_first_roll(phone):
    host = phone.server
    with host.holding(*COACH):
        phone.go().tap("Play Five-dice Threes")
        phone.roll()
        first = host.sent / 1e6
    report("On the wire, to the first roll", f"{first:.2f} MB", first <= FIRST_ROLL_MB)
    phone.ready()
    report("On the wire, to be ready offline", f"{host.sent / 1e6:.2f} MB")


def resident(browser):
    """In MB, the largest of the browser's processes that run pages: in all, and its own."""
    sizes = [(0, 0)]
    for process in browser.children(recursive=True):
        with suppress(psutil.Error):
            if "--type=renderer" in " ".join(process.cmdline()):
                memory = process.memory_info()
                sizes.append((memory.rss / 1e6, (memory.rss - memory.shared) / 1e6))
    return max(sizes)


def begun_in(profile, phone, game, seats, settings):
    """This installs the site in a browser's profile, begins a game, and gives its address."""
    browsers = phone.context.browser.browser_type
    launch = partial(
        browsers.launch_persistent_context, profile, executable_path=PROGRAM, args=FLAGS
    )
    other = Pocket(SimpleNamespace(new_context=launch), phone.server).go().ready()
    other.begin(game, "Ann", bots=["optimal"] * (seats - 1), chances=True, **settings)
    address = other.page.url
    other.context.close()
    return address


def measure_memory(phone, seconds):
    """A test driver keeps every download, so each game goes on in a browser that has none."""
    for game, seats, settings in HEAVY:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
            address = begun_in(profile, phone, game, seats, settings)
            flags = ["--headless", "--no-sandbox", "--remote-debugging-port=0", *FLAGS]
            command = [PROGRAM, f"--user-data-dir={profile}", *flags, address]
            browser, sizes = psutil.Popen(command, stderr=subprocess.DEVNULL), []
            for _ in range(10 * seconds):
                time.sleep(0.1)
                sizes.append(resident(browser))
            browser.terminate()
            browser.wait()
        most, own = max(sizes)
        what = f"Memory in {game} for {seats} {settings or ''}"
        report(what, f"{most:.0f} MB, {own:.0f} its own", most <= MEMORY_MB)


def measure_stops(phone):
    for words, stop in {
        "left": phone.go,
        "won": lambda: phone.enter_scores(*[100, 0] * 4, 100),
    }.items():
        phone.begin("push", "Ann", "Bob", sitting="Real dice", target=500).until_solving(True)
        stop()
        started = time.monotonic()
        phone.until_solving(False)
        took = time.monotonic() - started
        phone.page.wait_for_timeout(3000)  # The review must not start it again.
        stopped = took < 2 and not phone.worker("thinker").evaluate(IS_SOLVING)
        report(f"A solve stops, once its game is {words}", f"{took:.1f} s", stopped)


def measure_update(phone):
    phone.begin("push", "Ann", "Bob", sitting="Real dice", target=170).press("5")
    while not any(name.startswith("table") for name in phone.solved()):
        phone.page.wait_for_timeout(100)
    before = phone.solved()
    phone.server.update({"licences.txt": b"New"})
    phone.go().look_for_update()
    with phone.page.expect_event("load"):
        phone.tap("Update")
    phone.ready().begin("push", "Ann", "Bob", sitting="Real dice", target=170).press("5")
    kept, exact = set(before) & set(phone.solved()), "≈" not in phone.hint()
    met = exact and len(kept) == len(before) > 0
    report("Solved tables that an update keeps", f"{len(kept)} of {len(before)}", met)


def measure_beside_bare(phone, passing, runs):
    write_bare(passing / "bare", passing)
    measure_starts(phone, StaticHost(passing / "bare").address, runs)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("site", metavar="DIR", type=Path)
    parser.add_argument("--runs", type=int, default=5, help="of each start")
    parser.add_argument("--seconds", type=int, default=90, help="to watch each game's memory")
    parts = {
        "starts": lambda: measure_beside_bare(phone, Path(passing), given.runs),
        "taps": lambda: measure_taps(phone),
        "memory": lambda: measure_memory(phone, given.seconds),
        "stops": lambda: measure_stops(phone),
        "update": lambda: measure_update(phone),
    }
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    given = parser.parse_args()
    size = sum(map(len, stage.read(given.site).values())) / 1e6
    report("The site", f"{size:.1f} MB", size <= 30)
    with tempfile.TemporaryDirectory() as passing, chromium() as browser:
        host = StaticHost(shutil.copytree(given.site, Path(passing, "site")))
        host.compressing = True
        measure_first_roll(phone := Pocket(browser, host))
        for part in given.only:
            parts[part]()
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
