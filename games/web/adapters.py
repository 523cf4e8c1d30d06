"""This computer's addresses, with the one first that a guest's phone is likeliest to reach.

They are read off the adapters, and nothing is sent anywhere. The default route alone would not
do, since a VPN takes it over.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path

import ifaddr

LINUX_ADAPTERS, LINUX_ROUTES = Path("/sys/class/net"), Path("/proc/net/route")


class Kind(IntEnum):
    WIFI = 0
    CABLE = 1
    """Or anything that we do not know."""
    VPN = 2
    INSIDE = 3
    """It leads to this computer's containers and virtual machines."""


# The first that fits counts. Windows names an adapter by a GUID, and describes it in words.
_NAMED = {
    Kind.VPN: r"^(wg|u?tun|tap|ppp|ipsec|zt|feth|ham|nebula|cscotun|gpd|wt\d)|vpn|wireguard|wintun"
    r"|tailscale|zerotier|hamachi|nordlynx|mullvad|proton|warp|anyconnect|pangp|fortinet|juniper",
    Kind.INSIDE: r"^(docker|br-[0-9a-f]{12}|veth(?!ernet)|virbr|vnet|vmnet|vmenet|vbox|vnic|lx[cd]"
    r"|incus|podman|cni|flannel|cali|cilium|kube|mpqemu|waydroid|hassio|bridge\d{3}|awdl|llw|dummy)"
    r"|vmware virtual|virtualbox|\(wsl|default switch|dockernat|\(nat\)|wi-fi direct|loopback",
    Kind.WIFI: r"^wl|wi-?fi|wireless|wlan|802\.11",
}
_WIRED = r"^(en|eth|em\d|bond|br\d|vmbr)|ethernet"
_TUNNEL_TYPES = ("512", "65534")  # Linux's ARPHRD_PPP and ARPHRD_NONE.
_OVERLAYS = IPv4Network("100.64.0.0/10"), IPv4Network("198.18.0.0/15")


@dataclass(frozen=True, slots=True)
class OwnAddress:
    ip: str
    adapter: str
    """As the system's settings show it."""
    kind: Kind


def own_addresses() -> list[OwnAddress]:
    routed, ranked = _with_a_gateway(), []
    for adapter in _adapters():
        for each in adapter.ips:
            if not isinstance(each.ip, str) or _linux_says(adapter, "operstate") == "down":
                continue
            ip, names = IPv4Address(each.ip), (adapter.name, adapter.nice_name, each.nice_name)
            if ip.is_loopback or ip.is_link_local or ip.is_unspecified:
                continue
            kind = _kind(adapter, each, names)
            rank = (
                kind,
                adapter.name not in routed,
                any(ip in network for network in _OVERLAYS),
                not _fits(_WIRED, names),
                not each.ip.startswith("192.168."),
                adapter.index or 0,
            )
            ranked.append((rank, OwnAddress(each.ip, each.nice_name, kind)))
    return [address for _, address in sorted(ranked, key=lambda pair: pair[0])]


def _adapters() -> list[ifaddr.Adapter]:
    with suppress(OSError):  # The system may refuse to list them, as while they change.
        return list(ifaddr.get_adapters())
    return []


def _kind(adapter: ifaddr.Adapter, address: ifaddr.IP, names: tuple[str, ...]) -> Kind:
    # A WireGuard adapter may be called anything.
    if _linux_says(adapter, "type") in _TUNNEL_TYPES:
        return Kind.VPN
    named = next((kind for kind, pattern in _NAMED.items() if _fits(pattern, names)), Kind.CABLE)
    has_no_neighbours = address.network_prefix > 30 and not _fits(_WIRED, names)
    return Kind.VPN if named is Kind.CABLE and has_no_neighbours else named


def _fits(pattern: str, names: tuple[str, ...]) -> bool:
    return any(re.search(pattern, name, re.IGNORECASE) for name in names)


def _linux_says(adapter: ifaddr.Adapter, about: str) -> str:
    with suppress(OSError):
        return (LINUX_ADAPTERS / adapter.name / about).read_text().strip()
    return ""


def _with_a_gateway() -> set[str]:
    with suppress(OSError):
        rows = map(str.split, LINUX_ROUTES.read_text(errors="replace").splitlines())
        return {row[0] for row in rows if row[1:2] == ["00000000"]}
    return set()
