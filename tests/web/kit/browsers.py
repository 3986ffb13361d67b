"""Phones in Chromium, used as a person would: by what is on the screen."""

import json
import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.web.kit.devices import Device, post_table, token_of
from tests.web.kit.servers import HOST

FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
]
NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
PATIENCE = 60_000  # Milliseconds. Only a failure waits this long.
PLAYER = Path(__file__).with_name("player.js").read_text("utf-8")

# Each phone makes up the same token and randomness on every run.
SEEDED = """
crypto.getRandomValues = (bytes) => {
  let n = (localStorage.draws = Number(localStorage.draws ?? 0) + 1) * 7919 + SEED;
  return bytes.map(() => (n = (n * 48271) % 2147483647) % 256);
};
"""

# The page ignores a tap on what has only just appeared. No test waits for that: a tap comes long
# after everything else, unless the test has stopped the clock to say when.
THUMB = """
const now = performance.now.bind(performance);
performance.now = () => window.stoppedAt ?? now();
Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => window.stoppedAt ?? 1e15 });
"""

# Lets a test hold back what the page sends, and cut the line.
LINK = """
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  window.socket = this;
  if (window.held) window.held.push(() => send.call(this, text));
  else send.call(this, text);
};
window.release = () => {
  window.held.forEach((deliver) => deliver());
  window.held = null;
};
"""

# An iPhone's home-screen app. Its share sheet fails once, with the error named in `refusal`.
HOME_SCREEN = """
navigator.standalone = true;
navigator.canShare = ({ files }) => files[0] instanceof File;
navigator.share = async ({ files: [file] }) => {
  const refusal = window.refusal;
  window.refusal = null;
  if (refusal !== "NotAllowedError") window.shared = [file.name, await file.text()];
  if (refusal) throw new DOMException("", refusal);
};
"""


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        places = [*map(shutil.which, NAMES), playwright.chromium.executable_path]
        path = next((place for place in places if place and Path(place).exists()), None)
        if path is None:
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up("The browser tests need Chromium, and there is none on PATH.")
        expect.set_options(timeout=PATIENCE)
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


