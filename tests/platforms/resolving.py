"""What pip would install on another kind of computer, as uv works it out."""

import os
import re
import sys
import tomllib

from tests.harness.packages import run
from tests.harness.server import ROOT

PLATFORMS = {
    "Intel Mac": "x86_64-apple-darwin",
    "Apple silicon": "aarch64-apple-darwin",
    "Windows": "x86_64-pc-windows-msvc",
    "Linux": "x86_64-manylinux_2_28",
    "Raspberry Pi": "aarch64-manylinux_2_31",
}
OLDEST_MACOS = "12.0"
PLAIN_PYTHON = ("http-ece",)
"""Published without a wheel, but with nothing to compile."""

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
OLDEST_PYTHON = _PROJECT["requires-python"].removeprefix(">=")


def uv(*arguments):
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    return run(sys.executable, "-m", "uv", "--quiet", *arguments, cwd=ROOT, env=environment)


def resolve(platform, python, *extras):
    """Fails if anything would have to be compiled there."""
    return uv(
        *("pip", "compile", "pyproject.toml", "--constraints", "constraints.txt"),
        *(f"--extra={extra}" for extra in extras),
        *("--python-platform", PLATFORMS[platform], "--python-version", python),
        *("--only-binary=:all:", *(f"--no-binary={name}" for name in PLAIN_PYTHON)),
        *("--no-header", "--no-annotate", "--no-python-downloads"),
    ).split()


def pinned():
    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    pins = (re.match(r"([\w.-]+)(==[^\s;]+)", line) for line in lines)
    return {re.sub(r"[_.]", "-", pin[1]).lower() + pin[2] for pin in pins if pin}
