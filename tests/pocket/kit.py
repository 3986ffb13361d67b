"""A static host, and a phone that opens the pocket edition there."""

import gzip
import io
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

from tests.web.kit.browsers import Phone
from threes.pocket.builder import stage
from threes.pocket.builder.site import publish

PATH = "/some one/games/"
COACH = ("runtime/compiled.zip", "runtime/numpy.zip", "runtime/solved.zip")
SOLVED = "import('./js/pocket/solved.js')"
HURRY = "const wait = setTimeout; self.setTimeout = (then, ms) => wait(then, ms / 20); null"
ROLL_UNTIL_HINT = """() => {
  const one = (selector) => document.querySelector(selector);
  if (!one(".hint")) (one("[data-key=Hint]:enabled") ?? one("[data-key=main]:enabled"))?.click();
  return one(".hint td");
}"""

# The coach sets a timer between the stints of a solve.
IS_SOLVING = """async () => {
  const wait = setTimeout;
  let timers = 0;
  self.setTimeout = (...given) => (timers++, wait(...given));
  await new Promise((go) => wait(go, 200));
  self.setTimeout = wait;
  return timers > 0;
}"""

FILL = """async () => {
  const opening = indexedDB.open("ballast");
  opening.onupgradeneeded = () => opening.result.createObjectStore("it", { autoIncrement: true });
  await new Promise((done) => (opening.onsuccess = done));
  const fits = (size) => new Promise((say) => {
    const adding = opening.result.transaction("it", "readwrite");
    adding.objectStore("it").add(new Uint8Array(size).map(() => 256 * Math.random()));
    [adding.oncomplete, adding.onabort] = [() => say(true), () => say(false)];
  });
  for (let size = 2 ** 22; size > 500; size /= 2) while (await fits(size));
  opening.result.close();
}"""
EMPTY = "new Promise((done) => (indexedDB.deleteDatabase('ballast').onsuccess = () => done()))"


class StaticHost:
    """Serves a folder under a path, knowing no more of it than any host would."""

    host = "127.0.0.1"

    def __init__(self, folder):
        self.folder, self.port, self.asked = folder, 0, []
        self.compressing, self.sent = False, 0  # Whether it uses gzip, and the bytes so far.
        self.held = {}  # Names of files, and the event that each waits for.
        self.cut_short = set()  # Names of files whose transfer breaks off half way.
        self.start()
        self.address = f"http://127.0.0.1:{self.port}{PATH.replace(' ', '%20')}"

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Handler, self))
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    @contextmanager
    def holding(self, *names):
        """These files are slow: none is whole before the end of the block."""
        self.held |= dict.fromkeys(names, released := threading.Event())
        try:
            yield
        finally:
            released.set()

    def update(self, changed):
        """Publishes a new version, in which these files differ."""
        files = stage.read(self.folder)
        built = ("runtime/", "languages/", "licences.txt")
        runtime = {name: file for name, file in files.items() if name.startswith(built)}
        publish(self.folder, runtime | changed)


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments)

    def do_GET(self):
        inside, _, name = self.path.replace("%20", " ").partition(PATH)
        self.host.asked.append(name := name.partition("?")[0])
        file = Path(self.host.folder, name or "index.html")
        if inside or not file.is_file():
            self.send_error(404)
            return
        content = file.read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        if self.host.compressing and file.suffix not in (".zip", ".png"):
            content = gzip.compress(content, 6)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        body = io.BytesIO(content[: len(content) // 2] if name in self.host.cut_short else content)
        released = self.host.held.get(name)
        while released and not released.wait(5):
            self.wfile.write(body.read(100))  # Or the page would take the link for dead.
        self.host.sent += len(content)
        self.wfile.write(body.read())

    def log_message(self, *arguments):
        pass


class Pocket(Phone):
    def __init__(self, browser, host, **options):
        super().__init__(browser, host, seed=0, **options)
        self.address = host.address
        self.has_room(40_000_000)

    def has_room(self, size):
        """Say it before anything is stored: Chromium remembers for a while how much room it had."""
        quota = {"origin": f"http://127.0.0.1:{self.server.port}", "quotaSize": size}
        self.context.new_cdp_session(self.context.pages[0]).send(
            "Storage.overrideQuotaForOrigin", quota
        )

    def _note_stranger(self, request):
        if not request.url.startswith("blob:"):
            super()._note_stranger(request)

    def ready(self):
        """Waits for the game to be running, and has its bots not keep the test waiting."""
        expect(self.page.locator(".pocket-footer")).to_contain_text("offline")
        self.worker("host").evaluate(HURRY)
        return self

    def reopen(self, place):
        """As after the page has been swiped away, with no chance to tidy up."""
        self.page.close(run_before_unload=False)
        return self.new_tab().go(place).ready()

    def add_file(self, name, content):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.go("import").page.locator("input[type=file]").set_input_files(file)

    def save(self, link):
        with self.page.expect_download() as download:
            self.follow(link)
        return download.value.path()

    def look_for_update(self):
        """As it does whenever the player comes back to it."""
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def says(self, text):
        """Of itself, outside the page's own screens."""
        expect(self.page.get_by_text(text).first).to_be_visible()

    def hint(self):
        self.page.wait_for_function(ROLL_UNTIL_HINT)
        return self.page.locator(".hint").inner_text()

    @contextmanager
    def full_storage(self):
        self.page.evaluate(FILL)
        yield
        self.page.evaluate(EMPTY)

    def worker(self, kind):
        return next(each for each in reversed(self.page.workers) if f"{kind}-worker" in each.url)

    def until_solving(self, solving):
        while self.worker("thinker").evaluate(IS_SOLVING) != solving:
            pass

    def solved(self):
        """The names of the tables that this browser has solved and kept."""
        names = "(await solved.readSolved()).map(([name]) => name)"
        return self.page.evaluate(f"{SOLVED}.then(async (solved) => {names})")

    def roll(self):
        self.page.locator("[data-key=main]:enabled").click()
        expect(self.page.locator("#announcer")).to_contain_text(" rolls ")

    def reload(self):
        self.page.reload()
        return self.ready()

    def begin(self, game, *names, bots=(), sitting="One phone", chances=False, **settings):
        self.go(f"new/{game}").page.evaluate("window.pressesLeft = 0")  # From the last game.
        self.page.get_by_role("radio", name=sitting).check()
        self.page.get_by_role("checkbox", name="Show who is ahead").set_checked(chances)
        if settings:
            self.page.get_by_text("House rules").click()
        for name, value in settings.items():
            self.page.locator(f"input[data-key={name}]").fill(str(value))
            self.page.keyboard.press("Tab")
        self.tap("Set the table")
        self.sit(*names)
        for kind in bots:
            self.add_bot(kind)
        expect(self.page.locator(".seats bdi")).to_have_count(len(names) + len(bots))
        self.tap("Start the game")
        self.page.locator(".stage").wait_for()
        return self
