"""Learning from a trusted proxy who its visitor is, and whether they came over TLS."""

from collections.abc import Awaitable, Callable
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any

from django.conf import settings

from games.web.guards.origins import is_public

Application = Callable[[Any, Any, Any], Awaitable[None]]


def behind_proxies(application: Application) -> Application:
    """Corrects the scope's `client` and `scheme`, for requests and sockets alike."""

    async def corrected(scope: Any, receive: Any, send: Any) -> None:
        peer = scope.get("client")
        if settings.TRUSTED_PROXIES and peer and _is_trusted(_address(peer[0])):
            scope = {**scope, "client": _visitor(scope), "scheme": _scheme(scope), "proxy": peer[0]}
        await application(scope, receive, send)

    return corrected


def _visitor(scope: Any) -> tuple[str, int]:
    # Each proxy appends its peer. Whatever stands before the last stranger, they wrote themselves.
    visitor: tuple[str, int] = tuple(scope["client"])
    for hop in reversed(_values(scope, b"x-forwarded-for")):
        if address := _address(hop):
            visitor = (str(address), 0)
        if settings.BEHIND_TUNNEL or not _is_trusted(address):  # A tunnel is the only proxy.
            break
    return visitor


def _scheme(scope: Any) -> str:
    if told := _values(scope, b"x-forwarded-proto"):
        secure = told[-1].lower() in ("https", "wss")
    else:
        # A tunnel that passes bytes on adds no headers.
        secure = settings.SECURE_SSL_REDIRECT and any(map(is_public, _values(scope, b"host")))
    return ("http" if scope["type"] == "http" else "ws") + ("s" if secure else "")


def _values(scope: Any, header: bytes) -> list[str]:
    lines = (value.decode("latin-1") for name, value in scope["headers"] if name == header)
    return [value.strip() for line in lines for value in line.split(",")]


def _address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address


def _is_trusted(address: IPv4Address | IPv6Address | None) -> bool:
    return address is not None and any(address in each for each in settings.TRUSTED_PROXIES)
