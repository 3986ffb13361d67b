"""What every request passes first: its language, host, origin and limits, and safe headers."""

import re
from collections.abc import Collection
from urllib.parse import quote

from starlette.datastructures import Headers, MutableHeaders, QueryParams
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from threes.catalogue import Message, best_language, speaking
from threes.escaping import quoted
from threes.hosted.refusal import Refusal
from threes.web.limits import MAX_MESSAGE, Allowance, check_size, household
from threes.web.replies import Reply, refusing
from threes.web.routes import routes

POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
SAFE_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",  # A phone must not mix an old page with a new server.
}


class Guard:
    def __init__(self, app: ASGIApp, requests: Allowance, hosts: Collection[str] | None) -> None:
        """`hosts` are the names that the server goes by besides `localhost`; None for any."""
        self._app, self._requests, self._hosts = app, requests, hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif scope["type"] == "http":
            with speaking(best_language(Headers(scope=scope).get("accept-language", ""))):
                await self._http(scope, receive, send)
        elif self._is_own_name(scope) and _is_own_page(scope):
            # A page cannot set a socket's headers.
            with speaking(best_language(QueryParams(scope["query_string"]).get("language", ""))):
                await self._app(scope, receive, send)
        else:
            await send({"type": "websocket.close"})

    async def _http(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(event: Event) -> None:
            if event["type"] == "http.response.start":
                headers = SAFE_HEADERS | {"Content-Security-Policy": _policy(scope)}
                MutableHeaders(scope=event).update(headers)
            await send(event)

        try:
            if not self._is_own_name(scope):
                name = quoted(_host_name(scope))
                raise Refusal("forbidden", Message("server-unknown-name", name=name))
            if scope["path"].startswith("/api/"):
                self._requests.spend(household(scope.get("client")))
            if scope["method"] not in ("GET", "HEAD"):
                _check_body(scope)
        except Refusal as refusal:
            await response(refusing(refusal))(scope, receive, send_safely)
        else:
            await self._app(scope, receive, send_safely)

    def _is_own_name(self, scope: Scope) -> bool:
        """Another site can point its own name at this computer, and pass for the table's page."""
        name, headers = _host_name(scope), Headers(scope=scope)
        if self._hosts is None or name in ("localhost", *self._hosts):
            return True
        numeric = re.fullmatch(r"[0-9.]*|\[[0-9a-f:.]+\]", name) is not None
        # No page can send both: it adds no header to a socket, nor either of these to a fetch.
        relayed = "via" in headers or headers.get("connection", "").lower() == "upgrade"
        return numeric or (relayed and "x-forwarded-for" in headers)


def response(reply: Reply) -> Response:
    headers = {}
    if reply.name:
        name = quote(reply.name, safe="")
        naming = f'filename="{name}"' if name == reply.name else f"filename*=utf-8''{name}"
        headers["Content-Disposition"] = f"attachment; {naming}"
    return Response(reply.content, reply.status, headers, reply.media_type)


def _host_name(scope: Scope) -> str:
    return re.sub(r":[0-9]*$", "", Headers(scope=scope).get("host", "").lower())


def _policy(scope: Scope) -> str:
    """Safari before 16 does not take `'self'` to cover the page's own socket."""
    headers = Headers(scope=scope)
    host = headers.get("x-forwarded-host") or headers.get("host", "")
    if re.fullmatch(r"[0-9A-Za-z.-]+(:[0-9]+)?", host):
        return f"{POLICY}; connect-src 'self' ws://{host} wss://{host}"
    return POLICY


def _check_body(scope: Scope) -> None:
    headers = Headers(scope=scope)
    if not _is_own_page(scope):
        raise Refusal("forbidden", Message("server-other-page"))
    found = routes.find(scope["method"], scope["path"].removeprefix("/api"))
    most = found[0].largest_body if found else MAX_MESSAGE
    if "transfer-encoding" in headers:
        raise Refusal("large", f"A body must state its length, at most {most:,} bytes.")
    check_size(int(headers.get("content-length", 0)), most)


def _is_own_page(scope: Scope) -> bool:
    """A browser always says which site is asking, and no page can forge these three headers."""
    headers = Headers(scope=scope)
    origin = headers.get("origin")
    hosts = (headers.get(name, "").lower() for name in ("host", "x-forwarded-host"))
    return origin is None or origin.lower().partition("://")[2] in filter(None, hosts)
