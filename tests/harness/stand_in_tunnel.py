"""The program behind `tunnels.py`. It acts as whichever of the two it is installed as."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

HERE, PROGRAM = Path(sys.argv[0]).parent, Path(sys.argv[0]).name
PLAN = json.loads((HERE / "plan.json").read_text())
PORT, TARGET = PLAN["port"], sys.argv[-1]


def log(level, text):
    print(f"2026-01-02T18:00:00Z {level} {text}", file=sys.stderr, flush=True)


def pass_visitors_on(forwarded_for):
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (HERE / "nginx.conf").write_text(
        f"""daemon off; master_process off; pid pid; events {{}}
        http {{ access_log off; {"".join(f"{kind}_temp_path {kind};" for kind in kinds)}
        server {{
            listen 127.0.0.1:{PORT} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
            location / {{
                proxy_pass {TARGET}; proxy_http_version 1.1;
                proxy_set_header Host $http_host;
                proxy_set_header Upgrade $http_upgrade;
                proxy_set_header Connection $http_connection;
                proxy_set_header X-Forwarded-For {forwarded_for};
                proxy_set_header X-Forwarded-Proto https;
        }} }} }}"""
    )
    subprocess.Popen([PLAN["nginx"], "-p", HERE, "-c", "nginx.conf", "-e", "errors"])
    while True:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", PORT)) == 0:
                return
        time.sleep(0.02)


def cloudflared(run):
    signal.signal(signal.SIGTERM, lambda *_: log("INF", "Initiating graceful shutdown"))
    log("ERR", f"Configuration file {os.devnull} was empty")
    log("INF", "These tunnels are subject to terms (https://www.cloudflare.com/website-terms/).")
    log("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    if (HERE / "broken").exists():
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF')
    pass_visitors_on("$proxy_add_x_forwarded_for")
    address = f"https://{PLAN['name'] or f'sofa-{run}.trycloudflare.test'}:{PORT}"
    lines = [f"|  {line:<60}  |" for line in ("Your quick Tunnel has been created!", address)]
    for line in (f"+{'-' * 64}+", *lines, f"+{'-' * 64}+", "Registered tunnel connection"):
        log("INF", line)
    while not (HERE / f"forgotten-{run}").exists():
        time.sleep(0.05)
    log("ERR", 'Register tunnel error from server side error="Unauthorized: Tunnel not found"')


def tailscale(run):
    if (HERE / "broken").exists():
        print("\nFunnel is not enabled on your tailnet.\nTo enable, visit:")
        print("\n         https://login.tailscale.com/f/funnel?node=n1\n", flush=True)
        while (HERE / "broken").exists():
            time.sleep(0.05)
    pass_visitors_on("$remote_addr")
    print(f"Available on the internet:\n\nhttps://laptop.tailnet.test:{PORT}/")
    print(f"|-- proxy {TARGET}\n\nPress Ctrl+C to exit.", flush=True)


if __name__ == "__main__":
    with (HERE / "runs").open("a") as runs:
        print(json.dumps({"pid": os.getpid(), "command": [PROGRAM, *sys.argv[1:]]}), file=runs)
    {"cloudflared": cloudflared, "tailscale": tailscale}[PROGRAM](
        len((HERE / "runs").read_text().splitlines())
    )
    time.sleep(3600)
