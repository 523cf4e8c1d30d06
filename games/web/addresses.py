"""The paths of our routes, and the address under which other devices reach this server."""

import ipaddress
import re
import socket
import zlib
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Literal

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import reverse

from games.web.adapters import OwnAddress, own_addresses

_listening = ipaddress.ip_address("0.0.0.0")
_picked: OwnAddress | str | None = None


@dataclass(frozen=True, slots=True)
class Address:
    url: str
    wifi_only: bool
    this_computer_only: bool = False
    in_container: bool = False
    has_others: bool = False
    """Whoever is shown it sits at this computer, and may pick another."""

    @property
    def mark(self) -> int:
        """Makes a browser fetch a QR code anew once the address has changed."""
        return zlib.crc32(self.url.encode())

    def invite(self, code: str) -> str:
        return self.url + path_to("table", code=code)

    def personal_link(self, token: str) -> str:
        return f"{self.url}{path_to('me')}#key={token}"

    def card_link(self, tournament: str, token: str) -> str:
        return f"{self.url}{path_to('tournament', code=tournament)}#card={token}"

    def seat_link(self, code: str, token: str) -> str:
        return f"{self.invite(code)}#seat={token}"


@lru_cache(maxsize=4096)
def path_to(route: str, /, *args: object, **kwargs: object) -> str:
    """Django's `reverse`, remembered, since screens are drawn after every move."""
    return reverse(route, args=args, kwargs=kwargs)


@cache
def path_pattern(route: str, /, *parts: str, **fixed: str) -> str:
    """The route's path with each part left open as `{part}`, for a script to fill in."""
    # Digits pass every converter that our routes use.
    stand_ins = {part: str(10**12 + place) for place, part in enumerate(parts)}
    path = reverse(route, kwargs=stand_ins | fixed)
    for part, stand_in in stand_ins.items():
        path = path.replace(stand_in, f"{{{part}}}")
    return path


def listen_on(address: str) -> None:
    """From now on, invites name no address of this computer's but that one."""
    global _listening
    _listening = ipaddress.ip_address(address)


def pick(wanted: str) -> bool:
    """An adapter, an IP address or a full host name, for invites. False if it is none of them."""
    global _picked
    own = (each for each in own_addresses() if wanted.lower() in (each.ip, each.adapter.lower()))
    name, port = split_domain_port(wanted)
    found = next(own, name if _is_full(name) and not port else None)
    _picked = found or _picked
    return found is not None


def address_for(host: str) -> Address:
    """For a visitor who asked for that host. It never says localhost, if there is another way."""
    if public := settings.PUBLIC_URL:
        return Address(public, wifi_only=False)
    name, port = split_domain_port(host)
    ending = f":{port}" if port else ""
    if picked := _picked_now():
        return Address(f"http://{picked}{ending}", wifi_only=True)
    # Under any other name, a server on loopback was reached through somebody's proxy.
    if not _means_this_computer(name) and (_listening.is_loopback or _is_full(name)):
        return Address(f"http://{name}{ending}", wifi_only=True)
    if settings.IN_CONTAINER:  # Its own adapter is one that no other device can reach.
        shut_in = _means_this_computer(name)
        return Address(f"http://{name}{ending}", wifi_only=not shut_in, in_container=shut_in)
    own = f"[{_listening}]" if _listening.version == 6 else str(_listening)
    name, shut_in = lan_address() if _listening.is_unspecified else own, _listening.is_loopback
    return Address(f"http://{name}{ending}", wifi_only=not shut_in, this_computer_only=shut_in)


def address_of(request: HttpRequest) -> Address:
    return address_for(request.get_host())


def for_open_page(host: str) -> Address:
    """It is asked for after every move, and so remembered until `forget_addresses`."""
    return _remembered(host, settings.PUBLIC_URL)


def forget_addresses() -> None:
    _remembered.cache_clear()


def to_pick_from() -> list[OwnAddress]:
    is_ours_to_say = _listening.is_unspecified and not settings.IN_CONTAINER
    return own_addresses() if is_ours_to_say and not settings.PUBLIC_URL else []


def is_this_computer(host: str) -> bool:
    name, _ = split_domain_port(host)
    return name in ("localhost", "127.0.0.1", "[::1]")


def lan_address() -> str:
    found = own_addresses()
    return found[0].ip if found else f"{socket.gethostname().partition('.')[0]}.local"


def token_in(pasted: str, kind: Literal["key", "card"]) -> str | None:
    """That of a personal link or a tournament's card, whatever address it was made under."""
    pattern = rf"(?:#|%23){kind}(?:=|%3D)([\w-]{{1,32}})"
    found = re.search(pattern, "".join(pasted.split()), re.ASCII)
    return found[1] if found else None


def seat_part(pasted: str) -> str:
    """The end of a seat's link, which makes it more than an invite. Mail may have escaped it."""
    found = re.search(r"(?:#|%23)seat(?:=|%3D)([\w-]{1,64})", pasted, re.ASCII | re.IGNORECASE)
    return f"#seat={found[1]}" if found else ""


def qr_svg(text: str) -> str:
    return segno.make(text, micro=False).svg_inline(omitsize=True, light="#fff", border=3)


@lru_cache(maxsize=256)
def _remembered(host: str, _public_url: str) -> Address:
    has_others = is_this_computer(host) and len(to_pick_from()) > 1
    return replace(address_for(host), has_others=has_others)


def _picked_now() -> str | None:
    """One of our own is followed to its adapter's next network, and is void while that has none."""
    if not isinstance(_picked, OwnAddress):
        return _picked
    there = [each.ip for each in own_addresses() if each.adapter == _picked.adapter]
    return _picked.ip if _picked.ip in there else next(iter(there), None)


def _means_this_computer(name: str) -> bool:
    try:
        ip = ipaddress.ip_address(name.strip("[]"))
    except ValueError:
        return not name or "localhost" in name
    return ip.is_loopback or ip.is_unspecified


def _is_full(name: str) -> bool:
    """Other devices may not know a bare name such as `laptop`."""
    return "." in name or ":" in name
