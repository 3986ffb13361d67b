"""The page in Chromium, by its keys and addresses."""

import re

from tests.english.games import PUSH, SAMPLES
from tests.english.protocol import serving
from tests.web.kit.browsers import Phone, chromium
from tests.web.kit.devices import Device

ENDING = {"push": "b", "farkle": "b", "poker-dice": "b"}

# At rest is when no request is open, and the server has answered all that the socket has sent.
WATCH = """{
  const { fetch } = window, { send } = WebSocket.prototype;
  let [open, begun] = [0, 0];
  const counted = (call) => function (...given) {
    open++, begun++;
    return call.apply(this, given).finally(() => open--);
  };
  window.fetch = counted(fetch);
  Response.prototype.json = counted(Response.prototype.json);
  WebSocket.prototype.send = function (text) { begun++, send.call(this, text); };
  const pong = (socket) => new Promise((go) => {
    socket.addEventListener("message", ({ data }) => JSON.parse(data).type === "pong" && go());
    socket.addEventListener("close", go);
    send.call(socket, '{"type": "ping"}');
  });
  window.atRest = async () => {
    for (let seen; open || seen !== begun; ) {
      seen = open ? null : begun;
      if (window.socket?.readyState === WebSocket.OPEN) await pong(window.socket);
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    }
  };
}"""
# Whether a tip counts as read depends on the clock, so here none ever does.
NO_TIP_READ = """{
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    if (!key.endsWith(".tips")) setItem.call(this, key, value);
  };
}"""
READ = """async () => {
  await atRest();
  const shown = document.querySelector("dialog") ?? document.getElementById("screen");
  shown.querySelectorAll("details").forEach((folded) => (folded.open = true));
  shown.querySelector(".language select")?.replaceChildren(); // Adding a language changes nothing.
  const spoken = [...shown.querySelectorAll("[aria-label]")].map((one) => one.ariaLabel);
  return [shown.innerText, ...[...new Set(spoken)].map((label) => `[${label}]`)].join("\\n");
}"""


def visit(phone):
    page, codes = phone.page, []

    def look(name, once="#screen main"):
        page.locator(once).first.wait_for()
        text = page.evaluate(READ)
        return name, re.sub("|".join([*codes, "(?!)"]), "<code>", text)

    def go(place, once="#screen main"):
        phone.go(place)
        return look(f"#{place}", once)

    def press(keys):
        for key in keys.split():
            phone.press([key])
            page.evaluate("atRest()")

    def sit(sample, sitting, start=True):
        sample.solve()
        options = {"sitting": sitting, "settings": sample.settings, "start": start}
        codes.append(phone.open_table(sample.game, "Ann", "Bob", **options).code)

    yield from map(go, ["", "games", "history", "stats", "import", "print/yacht", "position"])
    yield from (go(f"new/{game}") for game in dict.fromkeys(sample.game for sample in SAMPLES))
    for sample in SAMPLES:
        sit(sample, "one-phone")
        yield look(f"{sample.name}, the page's dice")
        press("r r" if sample is PUSH else "r")  # The first die is a bust.
        yield look(f"{sample.name}: a roll")
        press("h")
        yield look(f"{sample.name}: a hint", ".hint td")
        sit(sample, "real-dice")
        host = Device(phone.server, phone.code, phone.name)
        host.move(*sample.opening)
        host.leave()
        yield look(f"{sample.name}, real dice")
        press(sample.keys)
        yield look(f"{sample.name}: {sample.keys}")
        if sample.game == "yacht":
            page.locator("[data-key=yacht]").click()
        press(ENDING.get(sample.game, "k"))
        page.locator(".afterwards button").click()  # It opens the review.
        yield look(f"{sample.name}: the end", ".takeaway")
        if sample is PUSH:
            for place, opener in enumerate(page.locator("header button").all()):
                opener.click()
                yield look(f"the top bar's button {place + 1}", "dialog")
                phone.press(["Escape"])
            page.locator(".scorecard td button").first.click()
            yield look("a move of the review", "dialog .verdict")
            page.locator("dialog .quiet").click()
            yield look("a correction", "dialog .keypad")
            yield from map(go, ["history", "stats", "stats?name=Ann", "puzzle?name=Ann"])
            press("r")
            yield look("a puzzle's answer", ".verdict")
            phone.go("history").page.locator(".past a").first.click()
            yield look("a past game", ".takeaway")
            yield go("")
    sit(PUSH, "phone-each", start=False)
    yield look("the lobby")


def tour():
    with serving() as server, chromium() as browser:
        phone = Phone(browser, server, 0, locale="en-US")
        phone.context.add_init_script(WATCH)
        phone.context.add_init_script(NO_TIP_READ)
        yield from visit(phone)
        assert phone.faults == []
