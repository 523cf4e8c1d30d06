"""The address for links that a command prints."""

from urllib.parse import urlsplit

from games.serving import other_servers
from games.web.addresses import Address, address_for, listen_on


def served_at(port: int | None) -> Address:
    served = urlsplit(other_servers.url_of_running() or "http://localhost:8000")
    if served.hostname and served.hostname != "localhost":
        listen_on(served.hostname)
    return address_for(f"localhost:{port or served.port}")
