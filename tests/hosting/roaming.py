"""`kitchentable`, on a laptop whose adapters are those in the data folder's `adapters.json`.

It listens on loopback, but chooses its address as if it listened everywhere.
"""

import json
import sys
from pathlib import Path

import ifaddr

from tests.harness.server import ROOT, Server


def adapter(name, ip, prefix=24, described=None):
    """On Windows, `name` is the connection's, and the adapter itself has a GUID."""
    known_as = "{846EE342-7039-11DE-9D20-806E6F6E6963}" if described else name
    return ifaddr.Adapter(known_as, described or name, [ifaddr.IP(ip, prefix, name)])


def laptop(folder, **adapters):
    command = [sys.executable, "-m", "tests.hosting.roaming"]
    server = Server(folder, command=command, PYTHONPATH=str(ROOT))
    move(server, **adapters)
    return server


def move(server, **adapters):
    (server.folder / "next.json").write_text(json.dumps(adapters))
    (server.folder / "next.json").replace(server.folder / "adapters.json")


if __name__ == "__main__":
    from config.cli import main
    from games.web import adapters, addresses

    ifaddr.get_adapters = lambda: [
        adapter(*each) for each in json.loads(Path("adapters.json").read_text()).items()
    ]
    adapters.LINUX_ADAPTERS = adapters.LINUX_ROUTES = Path("nowhere")
    addresses.listen_on = lambda address: None
    main()
