"""What every request passes: the check of its address, headers and compression."""

import gzip
from collections.abc import Awaitable, Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.decorators import async_only_middleware

from games.web.guards import origins

Respond = Callable[[HttpRequest], Awaitable[HttpResponseBase]]

POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; object-src 'none'"
)


@async_only_middleware
def content_security_policy(respond: Respond) -> Respond:
    async def middleware(request: HttpRequest) -> HttpResponseBase:
        response = await respond(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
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
    """Static files too, which are served straight from the packages."""
    for_pages = GZipMiddleware(respond)

    async def middleware(request: HttpRequest) -> HttpResponseBase:
        response = await respond(request)
        kind = response.get("Content-Type") or ""
        if response.status_code != 200 or not any(t in kind for t in ("text", "json", "svg")):
            return response
        if not response.streaming:
            return for_pages.process_response(request, response)
        if request.method == "GET" and "gzip" in request.headers.get("Accept-Encoding", ""):
            return await _compressed_file(response)
        return response

    return middleware


async def _compressed_file(file: Any) -> HttpResponse:
    # Django would compress each chunk by itself, and browsers stop reading after the first.
    body = gzip.compress(b"".join([chunk async for chunk in file]), 6)
    file.close()
    changed = {"Content-Encoding": "gzip", "Content-Length": len(body), "Vary": "Accept-Encoding"}
    return HttpResponse(body, headers={**file.headers, **changed})
