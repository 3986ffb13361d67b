"""A table of routes that knows no framework, so that the server and the pocket can both serve it.

A route is a function of a `Call` and of typed parameters. One named in the path comes from there,
one named `body` is the request's JSON or, as `bytes`, an upload, and the rest come from the query.
A route that is no coroutine runs in the history's lane, off the event loop.
"""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeVar

from pydantic import BaseModel

from threes.catalogue import Message
from threes.history.history import History
from threes.hosted.arrangement import device_of
from threes.hosted.history import history_of
from threes.hosted.refusal import Refusal
from threes.web.limits import MAX_MESSAGE, MAX_UPLOAD
from threes.web.rooms import Rooms

JSON = "application/json"


@dataclass(frozen=True)
class Call:
    """Who is asking, and of which tables."""

    rooms: Rooms
    address: str  # As limits count it.
    query: list[tuple[str, str]]  # For a route that cannot name its parameters.
    token: str | None  # The device's, as its cookie has it.
    keeper: bool  # Whether this is the person whose computer, or pocket, it is.
    invitation: str | None = None  # Where other devices find the server.
    sees_files: bool = True  # Whether the keeper can open the data folder: not in a browser's.
    was_keeper: bool = False  # Whether its private link is of an earlier run of the server.

    def own_token(self) -> str:
        if self.token is None:
            raise Refusal("forbidden", Message("history-needs-cookie"))
        return self.token

    def owner(self) -> str | None:
        """A device has its own history and rules. The keeper, who is None, has the computer's."""
        return None if self.keeper else device_of(self.own_token())

    def history(self) -> History:
        """Each is a fresh look."""
        return history_of(self.rooms.store, self.owner())


class File(NamedTuple):
    """An answer that is already written out. With a name, a browser saves it."""

    content: str | bytes
    name: str | None = None
    media_type: str = "application/octet-stream"


Handler = Callable[..., Any]  # It gives a `File`, or a view to be sent as JSON.
H = TypeVar("H", bound=Handler)


@dataclass(frozen=True)
class Route:
    method: Literal["GET", "POST"]
    path: str  # Under `/api`.
    handler: Handler
    status: int = 200
    model: type[BaseModel] | None = None  # What a `File` of JSON holds, for `/openapi.json`.

    @cached_property
    def parameters(self) -> list[inspect.Parameter]:
        """Those after the `Call`."""
        return list(inspect.signature(self.handler, eval_str=True).parameters.values())[1:]

    @property
    def takes_upload(self) -> bool:
        return any(each.annotation is bytes for each in self.parameters)

    @property
    def largest_body(self) -> int:
        return MAX_UPLOAD if self.takes_upload else MAX_MESSAGE

    def match(self, path: str) -> dict[str, Any] | None:
        """The parameters in a path, if it is this route's."""
        found = re.fullmatch(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", self.path), path)
        return found.groupdict() if found else None


@dataclass
class Routes:
    listed: list[Route] = field(default_factory=list)

    def get(self, path: str, model: type[BaseModel] | None = None) -> Callable[[H], H]:
        return self._adding("GET", path, 200, model)

    def post(self, path: str, status: int = 200) -> Callable[[H], H]:
        return self._adding("POST", path, status, None)

    def find(self, method: str, path: str) -> tuple[Route, dict[str, Any]] | None:
        for route in self.listed:
            if route.method == method and (named := route.match(path)) is not None:
                return route, named
        return None

    def _adding(
        self, method: Literal["GET", "POST"], path: str, status: int, model: type[BaseModel] | None
    ) -> Callable[[H], H]:
        def add(handler: H) -> H:
            self.listed.append(Route(method, path, handler, status, model))
            return handler

        return add
