"""Keeping a tunnel up, from a thread of its own."""

import os
import re
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from games.serving.sharing import leash
from games.serving.sharing.programs import Program

FIRST_PAUSE, LONGEST_PAUSE = 1, 60
LINES_TOLD = 8
"""Of each run. A program without a network would repeat itself all evening."""


class Tunnel:
    def __init__(
        self,
        program: Program,
        target: str,
        moved: Callable[[str], None],
        say: Callable[[str], None],
    ) -> None:
        """`moved` hears each public address, and an empty one when that is gone."""
        self._program, self._target, self._moved, self._say = program, target, moved, say
        self._ending = threading.Event()
        self._starting = threading.Lock()
        self._process: subprocess.Popen[str] | None = None
        self._thread = threading.Thread(target=self._keep_up, name="tunnel", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        with self._starting:
            self._ending.set()
            self._let_go()
        if self._thread.is_alive():
            self._thread.join(2 * leash.GRACE)

    def _keep_up(self) -> None:
        name, pause = self._program.name, FIRST_PAUSE
        while True:
            began = time.monotonic()
            try:
                self._run_once()
            except OSError as error:
                self._say(f"{name} cannot be run: {error.strerror}")
            if self._ending.is_set():
                return
            self._moved("")
            if time.monotonic() - began > LONGEST_PAUSE:
                pause = FIRST_PAUSE
            self._say(f"{name} has stopped, and is started again in {pause} s. Play here goes on.")
            if self._ending.wait(pause):
                return
            pause = min(2 * pause, LONGEST_PAUSE)

    def _run_once(self) -> None:
        with self._starting:
            if self._ending.is_set():
                return
            self._process = process = self._spawn()
        program, address, told = self._program, None, 0
        with process:
            for line in map(str.rstrip, process.stdout or ()):
                if not address and (address := program.address.search(line)):
                    self._moved(address[1].lower().removesuffix(":443"))
                elif line and told < LINES_TOLD and program.worth_telling.search(line):
                    told += 1
                    if not self._ending.is_set():
                        self._say(f"{program.name}: {_printable(line)}")
                if program.lost and program.lost.search(line):
                    self._let_go()

    def _spawn(self) -> "subprocess.Popen[str]":
        program = self._program
        command = [shutil.which(program.name) or program.name, *program.arguments, self._target]
        return subprocess.Popen(
            [sys.executable, "-I", "-S", leash.__file__, *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            env={k: v for k, v in os.environ.items() if not _is_withheld(k, program)},
            # Ctrl+C is for the server, which then ends the tunnel without starting it again.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    def _let_go(self) -> None:
        if self._process and self._process.stdin:
            with suppress(OSError):
                self._process.stdin.close()


def _is_withheld(variable: str, program: Program) -> bool:
    secrets = "DATABASE_URL", "REDIS_URL", "KITCHENTABLE_SECRET_KEY", "KITCHENTABLE_METRICS_TOKEN"
    return variable in (*secrets, *program.misleading_variables)


def _printable(line: str) -> str:
    """An error may quote a visitor's request, which must not steer the host's terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", line).strip()[:300]
