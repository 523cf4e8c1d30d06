"""The address for links that a command prints."""

from urllib.parse import urlsplit

from django.conf import settings

from games.serving import other_servers, whereabouts
from games.serving.listening import invite_under
from games.web.addresses import Address, address_for, listen_on


def served_at(port: int | None) -> Address:
    if not (port or settings.PUBLIC_URL) and (given := whereabouts.of_running_server()):
        return Address(given, wifi_only=given.startswith("http:"))
    invite_under(settings.INVITE_ADDRESS)
    served = urlsplit(other_servers.url_of_running() or "http://localhost:8000")
    if served.hostname and served.hostname != "localhost":
        listen_on(served.hostname)
    return address_for(f"localhost:{port or served.port}")
