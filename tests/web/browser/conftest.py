import pytest

from tests.web.kit.browsers import Phone, chromium
from tests.web.kit.servers import ProcessServer


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    server = ProcessServer(tmp_path_factory.mktemp("home"))
    yield server
    server.kill()
    assert server.log.read_text() == ""


@pytest.fixture
def phone(browser, server):
    """Makes phones that share nothing. An error on any of their pages fails the test."""
    phones = []

    def another(**options):
        phones.append(Phone(browser, server, len(phones), **options))
        return phones[-1]

    yield another
    for each in phones:
        each.context.close()
    assert [fault for each in phones for fault in each.faults] == []
