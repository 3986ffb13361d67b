"""The server's application: the routes, the socket and the page, behind a guard."""

import asyncio
import mimetypes
import re
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path

from fastapi import APIRouter, FastAPI, Request, Response, WebSocket
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, RedirectResponse
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketDisconnect

from threes.catalogue import Message, page
from threes.errors import ThreesError
from threes.hosted.refusal import Refusal, Refused, malformed
from threes.web.guard import Guard, response
from threes.web.limits import household
from threes.web.messages import TOKEN, Identity
from threes.web.protocol import DESCRIPTION, VERSION, DescribedApp
from threes.web.replies import refusing, reply_to
from threes.web.rooms import Rooms
from threes.web.routes import routes
from threes.web.routing import Call
from threes.web.visit import HungUp, visit

PAGE = Path(__file__).with_name("page")
KEEPER_COOKIE = "threes-keeper"
TOKEN_COOKIE = "threes-token"
COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow.


def create_app(
    rooms: Rooms, address: str | None = None, hosts: Collection[str] | None = ()
) -> FastAPI:
    """`address` is where other devices find the server, for the links shown on its own screen.

    `hosts` are the names that it answers to besides `localhost`; None for any.
    """

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        keeping = asyncio.create_task(rooms.keep_house())
        yield
        keeping.cancel()

    # FastAPI's pages of documentation load scripts from another host.
    app = DescribedApp(
        title="Threes",
        version=VERSION,
        description=DESCRIPTION,
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        responses={"default": {"model": Refused}},
    )
    for route in routes.listed:
        app.add_route(f"/api{route.path}", _replying(rooms, address), [route.method])
    app.include_router(_own_routes(rooms))
    for path, module in page.modules().items():
        app.add_route(f"/{path}", partial(_send_module, module), include_in_schema=False)
    for path in ("/", "/index.html"):
        app.add_route(path, _send_index, include_in_schema=False)
    for kind in (ThreesError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(Guard, requests=rooms.requests, hosts=hosts)
    # Windows' registry can call these plain text, and then no browser will load them.
    for suffix, kind_of_file in {".js": "text/javascript", ".css": "text/css"}.items():
        mimetypes.add_type(kind_of_file, suffix)
    app.router.default = _PageFiles(directory=PAGE, html=True)
    return app


def _replying(rooms: Rooms, address: str | None) -> Callable[[Request], Awaitable[Response]]:
    async def reply(request: Request) -> Response:
        query, key = request.query_params.multi_items(), request.cookies.get(KEEPER_COOKIE)
        keeper, asker = rooms.is_keeper(key), household(request.client)
        expired = bool(key) and not keeper
        call = Call(rooms, asker, query, _token(request), keeper, address, was_keeper=expired)
        # The guard has limited the body only of a POST.
        method, body = ("POST", await request.body()) if request.method == "POST" else ("GET", b"")
        path = request.scope["path"].removeprefix("/api")
        return response(await reply_to(call, method, path, body))

    return reply


def _own_routes(rooms: Rooms) -> APIRouter:
    """What it takes to bring several devices to one table, and to know them again."""
    api = APIRouter(prefix="/api")

    @api.websocket("/tables/{code}")
    async def join_table(socket: WebSocket, code: str) -> None:
        with suppress(WebSocketDisconnect):
            await socket.accept()
            await visit(_Socket(socket, rooms), code, rooms)

    @api.post("/token")
    async def keep_token(known: Identity, request: Request, reply: Response) -> Identity:
        """Copies a token to a cookie, which Safari keeps longer than storage, or gives it back."""
        token = known.token or _token(request) or secrets.token_hex(16)
        _set_cookie(request, reply, TOKEN_COOKIE, token)
        return Identity(token=token)

    @api.get("/keeper", status_code=303, response_class=RedirectResponse)
    async def become_keeper(key: str, request: Request) -> Response:
        """The link that the server prints. Its browser may then hand over any seat."""
        if not rooms.is_keeper(key):
            raise Refusal("forbidden", Message("server-wrong-key"))
        redirect = RedirectResponse("../", 303)
        _set_cookie(request, redirect, KEEPER_COOKIE, key)
        return redirect

    return api


def _send_index(request: Request) -> Response:
    return HTMLResponse(page.index((PAGE / "index.html").read_text("utf-8")))


def _send_module(module: str, request: Request) -> Response:
    return Response(module, media_type="text/javascript")


def _token(request: Request) -> str | None:
    kept = request.cookies.get(TOKEN_COOKIE, "")
    return kept if re.fullmatch(TOKEN, kept) else None


def _set_cookie(request: Request, reply: Response, name: str, value: str) -> None:
    # With no path it goes to `api/` alone, under whatever prefix a proxy adds.
    secure = request.url.scheme == "https"
    reply.set_cookie(name, value, COOKIE_SECONDS, path=None, secure=secure, httponly=True)


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        error = malformed(error.errors())
    elif isinstance(error, HTTPException) and error.status_code == 404:
        error = Refusal("missing", Message("server-not-found"))
    elif isinstance(error, HTTPException):
        refusal = Refusal("invalid", f"{error.detail}.")
        return response(refusing(refusal)._replace(status=error.status_code))
    assert isinstance(error, ThreesError)
    return response(refusing(error))


class _Socket:
    def __init__(self, socket: WebSocket, rooms: Rooms) -> None:
        self._socket = socket
        self.address = household(socket.client)
        self.keeper = rooms.is_keeper(socket.cookies.get(KEEPER_COOKIE))

    async def receive(self) -> str | None:
        event = await self._socket.receive()
        if event["type"] == "websocket.disconnect":
            raise HungUp
        return event.get("text")

    async def send(self, text: str) -> None:
        try:
            await self._socket.send_text(text)
        except WebSocketDisconnect:
            raise HungUp from None

    async def turn_away(self) -> None:
        await self._socket.close(1008)


class _PageFiles(StaticFiles):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await super().__call__(scope, receive, send)
        else:
            await send({"type": "websocket.close"})
