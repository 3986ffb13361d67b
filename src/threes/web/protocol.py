"""What FastAPI does not see, added to `/openapi.json`: the table of routes, and the socket."""

import inspect
from collections.abc import Callable
from typing import Any, get_type_hints

from fastapi import FastAPI, Response
from fastapi.responses import JSONResponse
from pydantic import TypeAdapter

from threes.hosted.refusal import Refused
from threes.web.messages import CLIENT_MESSAGE
from threes.web.routes import routes
from threes.web.routing import File, Route
from threes.web.views.coach import HintView, OutlookView, VerdictView
from threes.web.views.game import GameView
from threes.web.views.preview import PreviewView
from threes.web.views.table import TableView
from threes.web.visit import Accepted, Pong

VERSION = "1"
DESCRIPTION = (
    "A table is played over a WebSocket at `/api/tables/{code}`. The client sends JSON text of the "
    "schema `ClientMessage`, starting with a `hello`, and the server sends `ServerMessage`. "
    "A client must ignore keys and types of message that it does not know."
)
UPLOAD = {"requestBody": {"content": {"application/octet-stream": {}}, "required": True}}

SERVER_MESSAGE: TypeAdapter[Any] = TypeAdapter(
    TableView
    | GameView
    | HintView
    | VerdictView
    | OutlookView
    | PreviewView
    | Refused
    | Accepted
    | Pong
)
MESSAGES = {"ClientMessage": CLIENT_MESSAGE, "ServerMessage": SERVER_MESSAGE}


class DescribedApp(FastAPI):
    """It describes itself only when asked, since that would take much of a server's start."""

    def openapi(self) -> dict[str, Any]:
        if not self.openapi_schema:
            for route in routes.listed:
                self._describe(route)
            schemas = super().openapi()["components"]["schemas"]
            for name, messages in MESSAGES.items():
                schema = messages.json_schema(ref_template="#/components/schemas/{model}")
                schemas.update(schema.pop("$defs"), **{name: schema})
        return super().openapi()

    def _describe(self, route: Route) -> None:
        """FastAPI describes only routes of its own kind, so one goes behind each that answers."""
        answer = get_type_hints(route.handler)["return"]
        self.add_api_route(
            f"/api{route.path}",
            _with_its_signature(route),
            methods=[route.method],
            status_code=route.status,
            name=route.handler.__name__,
            description=inspect.getdoc(route.handler),
            response_model=route.model if answer is File else answer,
            response_class=Response if answer is File and not route.model else JSONResponse,
            openapi_extra=UPLOAD if route.takes_upload else None,
        )


def _with_its_signature(route: Route) -> Callable[[], None]:
    def never_called() -> None: ...

    parameters = [each for each in route.parameters if each.annotation is not bytes]
    vars(never_called)["__signature__"] = inspect.Signature(parameters)
    return never_called
