"""Running the web table."""

import errno
import gc
import os
import socket
import sys
from contextlib import closing, suppress
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from threes.catalogue import Message
from threes.errors import ThreesError
from threes.files import data_folder, reason
from threes.hosted import DATABASE
from threes.hosted.store import Store
from threes.web.app import create_app
from threes.web.limits import MAX_MESSAGE, Limits
from threes.web.rooms import PACE, Rooms
from threes.web.welcome import local_addresses, welcome

OPEN_FILES = 10_000
MOST_SELECTED = 500  # On Windows, `select` fails when it is given more than 512 sockets.


def serve(port: int, lan: bool, limits: Limits | None = None, pace: float = PACE) -> None:
    """Serve until interrupted. Port 0 is any that is free."""
    with listening(port, lan) as listener, closing(Store(data_folder() / DATABASE)) as store:
        port = listener.getsockname()[1]
        addresses = local_addresses(port) if lan else None
        rooms = Rooms(store, limits or Limits(), pace)
        hosts = os.environ.get("THREES_HOSTS", "").lower().replace(",", " ").split()
        app = create_app(rooms, addresses[0] if addresses else None, None if lan else hosts)
        print(
            welcome(port, addresses, rooms.keeper_key, sys.stdout.encoding or "ascii"), flush=True
        )
        run(app, listener)


def listening(port: int, lan: bool) -> socket.socket:
    try:
        bound = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port), backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ThreesError(Message("serve-port-in-use", port=str(port))) from None
        raise ThreesError(Message("serve-port-closed", port=str(port), why=reason(error))) from None
    kind = LimitedListener if sys.platform == "win32" else socket.socket
    # Only where the protocol is named does asyncio send small messages without delay.
    return kind(bound.family, bound.type, socket.IPPROTO_TCP, bound.detach())


class LimitedListener(socket.socket):
    """A listener that hangs up on a connection for which the event loop has no room."""

    _accepted: tuple[socket.socket, ...] = ()

    def accept(self) -> tuple[socket.socket, Any]:
        connection, address = super().accept()
        still_open = [each for each in self._accepted if each.fileno() != -1]
        if len(still_open) >= MOST_SELECTED:
            connection.close()
            raise ConnectionAbortedError  # The loop takes this for a client that has gone.
        self._accepted = (*still_open, connection)
        return connection, address


def run(app: ASGIApp, listener: socket.socket) -> None:
    allow_many_connections()
    # All tables wait for the collector: keep its young passes short, and its full ones rare.
    # A young pass also searches whatever every busy socket has renewed since the last one.
    gc.freeze()
    gc.set_threshold(100, 1, 5000)
    # The event loop waits this long for a thread that is replaying a game, at every socket call.
    sys.setswitchinterval(0.0002)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(configured(app)).run([listener])


def configured(app: ASGIApp) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        # Windows' usual loop closes the listener for good if one client drops while connecting.
        loop="asyncio:SelectorEventLoop",
        ws="websockets-sansio",
        ws_max_size=16 * MAX_MESSAGE,  # Up to here a message is refused in words; beyond, cut off.
        ws_per_message_deflate=False,  # Compression would cost more memory than all the rest.
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=3,
    )


def allow_many_connections() -> None:
    """Each connection is an open file, of which macOS allows only 256 unless asked."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(most, OPEN_FILES)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
