"""What every request passes: the check of its address, headers and compression."""

from collections.abc import Awaitable, Callable

from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.decorators import async_only_middleware

from games.web.assets.modules import AT_TABLE, GAME_DRAWN, import_map_hash
from games.web.guards import origins

Respond = Callable[[HttpRequest], Awaitable[HttpResponseBase]]

POLICY = (
    "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; object-src 'none'"
)


@async_only_middleware
def content_security_policy(respond: Respond) -> Respond:
    async def middleware(request: HttpRequest) -> HttpResponseBase:
        response = await respond(request)
        policy = POLICY
        if response.get("Content-Type", "").startswith("text/html"):
            allowed = import_map_hash(request.META.get(GAME_DRAWN, ""), AT_TABLE in request.META)
            policy += f"; script-src 'self' '{allowed}'"
        response.headers.setdefault("Content-Security-Policy", policy)
        return response

    return middleware


@async_only_middleware
def public_address(respond: Respond) -> Respond:
    """Holds the public address to https, while devices at home go on using plain http."""

    async def middleware(request: HttpRequest) -> HttpResponseBase:
        response = origins.misdirected(request) or await respond(request)
        if not request.is_secure():
            for cookie in response.cookies.values():
                cookie["secure"] = False
        return response

    return middleware


@async_only_middleware
def compress_text(respond: Respond) -> Respond:
    """Pages and the API's answers. Static files come compressed already."""
    for_pages = GZipMiddleware(respond)

    async def middleware(request: HttpRequest) -> HttpResponseBase:
        response = await respond(request)
        kind = response.get("Content-Type") or ""
        is_text = any(each in kind for each in ("text", "json", "svg"))
        if response.status_code != 200 or response.streaming or not is_text:
            return response
        return for_pages.process_response(request, response)

    return middleware
