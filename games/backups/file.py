"""The backup file: gzip around a heading line and one line of JSON per row.

Gzip ends with a checksum, so a file that can be read to its end is whole and unchanged.
"""

import gzip
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from config import disk
from games.serving.trouble import Trouble, cannot_write

Row = dict[str, Any]
"""As Django's serializers have it: `model`, `pk` and `fields`."""

HEADING = b'{"kitchentable_backup":1}\n'
_ANY_HEADING = HEADING.partition(b":")[0]


def write(path: Path, rows: Iterable[Row]) -> None:
    """An older backup of that name stays until the new one is wholly on disk."""
    try:
        if path.exists() and (not path.is_file() or (path.stat().st_size and _is_other(path))):
            raise Trouble(f"{path} exists and is no backup: choose another file name.")
        handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}-")
        try:
            with os.fdopen(handle, "wb") as file:
                with gzip.GzipFile("", "wb", 6, file) as lines:
                    lines.write(HEADING)
                    lines.writelines(msgspec.json.encode(row) + b"\n" for row in rows)
                file.flush()
                disk.flush(handle)
            Path(draft).replace(path)
            disk.flush_names(path.parent)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(path, error, "choose a folder that you may write to") from None


def read(path: Path) -> Iterator[Row]:
    try:
        with gzip.open(path) as lines:
            heading = lines.readline(len(HEADING))
            if not heading.startswith(_ANY_HEADING):
                raise damaged(path)
            if heading != HEADING:
                lines.seek(0, os.SEEK_END)  # Only the checksum tells newer from damaged.
                raise too_new(path)
            for line in lines:
                yield msgspec.json.decode(line, type=Row)
    except (gzip.BadGzipFile, EOFError, zlib.error, msgspec.DecodeError, UnicodeDecodeError):
        raise damaged(path) from None
    except OSError as error:
        raise Trouble(f"Cannot read {path} ({error.strerror}): check the file's name.") from None


def damaged(path: Path) -> Trouble:
    return Trouble(f"{path} is damaged or no backup, so nothing was changed: try another copy.")


def too_new(path: Path) -> Trouble:
    return Trouble(f"{path} is from a newer Kitchen Table, so nothing was changed: upgrade first.")


def _is_other(path: Path) -> bool:
    with suppress(gzip.BadGzipFile, EOFError, zlib.error), gzip.open(path) as lines:
        return lines.read(len(_ANY_HEADING)) != _ANY_HEADING
    return True
