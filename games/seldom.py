"""Logging a trouble that lasts, without a line for every request that meets it."""

import logging
import time

QUIET_FOR = 60


class Seldom(logging.Filter):
    """Lets the same line through once a minute. A record with a traceback always passes."""

    def __init__(self) -> None:
        super().__init__()
        self._said_at: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.exc_info:
            return True
        now, line = time.monotonic(), record.getMessage()
        lately = {said: at for said, at in self._said_at.items() if now - at < QUIET_FOR}
        self._said_at = {line: now} | lately
        return line not in lately
