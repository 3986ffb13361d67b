"""Answering a request from the table of routes, for the server and for the pocket."""

from functools import cache, partial
from inspect import iscoroutinefunction
from typing import Any, NamedTuple, get_origin

from pydantic import BaseModel, ValidationError, create_model
from pydantic_core import to_json

from threes.catalogue import Message
from threes.errors import ThreesError
from threes.hosted.refusal import STATUS, Refusal, Refused, malformed
from threes.web.limits import check_size
from threes.web.routes import routes
from threes.web.routing import JSON, Call, File, Route


class Reply(NamedTuple):
    status: int
    media_type: str
    name: str | None  # To save it under.
    content: str | bytes


async def reply_to(call: Call, method: str, path: str, body: bytes) -> Reply:
    try:
        if not (found := routes.find(method, path)):
            raise Refusal("missing", Message("server-not-found"))
        route, named = found
        work = partial(route.handler, call, **_arguments(route, call, named, body))
        given = await (work() if iscoroutinefunction(work) else call.rooms.lanes.history.run(work))
        await call.rooms.store.synced()  # A reply may show a change, as a socket's message may.
    except ThreesError as error:
        return refusing(error)
    file = given if isinstance(given, File) else File(to_json(given).decode(), media_type=JSON)
    return Reply(route.status, file.media_type, file.name, file.content)


def refusing(error: ThreesError) -> Reply:
    refused = Refused.of(error)
    return Reply(STATUS[refused.reason], JSON, None, refused.model_dump_json())


def _arguments(route: Route, call: Call, named: dict[str, Any], body: bytes) -> dict[str, Any]:
    check_size(len(body), route.largest_body)
    given: dict[str, Any] = dict(call.query) | named
    try:
        for each in route.parameters:
            if each.annotation is bytes:
                given[each.name] = body
            elif each.name == "body":
                given[each.name] = each.annotation.model_validate_json(body)
            elif get_origin(each.annotation) is list and each.name in given:
                given[each.name] = [value for key, value in call.query if key == each.name]
        return dict(_form(route).model_validate(given))
    except ValidationError as error:
        raise malformed(error.errors()) from None


@cache
def _form(route: Route) -> type[BaseModel]:
    fields: dict[str, Any] = {
        each.name: (each.annotation, ... if each.default is each.empty else each.default)
        for each in route.parameters
    }
    return create_model("Form", **fields)
