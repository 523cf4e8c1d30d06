"""Django's hashed file names, worked out on first use instead of by `collectstatic`.

Nothing is written to disk, so an install may be read-only, and processes need not agree on a
folder. The names follow from the files' content alone, and so are the same in every process.
"""

import gzip
import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path, PurePath
from threading import RLock
from typing import Any

from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import HashedFilesMixin, StaticFilesStorage
from django.core.files import File
from django.core.files.base import ContentFile

TEXT = (".css", ".html", ".js", ".json", ".map", ".mjs", ".svg", ".txt", ".webmanifest")

_NEIGHBOUR = re.compile(rb'^@import url\("([\w-]+\.css)"\);', re.M)


@dataclass(frozen=True)
class Asset:
    hashed_name: str
    text: bytes | None
    """None for sounds and photographs, which gain nothing from gzip, and stay on disk."""

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.text or b"", mtime=0)


@cache
def sources() -> dict[str, Path]:
    """Where each static file lies. Of two with one name, the first counts."""
    found: dict[str, Path] = {}
    for finder in finders.get_finders():
        for path, storage in finder.list([]):
            name = PurePath(getattr(storage, "prefix", None) or "", path).as_posix()
            found.setdefault(name, Path(storage.path(path)))
    return found


class HashedFiles(HashedFilesMixin, StaticFilesStorage):  # type: ignore[misc]
    # Style sheets only. Scripts find each other through the import map.
    patterns = HashedFilesMixin.patterns[:1]
    keep_intermediate_files = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._assets: dict[str, Asset] = {}
        self._under_way: set[str] = set()
        self._lock = RLock()

    def stored_name(self, name: str) -> str:
        return self.hashed_name(name)

    def hashed_name(
        self, name: str, content: "File[Any] | None" = None, filename: str | None = None
    ) -> str:
        """A file that is missing, or that imports itself, keeps its name and spoils no page."""
        if content is not None:
            return super().hashed_name(name, content, filename)
        with self._lock:
            if name not in sources() or name in self._under_way:
                return name
            return self.asset(name).hashed_name

    def asset(self, name: str) -> Asset:
        with self._lock:
            if name not in self._assets:
                self._under_way.add(name)
                try:
                    self._assets[name] = self._read(name)
                finally:
                    self._under_way.remove(name)
            return self._assets[name]

    def _read(self, name: str) -> Asset:
        content, suffix = sources()[name].read_bytes(), sources()[name].suffix
        if suffix == ".css":
            content = self._with_hashed_references(name, self._with_imports_inside(name, content))
        return Asset(
            self.hashed_name(name, ContentFile(content)), content if suffix in TEXT else None
        )

    def _with_imports_inside(self, name: str, content: bytes) -> bytes:
        """Saves a round trip. Only a sheet in the same folder means the same by its addresses."""

        def imported(found: re.Match[bytes]) -> bytes:
            path = sources().get(PurePath(name).with_name(found[1].decode()).as_posix())
            return path.read_bytes() if path else found[0]

        whole = _NEIGHBOUR.sub(imported, content)
        # After other rules, an import that is left would be ignored.
        return content if b"@import" in whole else whole

    def _with_hashed_references(self, name: str, content: bytes) -> bytes:
        sheet = content.decode(errors="surrogateescape")
        for each in dict(self.patterns)["*.css"]:
            pattern, template = (each, self.default_template) if isinstance(each, str) else each
            sheet = re.sub(pattern, self.url_converter(name, {}, template), sheet, flags=re.I)
        return sheet.encode(errors="surrogateescape")
