"""Stand-ins for `cloudflared` and `tailscale`. Each prints what the real one does, and has nginx
pass visitors on from a loopback port, with the real one's headers."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import httpx
import psutil

from tests.harness.needs import claim, starts
from tests.harness.ports import free_port
from tests.harness.server import PATIENCE, Server, eventually
from tests.harness.services import find_program


def make_certificate(folder):
    """For 127.0.0.1. It is its own authority."""
    files = ["-keyout", folder / "key.pem", "-out", folder / "cert.pem"]
    request = ["req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"]
    names = ["-subj", "/CN=Tests", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(["openssl", *request, *names, *files], check=True, capture_output=True)
    return folder / "cert.pem"


@starts("nginx")
class Shared(Server):
    """`serve --share`, with nothing on its PATH but the stand-ins."""

    def __init__(self, folder, installed, *arguments, name=None, **environment):
        claim("nginx")
        self.tunnels, self.tunnel_port = folder / "tunnels", free_port()
        self.tunnels.mkdir()
        self.certificate = make_certificate(self.tunnels)
        plan = {"port": self.tunnel_port, "nginx": find_program("nginx"), "name": name}
        (self.tunnels / "plan.json").write_text(json.dumps(plan))
        script = Path(__file__).with_name("stand_in_tunnel.py").read_text()
        for program in installed:
            (self.tunnels / program).write_text(f"#!{sys.executable} -I\n{script}")
            (self.tunnels / program).chmod(0o755)
        super().__init__(folder / "data", PATH=str(self.tunnels), **environment)
        self.arguments += ["--share", *arguments]

    def link(self, number=1):
        """The public address that the server has printed for that time."""
        pattern = r"on the internet at (\S+)"
        return eventually(lambda: re.findall(pattern, self.output)[number - 1 :])[0]

    def runs(self):
        return list(map(json.loads, (self.tunnels / "runs").read_text().splitlines()))

    def tunnel_processes(self):
        stand_in = psutil.Process(self.runs()[-1]["pid"])
        return [stand_in, stand_in.parent(), *stand_in.children()]

    def kill_the_tunnel(self):
        os.kill(self.runs()[-1]["pid"], 9)

    def visitor(self, link, address="127.0.0.1"):
        return httpx.Client(
            base_url=f"https://127.0.0.1:{self.tunnel_port}",
            headers={"Host": link.removeprefix("https://")},
            transport=httpx.HTTPTransport(verify=False, local_address=address),
            timeout=PATIENCE,
            trust_env=False,
        )
