"""Which addresses are ours, and what to tell a host whose settings say otherwise."""

import logging
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.http.request import split_domain_port
from django.shortcuts import render

from games.engine import N_
from games.i18n import gettext

_AT_HOME = (".local", ".localhost", ".lan", ".home", ".home.arpa", ".internal", ".fritz.box")

logger = logging.getLogger(__name__)


def is_public(host: str) -> bool:
    """Whether a Host header stands for KITCHENTABLE_URL. Many proxies leave the port out."""
    name, port = split_domain_port(host)
    public_name, public_port = _public_name_and_port()
    return name == public_name and port in ("", public_port)


def misdirected(request: HttpRequest) -> HttpResponse | None:
    """The answer to a request that has come by a wrong name, or without the TLS it should have."""
    try:
        host = request.get_host()
    except DisallowedHost:
        return _advice("That is no valid host name: use the address that the server printed.")
    if not settings.PUBLIC_URL:
        return None
    name, _ = split_domain_port(host)
    if name != _public_name_and_port()[0] and not _is_at_home(name):
        return _advice(
            f"This server does not know the host name {name}: open {settings.PUBLIC_URL}, "
            "or set KITCHENTABLE_URL to the address that players use."
        )
    if request.is_secure() or not (settings.SECURE_SSL_REDIRECT and is_public(host)):
        return None
    if request.headers.get("X-Forwarded-Proto") == "https":
        # Redirecting would bring the visitor back here for ever.
        return _advice(
            f"This request came through a proxy at {request.META.get('REMOTE_ADDR')} that is not "
            "trusted: if it is yours, add it to KITCHENTABLE_TRUSTED_PROXIES."
        )
    return HttpResponsePermanentRedirect(
        settings.PUBLIC_URL + request.get_full_path(), preserve_request=True
    )


def admits_socket(origin: str, host: str) -> bool:
    ours = bool(origin) and (origin == settings.PUBLIC_URL or origin.partition("://")[2] == host)
    if origin and not ours:
        _log_once(_foreign(origin))
    return ours


def form_refused(request: HttpRequest, reason: str = "") -> HttpResponse:
    origin = request.headers.get("Origin", "")
    if origin in ("", settings.PUBLIC_URL, f"{request.scheme}://{request.get_host()}"):
        problem = gettext(N_("This form has expired. Allow cookies, and load the page again."))
    else:
        problem = _foreign(origin)
        _log_once(problem)
    name = "parts/problem.html" if request.headers.get("HX-Request") else "problem.html"
    return render(request, name, {"problem": problem}, status=403)


async def socket_not_upgraded(request: HttpRequest, rest: str) -> HttpResponse:
    return _advice(
        "A socket arrived as a plain request: have the proxy pass on "
        "the Upgrade and Connection headers."
    )


def _foreign(origin: str) -> str:
    return (
        f"A page at {origin[:200]} may not act here: if that is this server's own address, "
        "set KITCHENTABLE_URL to it."
    )


def _public_name_and_port() -> tuple[str, str]:
    url = urlsplit(settings.PUBLIC_URL)
    name, port = split_domain_port(url.netloc)
    return name, port or ("443" if url.scheme == "https" else "80")


def _is_at_home(name: str) -> bool:
    try:
        ip_address(name.strip("[]"))
    except ValueError:
        return "." not in name or name.endswith(_AT_HOME)
    return True


def _advice(sentence: str) -> HttpResponse:
    _log_once(sentence)
    return HttpResponse(sentence + "\n", "text/plain; charset=utf-8", 400)


@lru_cache(maxsize=256)
def _log_once(sentence: str) -> None:
    logger.warning("%s", sentence)
