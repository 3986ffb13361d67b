"""The routes."""

import asyncio
import io
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated

import segno
from fastapi import APIRouter, FastAPI, Query, Request, Response, WebSocket
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from threes.errors import ThreesError
from threes.games import game_named
from threes.web.guard import Guard, refusing
from threes.web.house import House
from threes.web.limits import household
from threes.web.messages import NewTable
from threes.web.protocol import DESCRIPTION, VERSION, add_socket_schemas
from threes.web.refusal import Refusal, Refused, malformed
from threes.web.views.coach import ReviewView
from threes.web.views.menu import Menu, Rulebook, as_in_a_menu, menu, rulebook
from threes.web.visit import visit

PAGE = Path(__file__).with_name("page")


class Created(BaseModel):
    code: str


def create_app(house: House, address: str | None = None) -> FastAPI:
    """`address` is where other devices find the server, for the links shown on its own screen."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        keeping = asyncio.create_task(house.keep())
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
    app.include_router(_routes(house, address))
    for kind in (ThreesError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(Guard, requests=house.requests)
    # Windows' registry can call these plain text, and then no browser will load them.
    for suffix, kind_of_file in {".js": "text/javascript", ".css": "text/css"}.items():
        mimetypes.add_type(kind_of_file, suffix)
    app.router.default = _PageFiles(directory=PAGE, html=True)
    add_socket_schemas(app.openapi())
    return app


def _routes(house: House, address: str | None) -> APIRouter:
    api = APIRouter(prefix="/api", responses={"default": {"model": Refused}})

    @api.get("/games")
    async def list_games() -> Menu:
        return menu(address)

    @api.get("/games/{game}")
    async def explain_game(game: str, request: Request) -> Rulebook:
        """Settings go in the query, as in `?target=150&safety=none`. Others are as in a menu."""
        return rulebook(as_in_a_menu(game_named(game), request.query_params))

    @api.post("/tables", status_code=201)
    async def create_table(table: NewTable, request: Request) -> Created:
        return Created(code=house.create(table, household(request.client)))

    @api.websocket("/tables/{code}")
    async def join_table(socket: WebSocket, code: str) -> None:
        await visit(socket, code, house)

    @api.get("/tables/{code}/record", response_class=Response)
    async def download_record(code: str, request: Request) -> Response:
        """The game so far as a `.threes` file. The dice's secret is in it only after the end."""
        stored = house.find(code, household(request.client)).stored
        name = f"{stored.arrangement.options.game}-{stored.code}.threes"
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return Response(stored.written(), headers=headers, media_type="application/octet-stream")

    @api.get("/tables/{code}/review")
    async def review_game(code: str, request: Request) -> ReviewView:
        return await house.find(code, household(request.client)).review()

    @api.get("/qr", response_class=Response)
    def draw_qr_code(link: Annotated[str, Query(pattern=r"^https?://[!-~]{1,200}$")]) -> Response:
        """A table's link as an SVG picture. Only the page knows the address that it came from."""
        picture = io.BytesIO()
        segno.make_qr(link, mask=0).save(picture, kind="svg", border=3, light="#fff", omitsize=True)
        return Response(picture.getvalue(), media_type="image/svg+xml")

    return api


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        return refusing(malformed(error.errors()))
    if isinstance(error, HTTPException):
        refusal = Refusal("missing" if error.status_code == 404 else "invalid", f"{error.detail}.")
        return refusing(refusal, error.status_code)
    assert isinstance(error, ThreesError)
    return refusing(error)


class _PageFiles(StaticFiles):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await super().__call__(scope, receive, send)
        else:
            await send({"type": "websocket.close"})
