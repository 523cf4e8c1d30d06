"""Doing for a tunnel, while the server runs, what KITCHENTABLE_URL does for a proxy."""

from ipaddress import ip_address, ip_network

from django.conf import settings

from games.serving.trouble import Trouble


def expect_tunnel(address: str, port: int) -> str:
    """Returns where the tunnel is to lead. It connects from that same address."""
    if settings.PUBLIC_URL:
        raise Trouble(
            f"KITCHENTABLE_URL says that this server is at {settings.PUBLIC_URL} already: "
            "unset it, or leave --share out."
        )
    ip = ip_address(address)
    if ip.is_unspecified:
        ip = ip_address("127.0.0.1" if ip.version == 4 else "::1")
    settings.BEHIND_TUNNEL = True
    settings.TRUSTED_PROXIES = [*settings.TRUSTED_PROXIES, ip_network(ip)]
    # No HSTS: the name is only borrowed, and Tailscale's serves the host's other programs too.
    settings.CSRF_COOKIE_SECURE = settings.LANGUAGE_COOKIE_SECURE = True
    settings.SESSION_COOKIE_SECURE = True
    return f"http://[{ip}]:{port}" if ip.version == 6 else f"http://{ip}:{port}"


def move_to(url: str) -> None:
    """The address before is a stranger's from now on."""
    settings.SECURE_SSL_REDIRECT = bool(url)
    settings.PUBLIC_URL = url
