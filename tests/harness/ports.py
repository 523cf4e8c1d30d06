"""Loopback ports that stay a test's own, also before its server is up and while it restarts."""

import atexit
import secrets
import socket
from contextlib import ExitStack

from tests.harness.needs import claim, starts

# The system gives ports from 32,768 up to outgoing connections, and to whoever asks for any port.
PORTS = range(20_000, 32_000)

_held = ExitStack()
atexit.register(_held.close)


@starts("server")
def free_port(among=PORTS):
    """Its UDP twin stays bound until this process ends, which keeps other test runs off it."""
    claim("server")
    first = secrets.randbelow(len(among))
    for port in (*among[first:], *among[:first]):
        with ExitStack() as attempt, socket.socket() as probe:
            twin = attempt.enter_context(socket.socket(type=socket.SOCK_DGRAM))
            try:
                twin.bind(("127.0.0.1", port))
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
            _held.push(attempt.pop_all())
            return port
    raise OSError(f"No port from {among[0]} to {among[-1]} is free.")
