"""No two tests get the same port, in one run or in several."""

import socket
import subprocess
import sys

import pytest

from tests.harness.ports import free_port
from tests.harness.server import ROOT


def in_another_run(port):
    ask = f"from tests.harness.ports import free_port; free_port([{port}])"
    return subprocess.run([sys.executable, "-c", ask], cwd=ROOT, capture_output=True, text=True)


def test_a_port_on_which_nothing_listens_yet_is_not_given_out_again():
    port = free_port()
    with pytest.raises(OSError, match="is free"):
        free_port([port])
    assert f"No port from {port} to {port} is free" in in_another_run(port).stderr


def test_a_server_keeps_its_port_while_it_is_down(own_server):
    own_server.kill()
    assert "is free" in in_another_run(own_server.port).stderr
    own_server.start()


def test_a_port_on_which_something_listens_is_passed_over():
    with socket.create_server(("127.0.0.1", 0)) as other, pytest.raises(OSError, match="is free"):
        free_port([other.getsockname()[1]])
