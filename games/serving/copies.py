"""The copies that are made before a command changes what is stored."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path


@contextmanager
def new_copy(name: Path) -> Iterator[Path]:
    """An empty file to fill: `name` with the time, and never an earlier copy."""
    copy = _reserve(name.with_stem(f"{name.stem}-{datetime.now():%Y%m%d-%H%M%S}"))
    try:
        yield copy
    except BaseException:
        copy.unlink(missing_ok=True)  # Half a copy would pass for a whole one.
        raise


def _reserve(wanted: Path) -> Path:
    copy, numbers = wanted, count(2)
    while True:
        with suppress(FileExistsError):
            copy.touch(0o600, exist_ok=False)
            return copy
        copy = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
