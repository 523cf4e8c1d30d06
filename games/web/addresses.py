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


@dataclass(frozen=True, slots=True)
class Address:
    url: str
    wifi_only: bool

    def invite(self, code: str) -> str:
        return self.url + path_to("table", code=code)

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


def address_for(host: str) -> Address:
    """For a visitor who asked for that host. It never says localhost."""
    if settings.PUBLIC_URL:
        return Address(settings.PUBLIC_URL, wifi_only=False)
    name, port = split_domain_port(host)
    if not _means_the_same_elsewhere(name):
        name = lan_address()
    return Address(f"http://{name}:{port}" if port else f"http://{name}", wifi_only=True)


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


def _means_the_same_elsewhere(name: str) -> bool:
    try:
        ip = ipaddress.ip_address(name.strip("[]"))
    except ValueError:
        return "." in name and "localhost" not in name
    return not (ip.is_loopback or ip.is_unspecified)
