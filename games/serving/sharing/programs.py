"""The two programs that make a tunnel: how each is started, and what it prints.

Both keep the visitor's `Host`, set `X-Forwarded-Proto`, and end `X-Forwarded-For` with the
visitor's address. Cloudflare appends it to whatever the visitor sent, and Tailscale replaces that.
"""

import os
import re
import shutil
import sys
from dataclasses import dataclass

from games.serving.trouble import Trouble


@dataclass(frozen=True)
class Program:
    name: str
    arguments: tuple[str, ...]
    """Our own address is added to them."""
    address: re.Pattern[str]
    """Finds the public address in a line. Other lines hold links too: to terms, to a login."""
    worth_telling: re.Pattern[str]
    lost: re.Pattern[str] | None = None
    """It runs on after such a line, but will never work again."""
    misleading_variables: tuple[str, ...] = ()


_ORIGIN = r"(https://[A-Za-z0-9.-]+(?::\d+)?)"

CLOUDFLARED = Program(
    "cloudflared",
    # The rules in a configuration of the host's own would answer every visitor with 404.
    ("tunnel", "--config", os.devnull, "--no-autoupdate", "--url"),
    address=re.compile(rf"\|\s+{_ORIGIN}\s+\|"),
    worth_telling=re.compile(r"^(?!\S+ (DBG|INF|WRN) )(?!.*(was empty|origin cert))"),
    lost=re.compile("Unauthorized: Tunnel not found"),
    misleading_variables=(
        "TUNNEL_NAME",
        "TUNNEL_LOGLEVEL",
        "TUNNEL_LOG_OUTPUT",
        "TUNNEL_HTTP_HOST_HEADER",
    ),
)
TAILSCALE = Program(
    "tailscale",
    ("funnel",),  # Without --bg, the funnel ends with this process.
    address=re.compile(rf"^{_ORIGIN}/?$"),
    worth_telling=re.compile(r"^(?!Available on the internet|\|--|Press Ctrl\+C)"),
)
PROGRAMS = {program.name: program for program in (CLOUDFLARED, TAILSCALE)}

_INSTALLING = {
    "darwin": "run brew install cloudflared",
    "win32": "run winget install Cloudflare.cloudflared",
}


def find(name: str | None) -> Program:
    """That one, or else the first that is installed."""
    wanted = [PROGRAMS[name]] if name else [*PROGRAMS.values()]
    for program in wanted:
        if shutil.which(program.name):
            return program
    elsewhere = "get it from https://github.com/cloudflare/cloudflared/releases"
    ways = {
        CLOUDFLARED: f"for cloudflared, which needs no account, "
        f"{_INSTALLING.get(sys.platform, elsewhere)}",
        TAILSCALE: "for tailscale, see https://tailscale.com/download",
    }
    raise Trouble(
        f"Sharing needs {' or '.join(each.name for each in wanted)} on PATH: "
        f"{'; '.join(ways[each] for each in wanted)}."
    )
