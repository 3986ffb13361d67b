"""One whole game in Firefox and one in WebKit, with a killed server on the way."""

from urllib.request import ProxyHandler, build_opener

import pytest
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.web.kit.browsers import PATIENCE, PLAYER
from tests.web.kit.engines import firefox, screen, webkit
from tests.web.kit.servers import ProcessServer
from threes.record.read import load_record
from threes.table.proof import verified

FIND = """
const [selector, text] = arguments;
return [...document.querySelectorAll(selector)].find((each) => each.textContent.includes(text));
"""
WATCH_FOR_FAULTS = """
window.faults = [];
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
  addEventListener(kind, (event) => faults.push(`${kind}: ${event.message ?? event.reason}`));
}
console.error = (error) => faults.push(String(error));
"""


@pytest.fixture(params=[firefox, webkit])
def page(request, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "localhost,127.0.0.1")
    with screen(tmp_path) as environment, request.param(environment) as driver:
        yield Page(driver)


@pytest.fixture
def server(tmp_path):
    server = ProcessServer(tmp_path / "home")
    yield server
    server.kill()
    assert server.log.read_text() == ""


class Page:
    def __init__(self, driver):
        self.driver = driver
        self.run = driver.execute_script

    def until(self, condition, awaited=""):
        redrawn = [StaleElementReferenceException]
        wait = WebDriverWait(self.driver, PATIENCE / 1000, 0.05, redrawn)
        return wait.until(lambda _: condition(), awaited)

    def find(self, selector, text=""):
        return self.until(lambda: self.run(FIND, selector, text), f"No {selector} with {text!r}")

    def tap(self, text):
        control = "a, button:enabled, summary"
        self.until(lambda: self.find(control, text).send_keys(Keys.ENTER) is None)

    def sit(self, name):
        self.find(".lobby input").send_keys(name, Keys.ENTER)
        self.find(".seats bdi", name)


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own WebKit does so.
def test_a_whole_game(page, server, tmp_path):
    address = f"http://127.0.0.1:{server.port}/"
    page.driver.get(address)
    page.run(WATCH_FOR_FAULTS)
    for text in ("More games", "Five-dice Threes", "House rules", "3", "Set the table"):
        page.tap(text)
    page.sit("Ann")
    page.tap("Add someone")
    page.sit("Bob")
    page.tap("Start the game")
    page.find(".stage")
    page.run(f"window.play = {PLAYER[PLAYER.index('(most)') :]}")
    page.run("play(3)")
    page.until(lambda: page.run("return !pressesLeft"))

    server.kill()
    page.find(".banner", "Reconnecting")
    server.start()
    page.until(lambda: page.run("return !document.querySelector('.banner')"))

    page.run("play(1000)")
    page.find(".afterwards button", "Luck or skill?").click()
    page.find(".review .takeaway")
    path = tmp_path / "game.threes"
    with build_opener(ProxyHandler({})).open(page.find(".review a").get_property("href")) as file:
        path.write_bytes(file.read())
    record = load_record(path)
    assert record.state.finished
    assert record.header.rules.house_rules == {"rounds": 3}
    assert len(verified(record).entropy) == 1
    scores = page.driver.find_elements(By.CSS_SELECTOR, ".player .score")
    assert [int(score.get_property("textContent")) for score in scores] == list(record.state.scores)
    assert page.run("return faults") == []
