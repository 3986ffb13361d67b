"""The server's application: the routes, the socket and the page, behind a guard."""

import asyncio
import inspect
import io
import mimetypes
import re
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated, get_type_hints
from urllib.parse import quote

import segno
from fastapi import APIRouter, FastAPI, Query, Request, Response, WebSocket
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, RedirectResponse
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketDisconnect

from threes.catalogue import page
from threes.errors import ThreesError
from threes.hosted.refusal import Refusal, Refused, malformed
from threes.web.guard import Guard, refusing
from threes.web.limits import household
from threes.web.messages import TOKEN, Identity
from threes.web.protocol import DESCRIPTION, VERSION, add_socket_schemas
from threes.web.rooms import Rooms
from threes.web.routes import routes
from threes.web.routing import Call, File, Route
from threes.web.visit import HungUp, visit

PAGE = Path(__file__).with_name("page")
KEEPER_COOKIE = "threes-keeper"
TOKEN_COOKIE = "threes-token"
COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow.
UPLOAD = {"requestBody": {"content": {"application/octet-stream": {}}, "required": True}}


def create_app(
    rooms: Rooms, address: str | None = None, hosts: Collection[str] | None = ()
) -> FastAPI:
    """`address` is where other devices find the server, for the links shown on its own screen.

    `hosts` are the names that it answers to besides `localhost`; None for any.
    """

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        keeping = asyncio.create_task(rooms.keep())
        yield
        keeping.cancel()

    # FastAPI's pages of documentation load scripts from another host.
    app = FastAPI(
        title="Threes",
        version=VERSION,
        description=DESCRIPTION,
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
    )
    app.include_router(_shared_routes(rooms, address))
    app.include_router(_own_routes(rooms))
    app.add_route(f"/{page.MODULE}", _send_words, include_in_schema=False)
    for kind in (ThreesError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(Guard, requests=rooms.requests, hosts=hosts)
    # Windows' registry can call these plain text, and then no browser will load them.
    for suffix, kind_of_file in {".js": "text/javascript", ".css": "text/css"}.items():
        mimetypes.add_type(kind_of_file, suffix)
    app.router.default = _PageFiles(directory=PAGE, html=True)
    add_socket_schemas(app.openapi())
    return app


def _shared_routes(rooms: Rooms, address: str | None) -> APIRouter:
    api = APIRouter(prefix="/api", responses={"default": {"model": Refused}})
    for route in routes.listed:
        answer = get_type_hints(route.handler)["return"]
        api.add_api_route(
            route.path,
            _endpoint(route, rooms, address),
            methods=[route.method],
            status_code=route.status,
            name=route.handler.__name__,
            description=inspect.getdoc(route.handler),
            response_model=route.model if answer is File else answer,
            response_class=Response if answer is File and not route.model else JSONResponse,
            openapi_extra=UPLOAD if route.takes_upload else None,
        )
    return api


def _endpoint(route: Route, rooms: Rooms, address: str | None) -> Callable[..., Awaitable[object]]:
    """A route as FastAPI wants it, which reads the parameters from the signature."""
    takes_upload = route.takes_upload

    async def endpoint(request: Request, **given: object) -> object:
        if takes_upload:
            given["body"] = await request.body()
        query = request.query_params.multi_items()
        keeper = rooms.is_keeper(key := request.cookies.get(KEEPER_COOKIE))
        call = Call(rooms, household(request.client), query, _token(request), keeper, address)
        answer = await route.handler(replace(call, was_keeper=bool(key) and not keeper), **given)
        await rooms.store.synced()  # An answer may show a change, as a socket's message may.
        return _sending(answer) if isinstance(answer, File) else answer

    first = inspect.signature(endpoint).parameters["request"]
    rest = [each for each in route.parameters if each.annotation is not bytes]
    vars(endpoint)["__signature__"] = inspect.Signature([first, *rest])
    return endpoint


def _sending(file: File) -> Response:
    headers = {}
    if file.name:
        name = quote(file.name, safe="")
        naming = f'filename="{name}"' if name == file.name else f"filename*=utf-8''{name}"
        headers["Content-Disposition"] = f"attachment; {naming}"
    return Response(file.content, headers=headers, media_type=file.media_type)


def _own_routes(rooms: Rooms) -> APIRouter:
    """What it takes to bring several devices to one table, and to know them again."""
    api = APIRouter(prefix="/api", responses={"default": {"model": Refused}})

    @api.websocket("/tables/{code}")
    async def join_table(socket: WebSocket, code: str) -> None:
        with suppress(WebSocketDisconnect):
            await socket.accept()
            await visit(_Socket(socket, rooms), code, rooms)

    @api.get("/qr", response_class=Response)
    def draw_qr_code(link: Annotated[str, Query(pattern=r"^https?://[!-~]{1,200}$")]) -> Response:
        """A table's link as an SVG picture. Only the page knows the address that it came from."""
        picture = io.BytesIO()
        segno.make_qr(link, mask=0).save(picture, kind="svg", border=3, light="#fff", omitsize=True)
        return Response(picture.getvalue(), media_type="image/svg+xml")

    @api.post("/token")
    async def keep_token(known: Identity, request: Request, response: Response) -> Identity:
        """Copies a token to a cookie, which Safari keeps longer than storage, or gives it back."""
        token = known.token or _token(request) or secrets.token_hex(16)
        _set_cookie(request, response, TOKEN_COOKIE, token)
        return Identity(token=token)

    @api.get("/keeper", status_code=303, response_class=RedirectResponse)
    async def become_keeper(key: str, request: Request) -> Response:
        """The link that the server prints. Its browser may then hand over any seat."""
        if not rooms.is_keeper(key):
            raise Refusal("forbidden", "That link is not the one that this server printed.")
        response = RedirectResponse("../", 303)
        _set_cookie(request, response, KEEPER_COOKIE, key)
        return response

    return api


def _send_words(request: Request) -> Response:
    return Response(page.module(), media_type="text/javascript")


def _token(request: Request) -> str | None:
    kept = request.cookies.get(TOKEN_COOKIE, "")
    return kept if re.fullmatch(TOKEN, kept) else None


def _set_cookie(request: Request, response: Response, name: str, value: str) -> None:
    # With no path it goes to `api/` alone, under whatever prefix a proxy adds.
    secure = request.url.scheme == "https"
    response.set_cookie(name, value, COOKIE_SECONDS, path=None, secure=secure, httponly=True)


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        return refusing(malformed(error.errors()))
    if isinstance(error, HTTPException):
        refusal = Refusal("missing" if error.status_code == 404 else "invalid", f"{error.detail}.")
        return refusing(refusal, error.status_code)
    assert isinstance(error, ThreesError)
    return refusing(error)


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