class Phone:
    def __init__(self, browser, server, seed, width=390, height=760, **options):
        options = {"reduced_motion": "reduce", **options}
        self.context = browser.new_context(viewport={"width": width, "height": height}, **options)
        self.context.add_init_script(SEEDED.replace("SEED", str(seed)))
        self.context.add_init_script(THUMB)
        self.context.add_init_script(f"{{{LINK}}}")
        self.context.set_default_timeout(PATIENCE)
        self.has_touch = options.get("has_touch", False)
        self.server, self.name = server, f"Phone {seed}"
        self.address = f"http://{server.host}:{server.port}/"
        self.faults = []
        self.new_tab()

    def new_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note_error)
        self.page.on("request", self._note_stranger)
        return self

    def _note_error(self, message):
        expected = ("WebSocket connection", "Failed to load resource")  # From a killed server.
        if message.type == "error" and not message.text.startswith(expected):
            self.faults.append(message.text)

    def _note_stranger(self, request):
        if not request.url.startswith(self.address):
            self.faults.append(f"Loaded {request.url}")

    @property
    def code(self):
        return self.page.url.partition("#")[2]

    def go(self, place=""):
        self.page.goto(f"{self.address}#{place}")
        return self

    def button(self, name, exact=True):
        return self.page.get_by_role("button", name=name, exact=exact)

    def tap(self, *names):
        for name in names:
            self.button(name).click()

    @contextmanager
    def double_tap(self, control):
        """Taps a control, and the same spot again once the block has seen the screen change."""
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        touch = self.page.touchscreen.tap if self.has_touch else self.page.mouse.click
        self.page.evaluate("window.stoppedAt = 1e9 + performance.now() * 1e3")
        touch(*spot)
        yield
        self.page.evaluate("window.stoppedAt += 250")  # A slow one: any quicker is easier to tell.
        touch(*spot)
        self.page.evaluate("delete window.stoppedAt")

    @contextmanager
    def slow_link(self):
        """Nothing that the page sends in the block reaches the server before its end."""
        self.page.evaluate("window.held = []")
        yield
        self.page.evaluate("release()")

    def drop_link(self, delivered):
        """Ends a slow link's block: what was held arrives or not, and no answer comes back."""
        self.page.evaluate(
            """(delivered) => {
                socket.onmessage = null;
                if (delivered) release();
                window.held = [];
                socket.close();
            }""",
            delivered,
        )

    def press(self, keys):
        for key in keys:
            self.page.keyboard.press(key)

    def open_table(self, game, *names, bots=(), start=True, **options):
        """A table that this phone hosts, set through the protocol: the forms take far longer."""
        token = json.dumps(token_of(self.name))
        self.context.add_init_script(f"if (location.host) localStorage['threes.token'] = '{token}'")
        self.page.goto("about:blank")  # The token is read as the page loads.
        host = Device(self.server, post_table(self.server, self.name).json()["code"], self.name)
        for name in names:
            host.do("sit", name=name)
        host.do("options", options={"game": game, "sitting": "real-dice", "hints": True, **options})
        for kind in bots:
            host.do("bot", kind=kind)
        if start:
            host.do("start")
        host.leave()  # Before the page comes, or it would be redrawn under the test's thumb.
        self.go(host.code).page.locator(".stage" if start else ".lobby").wait_for()
        return self

    def start(self, game, *names, sitting="real-dice", **settings):
        return self.open_table(game, *names, sitting=sitting, settings=settings)

    def lobby(self, game, *names, sitting="phone-each", **settings):
        return self.open_table(game, *names, start=False, sitting=sitting, settings=settings)

    def enter_scores(self, *scores):
        for points in scores:
            self.tap("Enter the score")
            self.page.get_by_label("Points for the turn").fill(str(points))
            self.page.keyboard.press("Enter")
            expect(self.page.locator("dialog")).to_have_count(0)

    def has_card(self, *cells):
        """The finished turns, row by row, at a table with real dice."""
        expect(self.page.locator(".scorecard td button")).to_have_text(list(map(str, cells)))

    def follow(self, name):
        self.page.get_by_role("link", name=name).click()

    def sees(self, text):
        expect(self.page.locator("#screen, dialog, #toast").get_by_text(text).first).to_be_visible()

    def can_undo(self, what):
        expect(self.button(f"Undo {what}", exact=False)).to_be_enabled()

    def set_table(self, game, sitting="A phone each", chances=False, **settings):
        self.go(f"new/{game}")
        self.page.get_by_role("radio", name=sitting).check()
        self.page.get_by_role("checkbox", name="Show who is ahead").set_checked(chances)
        if settings:
            self.page.get_by_text("House rules").click()
        for name, value in settings.items():
            with self.page.expect_response(lambda response: "/api/games/" in response.url):
                self.page.locator(f"input[data-key={name}]").fill(str(value))
                self.page.keyboard.press("Tab")
            chosen = f"[data-key='{name} {value}'][aria-pressed=true], input[value='{value}']"
            self.page.locator(chosen).first.wait_for()
        self.tap("Set the table")
        self.page.locator(".lobby").wait_for()
        return self

    def sit(self, *names):
        for name in names:
            self.page.locator(".lobby input").fill(name)
            self.page.keyboard.press("Enter")
            expect(self.page.locator(".seats bdi").last).to_have_text(name)
        return self

    def add_bot(self, kind):
        self.tap("Add a bot")
        self.page.locator(f".opponent[data-kind='{kind}']").click()

    def scores(self):
        return [int(score) for score in self.page.locator(".player .score").all_inner_texts()]

    def check_looks(self):
        """Nothing that axe-core objects to, and nothing wider than the screen."""
        found = Axe().run(self.page)
        assert not found.violations_count, found.generate_report()
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def play(*phones, moves=None):
    """The phones play on by themselves: to the end, or until the first has made so many moves."""
    for phone in phones:
        phone.page.locator(".stage").wait_for()
        expect(phone.page.get_by_text("Reconnecting")).to_have_count(0)
    for phone in phones:
        phone.page.evaluate(PLAYER, moves if moves and phone is phones[0] else 10**6)
    for phone in phones[:1] if moves else phones:
        phone.page.wait_for_function(
            "() => !window.pressesLeft || document.querySelector('[data-mood=win]')"
        )
