"""Real servers on loopback: in a thread, to look inside, or as a process, to be killed."""

import asyncio
import os
import re
import subprocess
import sys
import threading
from pathlib import Path

import uvicorn

from tests.web.kit import launch
from threes.hosted.store import Store
from threes.web.app import create_app
from threes.web.rooms import Rooms
from threes.web.server import configured, listening

# Not `localhost`, so that the page is no secure context, just as on a home network.
HOST = "table.test"


class PromptServer(uvicorn.Server):
    """Uvicorn looks for the word to stop ten times a second, which adds up over many tests."""

    async def main_loop(self):
        while not await self.on_tick(0):
            await asyncio.sleep(0.01)


class ThreadServer:
    host = "127.0.0.1"

    def __init__(self, home, limits=launch.UNHURRIED):
        self.path, self.limits, self.port = home / "web.sqlite3", limits, 0
        self.start()

    def start(self):
        self.store = Store(self.path)
        self.rooms = Rooms(self.store, self.limits, pace=0.001)
        listener = listening(self.port, lan=False)
        self.port = listener.getsockname()[1]
        config = configured(create_app(self.rooms))
        config.log_config = None
        self._server = PromptServer(config)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()

    def stop(self):
        self._server.should_exit = True
        self._thread.join()
        self.store.close()

    def restart(self):
        self.stop()
        self.start()


class ProcessServer:
    host = HOST

    def __init__(self, home, pace=0.001):
        self.home, self.pace, self.port = Path(home), pace, 0
        self.home.mkdir(parents=True, exist_ok=True)
        self.log = self.home / "errors.txt"
        self.start()

    def start(self):
        with self.log.open("ab") as log:
            self._process = subprocess.Popen(
                [sys.executable, launch.__file__, str(self.port), str(self.pace)],
                env={**os.environ, "THREES_HOME": str(self.home), "THREES_HOSTS": HOST},
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        ready = re.search(r"localhost:(\d+)", self._process.stdout.readline())
        assert ready, self.log.read_text()
        self.port = int(ready[1])

    def kill(self):
        self._process.kill()
        self._process.wait()
        self._process.stdout.close()
