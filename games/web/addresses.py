"""The paths of our routes, and the address under which other devices reach this server."""

import ipaddress
import re
import socket
from dataclasses import dataclass
from functools import cache, lru_cache

import ifaddr
import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import reverse

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale")

_listening = ipaddress.ip_address("0.0.0.0")


@dataclass(frozen=True, slots=True)
class Address:
    url: str
    wifi_only: bool
    this_computer_only: bool = False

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
def path_pattern(route: str, /, *parts: str) -> str:
    """The route's path with each part left open as `{part}`, for a script to fill in."""
    # Digits pass every converter that our routes use.
    stand_ins = {part: str(10**12 + place) for place, part in enumerate(parts)}
    path = reverse(route, kwargs=stand_ins)
    for part, stand_in in stand_ins.items():
        path = path.replace(stand_in, f"{{{part}}}")
    return path


def listen_on(address: str) -> None:
    """From now on, invites name no address of this computer's but that one."""
    global _listening
    _listening = ipaddress.ip_address(address)


def address_for(host: str) -> Address:
    """For a visitor who asked for that host. It never says localhost."""
    if settings.PUBLIC_URL:
        return Address(settings.PUBLIC_URL, wifi_only=False)
    name, port = split_domain_port(host)
    shut_in = _listening.is_loopback and _means_this_computer(name)
    # Under any other name, a server on loopback was reached through somebody's proxy.
    is_good = not _means_this_computer(name) and (_listening.is_loopback or _is_full(name))
    if not is_good:
        own = f"[{_listening}]" if _listening.version == 6 else str(_listening)
        name = lan_address() if _listening.is_unspecified else own
    url = f"http://{name}:{port}" if port else f"http://{name}"
    return Address(url, wifi_only=not shut_in, this_computer_only=shut_in)


def address_of(request: HttpRequest) -> Address:
    return address_for(request.get_host())


def lan_address() -> str:
    """Read off this machine's adapters; nothing is sent anywhere to find it."""
    found = [
        (adapter.name.startswith(_VIRTUAL_ADAPTERS), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return min(found)[2] if found else f"{socket.gethostname().partition('.')[0]}.local"


def seat_part(pasted: str) -> str:
    """The end of a seat's link, which makes it more than an invite. Mail may have escaped it."""
    found = re.search(r"(?:#|%23)seat(?:=|%3D)([\w-]{1,64})", pasted, re.ASCII | re.IGNORECASE)
    return f"#seat={found[1]}" if found else ""


def qr_svg(text: str) -> str:
    return segno.make(text, micro=False).svg_inline(omitsize=True, light="#fff", border=3)


def _means_this_computer(name: str) -> bool:
    try:
        ip = ipaddress.ip_address(name.strip("[]"))
    except ValueError:
        return not name or "localhost" in name
    return ip.is_loopback or ip.is_unspecified


def _is_full(name: str) -> bool:
    """Other devices may not know a bare name such as `laptop`."""
    return "." in name or ":" in name
