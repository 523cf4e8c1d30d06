"""An X server with no hardware, whose touch screen is a socket: Xorg's `inputtest` driver.

WebKitGTK's WebDriver turns every touch into a mouse. From here it gets real ones.
"""

import socket
import struct
from contextlib import suppress
from itertools import count
from pathlib import Path

from tests.harness.server import PATIENCE, eventually

XORG = Path("/usr/lib/xorg/Xorg")
WIDTH, HEIGHT = 1024, 768  # The dummy card's own.
# From xf86-input-inputtest-protocol.h and XI2.h.
VERSION, SYNC, TOUCH = 0, 1, 6
BEGIN, UPDATE, END = 18, 19, 20
AXIS = 0xFFFF

CONFIG = """
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "InputDevice"
  Identifier "fingers"
  Driver "inputtest"
  Option "DeviceType" "Touch"
  Option "SocketPath" "{socket}"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 32768
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  DefaultDepth 24
EndSection
Section "ServerLayout"
  Identifier "table"
  Screen "screen"
  InputDevice "fingers"
EndSection
"""


class TouchScreen:
    def __init__(self, folder):
        self._path, config = str(folder / "fingers"), folder / "xorg.conf"
        config.write_text(CONFIG.format(socket=self._path))
        files = ("-config", config, "-logfile", folder / "xorg.log")
        self.command = (XORG, *files, "-nolisten", "tcp", "-noreset", "-displayfd", "1")
        self._socket = socket.socket(socket.AF_UNIX)
        self._ids = count(1)

    def connect(self):
        def is_connected():
            with suppress(OSError):
                self._socket.connect(self._path)
                return True

        eventually(is_connected)
        self._socket.settimeout(PATIENCE)
        self._send(VERSION, struct.pack("HH", 1, 1))
        self._socket.recv(12, socket.MSG_WAITALL)

    def close(self):
        self._socket.close()

    def stroke(self, points, between):
        finger = next(self._ids)
        for step, point in enumerate(points):
            self._touch(finger, UPDATE if step else BEGIN, *point)
            between()
        self._touch(finger, END, *points[-1])

    def _touch(self, finger, phase, x, y):
        axes = struct.pack("I8s128d", 0, b"\3", x / WIDTH * AXIS, y / HEIGHT * AXIS, *[0] * 126)
        self._send(TOUCH, struct.pack("II", finger, phase) + axes)
        self._send(SYNC, b"")
        self._socket.recv(8, socket.MSG_WAITALL)

    def _send(self, kind, body):
        self._socket.sendall(struct.pack("II", 8 + len(body), kind) + body)
