"""The checks that come in as a guest's browser would. They ask one address, and follow no other."""

import socket
import ssl
from collections.abc import Iterator
from urllib.parse import urlsplit

import aiohttp
import certifi
import msgspec
from django.conf import settings

from config.version import VERSION
from games.doctor.findings import Finding
from games.web.addresses import is_this_computer, path_to
from games.web.views.monitoring import Arrival

MADE_UP = "192.0.2.77"
"""Sent as the visitor's own X-Forwarded-For. A proxy must not let it stand."""


class _NotReached(Exception):
    def __init__(self, found: str, fix: str) -> None:
        self.finding = Finding("FAIL", "address", found, fix)


async def examine(url: str) -> list[Finding]:
    trusted = ssl.create_default_context()
    trusted.load_verify_locations(certifi.where())  # A Mac's Python may know no authority.
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(ssl=trusted),
        timeout=aiohttp.ClientTimeout(total=3 * settings.PATIENCE, sock_connect=settings.PATIENCE),
        middlewares=(_no_redirects,),
    ) as visitor:
        try:
            arrival = await _arrive(visitor, url)
            storage = await _storage(visitor, url)
        except _NotReached as failure:
            return [failure.finding]
        socket_ = await _websocket(visitor, url)
        return [*_address(url, arrival), _proxy(url, arrival), socket_, _https(url), storage]


async def _no_redirects(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    response = await send(request)
    if 300 <= response.status < 400:
        response.close()
        raise _NotReached(
            f"{request.url} sends visitors on to {response.headers.get('Location')!r}.",
            "Check that address instead. If it is the same, have the proxy set X-Forwarded-Proto.",
        )
    return response


async def _get(visitor: aiohttp.ClientSession, url: str, route: str) -> tuple[int, str, str]:
    try:
        async with visitor.get(url + path_to(route), headers={"X-Forwarded-For": MADE_UP}) as got:
            return got.status, got.content_type, await got.text(errors="replace")
    except (aiohttp.ClientError, TimeoutError) as error:
        raise _why_not(url, error) from None


def _why_not(url: str, error: Exception) -> _NotReached:
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        why = getattr(error.certificate_error, "verify_message", "").rstrip(".")
        return _NotReached(
            f"Browsers will refuse the certificate of {url} ({why}).",
            "Get or renew one for that very name, as with certbot renew, and reload the proxy.",
        )
    # At a port for plain http, a handshake is either refused or never answered.
    is_mute = isinstance(error, aiohttp.ClientSSLError | aiohttp.ConnectionTimeoutError)
    if is_mute and url.startswith("https:"):
        return _NotReached(
            f"Nothing speaks https at {url}.",
            "Open the proxy's port in the firewall. If it is serve's, use http://: it has no TLS.",
        )
    if isinstance(getattr(error, "os_error", None), socket.gaierror):
        return _NotReached(
            f"The name in {url} is not known.",
            "A tunnel's new name may take a minute. For your own, check its DNS record.",
        )
    return _NotReached(
        f"Nothing answers at {url}.",
        "Start the server and its proxy or tunnel, and open that port in the firewall.",
    )


async def _arrive(visitor: aiohttp.ClientSession, url: str) -> Arrival:
    status, kind, text = await _get(visitor, url, "arrival")
    if status == 400 and kind == "text/plain":  # Our own advice.
        found, _, fix = _printable(text).partition(": ")
        raise _NotReached(f"{found}.", fix[:1].upper() + fix[1:])
    if status in (502, 504) or status >= 520:
        raise _NotReached(
            f"The proxy at {url} cannot reach the server ({status}).",
            "Start the server, and point the proxy at its port.",
        )
    try:
        return msgspec.json.decode(text, type=Arrival)
    except msgspec.DecodeError:
        raise _NotReached(
            f"What answers at {url} is not Kitchen Table {VERSION} ({status}).",
            "Have the proxy pass all paths on. After an upgrade, start the server anew.",
        ) from None


def _address(url: str, arrival: Arrival) -> Iterator[Finding]:
    version, invites = _printable(arrival.version), _printable(arrival.invites)
    if version != VERSION:
        found = f"The server runs {version}, and {VERSION} is installed here."
        yield Finding("note", "version", found, "If it is this installation, start it anew.")
    found = f"Kitchen Table answers at {url}, and invites carry {invites}."
    if url.startswith("https:") and invites != url:
        yield Finding("FAIL", "address", found, f"Set KITCHENTABLE_URL to {url}.")
    elif invites.startswith("http:") and is_this_computer(urlsplit(invites).netloc):
        fix = "For other devices, start the server without --host, or with --share."
        if settings.IN_CONTAINER:
            fix = "Put this computer's address into KITCHENTABLE_ADDRESS, or open pages by it."
        yield Finding("note", "address", found, fix)
    else:
        yield Finding("ok", "address", found)


def _proxy(url: str, arrival: Arrival) -> Finding:
    is_https, is_untouched = url.startswith("https:"), arrival.forwarded_for == MADE_UP
    if is_untouched and not is_https and not (arrival.proxy and url == arrival.invites):
        return Finding("ok", "proxy", "No proxy is seen between a visitor and the server.")
    if is_untouched or not arrival.forwarded_for:
        found = "It does not say who a visitor is, so limits cannot count each one."
        return Finding("FAIL", "proxy", found, "Have it set X-Forwarded-For to their address.")
    if not arrival.proxy:
        peer = _printable(arrival.visitor)
        found = f"The one at {peer} is not trusted, so all visitors share its limits."
        return Finding("FAIL", "proxy", found, f"Add {peer} to KITCHENTABLE_TRUSTED_PROXIES.")
    if is_https and not arrival.secure:
        found = "The server is not told that visitors come by https."
        return Finding("FAIL", "proxy", found, "Have the proxy set X-Forwarded-Proto.")
    return Finding("ok", "proxy", "It is trusted, and says who each visitor is.")


async def _websocket(visitor: aiohttp.ClientSession, url: str) -> Finding:
    address = url + path_to("page_socket", code="doctor")
    fix = "Have the proxy speak HTTP/1.1, and pass the Upgrade and Connection headers on."
    try:
        async with visitor.ws_connect(address, origin=url) as opened:
            await opened.send_json({"type": "ping"})
            await opened.receive_json(timeout=settings.PATIENCE)
    except aiohttp.WSServerHandshakeError as refusal:
        if refusal.status == 403:
            fix = f"Set KITCHENTABLE_URL to {url}, or have the proxy pass the Host header on."
        return Finding("FAIL", "websocket", f"It is refused ({refusal.status}).", fix)
    except (aiohttp.ClientError, TimeoutError, TypeError, ValueError, _NotReached):
        return Finding("FAIL", "websocket", "It breaks off.", fix)
    return Finding("ok", "websocket", "Frames pass both ways.")


def _https(url: str) -> Finding:
    if url.startswith("https:"):
        return Finding("ok", "https", "Its certificate is valid, as notifications need.")
    found = "Over plain http, phones get no notifications, and cannot install the app."
    return Finding("note", "https", found, "Use serve --share, or a proxy with a certificate.")


async def _storage(visitor: aiohttp.ClientSession, url: str) -> Finding:
    status, _, text = await _get(visitor, url, "health")
    if status == 200:
        return Finding("ok", "storage", "The server can store a move.")
    fix = "Start the database, or make room on its disk. The server's log says which."
    return Finding("FAIL", "storage", _printable(text), fix)


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))[:300]
