"""A pytest plugin: a traceback in any server's log fails the test during which it was written."""

import re

import pytest

# A new record of the log, or a traceback that is not the second half of a chained one.
_BEGINNING = re.compile(
    r"^(?=\d{4}-\d\d-\d\d )|(?<!occurred:\n\n)(?<!exception:\n\n)^(?=Traceback)", re.MULTILINE
)

_logs = []


class Log:
    def __init__(self, file):
        self.file = file
        self.expected = []
        self._checked = 0
        _logs.append(self)

    def check(self):
        """Each traceback is reported once."""
        unexpected = self.unexpected_tracebacks()
        assert not unexpected, _complaint(unexpected)

    def unexpected_tracebacks(self):
        try:
            with self.file.open("rb") as log:
                log.seek(self._checked)
                new = log.read()
        except FileNotFoundError:
            return []
        self._checked += len(new)
        return [
            record
            for record in _BEGINNING.split(new.decode(errors="replace"))
            if "Traceback" in record and not any(words in record for words in self.expected)
        ]


@pytest.fixture(autouse=True)
def _no_tracebacks():
    yield
    unexpected = [record for log in _logs for record in log.unexpected_tracebacks()]
    for log in _logs:
        log.expected.clear()
    assert not unexpected, _complaint(unexpected)


def _complaint(tracebacks):
    return f"A server logged {len(tracebacks)} traceback(s):\n" + "\n".join(tracebacks[:3])
