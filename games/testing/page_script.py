"""Calling a function of the page's own scripts, in Node.js."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
import pytest
from django.contrib.staticfiles import finders

# From a data: address, Node takes a file for a module without a package.json that says so.
_CALLER = """
import { json } from "node:stream/consumers";
const { source, name, inputs } = await json(process.stdin);
const script = await import(`data:text/javascript,${encodeURIComponent(source)}`);
console.log(JSON.stringify(inputs.map((input) => script[name](input))));
"""


def call(script: str, name: str, inputs: Sequence[object]) -> Any:
    """What the function makes of each input. The script must import no other."""
    node = shutil.which("node")
    if node is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("This test needs Node.js on PATH: apt install nodejs")
    source = Path(str(finders.find(script))).read_text("utf-8")
    answer = subprocess.run(
        [str(node), "--input-type=module", "--eval", _CALLER],
        input=msgspec.json.encode({"source": source, "name": name, "inputs": inputs}),
        stdout=subprocess.PIPE,
        check=True,
    )
    return msgspec.json.decode(answer.stdout)
