"""Keeping an app's German and French catalogues in step with its code. It needs Babel."""

import io
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

LANGUAGES = {"de": "nplurals=2; plural=(n != 1);", "fr": "nplurals=2; plural=(n > 1);"}
EXTRACTORS = {".py": "python", ".html": "jinja2.ext:babel_extract"}
KEYWORDS = {
    **DEFAULT_KEYWORDS,
    **{f"{name}_lazy": arguments for name, arguments in DEFAULT_KEYWORDS.items()},
}


@dataclass(frozen=True)
class App:
    folder: Path
    further_sources: Sequence[Path] = ()

    def __str__(self) -> str:
        return self.folder.name


def sources(app: App) -> list[Path]:
    folders = [app.folder, *app.further_sources]
    return sorted(
        file for folder in folders for file in folder.rglob("*") if file.suffix in EXTRACTORS
    )


def marked(app: App, source: Path) -> Iterator[tuple[str | tuple[str, ...], str | None]]:
    """Each string that the file marks for translation, with its context."""
    code, extractor = source.read_text("utf-8"), EXTRACTORS[source.suffix]
    if app.folder / "templates" in source.parents:
        # Django's own kind of template. It turns them into Python, but keeps their indentation.
        code, extractor = re.sub(r"(?m)^[ \t]+", "", templatize(code)), "python"
    options = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}
    options["extensions"] = "games.remembering.tag.RememberTag"
    found = extract(extractor, io.BytesIO(code.encode()), KEYWORDS, (), options)
    return ((text, context) for _line, text, _comments, context in found)


def po_file(app: App, language: str) -> Path:
    return app.folder / "locale" / language / "LC_MESSAGES" / "django.po"


def merged(app: App, language: str) -> Catalog:
    """Every string in the app's code, with the translation that it has so far."""
    file = po_file(app, language)
    known = read_po(io.BytesIO(file.read_bytes())) if file.exists() else Catalog()
    catalog = Catalog(language, fuzzy=False)
    catalog.mime_headers = [("Plural-Forms", LANGUAGES[language])]
    for source in sources(app):
        for text, context in marked(app, source):
            old = known.get(text, context)
            still_fits = old and old.pluralizable == (not isinstance(text, str))
            catalog.add(text, old.string if old and still_fits else None, context=context)
    return catalog


def as_po(catalog: Catalog, credit: str) -> bytes:
    written = io.BytesIO()
    write_po(written, catalog, width=0, omit_header=True)
    header = (
        f'{credit}msgid ""\nmsgstr ""\n'
        f'"Language: {catalog.locale}\\n"\n"Content-Type: text/plain; charset=utf-8\\n"\n'
        f'"Plural-Forms: {catalog.plural_forms}\\n"\n\n'
    )
    return header.encode() + written.getvalue().rstrip() + b"\n"


def as_mo(catalog: Catalog) -> bytes:
    compiled = io.BytesIO()
    write_mo(compiled, catalog)
    # Dates in the header would make every build differ.
    return re.sub(rb"(?<=Date: )[\d :+-]{21}", b"2000-01-01 00:00+0000", compiled.getvalue())


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def faults(message: Message) -> Iterator[str]:
    english, translated = forms(message.id), forms(message.string)
    if not all(translated):
        yield "is not translated"
        return
    wanted = {mark for form in english for mark in _marks(form)}
    if any(_marks(form) - wanted for form in translated) or _marks(english[-1]) - _marks(
        translated[-1]
    ):
        yield "has other placeholders, tags or straight quotes than the English"


def _marks(text: str) -> set[str]:
    return set(re.findall(r'%\(\w+\)[\d.+]*\w|%[%(sd]|</?\w+|"', text))


def update(apps: Sequence[App], credit: str = "") -> None:
    """A file keeps the comment at its top. A new one gets `credit` there."""
    for app in apps:
        for language in LANGUAGES:
            catalog, file = merged(app, language), po_file(app, language)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(as_po(catalog, _top_comment(file) if file.exists() else credit))
            file.with_suffix(".mo").write_bytes(as_mo(catalog))


def _top_comment(file: Path) -> str:
    lines = file.read_text("utf-8").splitlines(keepends=True)
    return "".join(takewhile(lambda line: line.startswith("#"), lines))


def problems(apps: Sequence[App], command: str) -> Iterator[str]:
    """`command` is what the reader should run to update an app."""
    for language in LANGUAGES:
        renderings: dict[object, dict[str, list[str]]] = defaultdict(dict)
        for app in apps:
            catalog, compiled = merged(app, language), po_file(app, language).with_suffix(".mo")
            if not compiled.exists() or _strings(compiled.read_bytes()) != _strings(as_mo(catalog)):
                yield f"{app}/{language}: run `{command} {app}`"
            for message in list(catalog)[1:]:
                yield from (
                    f"{app}/{language}: {message.id!r} {fault}" for fault in faults(message)
                )
                if all(forms(message.string)):
                    renderings[message.context, message.id][str(app)] = forms(message.string)
        for key, by_app in renderings.items():
            if len(set(map(tuple, by_app.values()))) > 1:
                yield f"{language}: {key} differs between apps, and needs a context: {by_app}"


def overruled(app: App, others: Sequence[App]) -> Iterator[str]:
    """All apps share one catalogue, in which the first translation of a string counts."""
    for language in LANGUAGES:
        own = _compiled(app, language)
        for other in others:
            for key, theirs in _compiled(other, language).items():
                if own.get(key, theirs) != theirs:
                    yield f"{app}/{language}: {key} is {theirs!r} in {other}, and needs a context"


def _compiled(app: App, language: str) -> dict[object, object]:
    file = po_file(app, language).with_suffix(".mo")
    return _strings(file.read_bytes()) if file.exists() else {}


def _strings(compiled: bytes) -> dict[object, object]:
    return {(m.context, str(m.id)): m.string for m in read_mo(io.BytesIO(compiled)) if m.id}
