"""What every request passes first: the origin check, the rate and size limits, and safe headers."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from threes.errors import ThreesError
from threes.web.limits import MAX_MESSAGE, Allowance, household
from threes.web.refusal import STATUS, Refusal, Refused

SAFE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",  # A phone must not mix an old page with a new server.
}


class Guard:
    def __init__(self, app: ASGIApp, requests: Allowance) -> None:
        self._app, self._requests = app, requests

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._http(scope, receive, send)
        elif scope["type"] == "lifespan" or _is_own_page(scope):
            await self._app(scope, receive, send)
        else:
            await send({"type": "websocket.close"})

    async def _http(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(SAFE_HEADERS)
            await send(message)

        try:
            if scope["path"].startswith("/api/"):
                self._requests.spend(household(scope.get("client")))
            if scope["method"] not in ("GET", "HEAD"):
                _check_body(scope)
        except Refusal as refusal:
            await refusing(refusal)(scope, receive, send_safely)
        else:
            await self._app(scope, receive, send_safely)


def refusing(error: ThreesError, status: int | None = None) -> Response:
    refused = Refused.of(error)
    status = status or STATUS[refused.reason]
    return Response(refused.model_dump_json(), status, media_type="application/json")


def _check_body(scope: Scope) -> None:
    headers = Headers(scope=scope)
    if not _is_own_page(scope):
        raise Refusal("forbidden", "Only the table's own page may ask that.")
    if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > MAX_MESSAGE:
        raise Refusal("large", f"A body must state its length, at most {MAX_MESSAGE:,} bytes.")


def _is_own_page(scope: Scope) -> bool:
    """A browser always says which site is asking, and no page can forge these three headers."""
    headers = Headers(scope=scope)
    origin = headers.get("origin")
    hosts = (headers.get(name, "").lower() for name in ("host", "x-forwarded-host"))
    return origin is None or origin.lower().partition("://")[2] in filter(None, hosts)
