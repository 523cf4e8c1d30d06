"""The address to listen on, and what to say when it cannot be had."""

import errno
import socket

from games.serving import other_servers
from games.serving.trouble import Trouble
from games.web import adapters, addresses


def free_address(host: str, port: int) -> str:
    """The IP address that `host` names, once it is clear that the port can be had there."""
    if not 0 < port < 65_536:
        raise Trouble(f"There is no port {port}: give --port a number from 1 to 65535.")
    try:
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        socket.create_server(address, family=family).close()
    except (OSError, UnicodeError) as error:
        raise cannot_listen(host, port, error) from None
    return str(address[0])


def invite_under(wanted: str) -> None:
    if wanted and not addresses.pick(wanted):
        own = "".join(f"{each.ip} ({each.adapter}), " for each in adapters.own_addresses())
        raise Trouble(
            f"Invites cannot carry the address {wanted!r}: choose {own}"
            f"{'or ' if own else ''}a full name such as laptop.local, without http:// or a port."
        )


def cannot_listen(host: str, port: int, error: Exception) -> Trouble:
    match getattr(error, "errno", None):
        case errno.EADDRINUSE:
            if running := other_servers.running():
                return Trouble(f"Port {port} is already in use. {running}: use or stop that.")
            other = port + 1 if port < 65_535 else 8000
            return Trouble(
                f"Port {port} is already in use. If Kitchen Table has it, use that one. If some "
                f"other program does, stop it, or choose another with --port {other}."
            )
        case errno.EACCES:
            return Trouble(f"You may not use port {port}: choose one above 1023 with --port.")
    return Trouble(
        f"The host name {host} is not one of this computer's: leave --host out to serve the "
        "local network, or use --host 127.0.0.1 for this computer alone."
    )
