"""A game's values in few words, and how one differs from the one before."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import fields as fields_of
from dataclasses import is_dataclass
from typing import Any

import msgspec
from msgspec import Struct

WIDTH = 90
DECIMALS = 4


def plain(value: object) -> Any:
    """As in JSON, with sets in order, and without the digits in which machines differ."""
    match value:
        case Struct():
            config = value.__struct_config__
            fields = {name: plain(getattr(value, name)) for name in value.__struct_fields__}
            fields = fields if config.tag is None else {"type": config.tag, **fields}
            return list(fields.values()) if config.array_like else fields
        case _ if is_dataclass(value):
            return {each.name: plain(getattr(value, each.name)) for each in fields_of(value)}
        case Mapping():
            return {brief(plain(key)): plain(value[key]) for key in sorted(value, key=_order)}
        case set() | frozenset():
            return [plain(each) for each in sorted(value, key=_order)]
        case list() | tuple():
            return [plain(each) for each in value]
        case float():
            return round(value, DECIMALS) + 0.0
    return msgspec.to_builtins(value)


def _order(value: object) -> tuple[int, str]:
    written = brief(plain(value))
    return len(written) if written.isdigit() else 0, written


def brief(value: Any) -> str:
    match value:
        case {"type": str(kind), **fields}:
            return f"{kind}({_pairs(fields)})"
        case dict():
            return f"{{{_pairs(value)}}}"
        case list():
            return f"[{' '.join(map(brief, value))}]"
        case str() if re.fullmatch(r"(?!(null|true|false)$)[A-Za-z_][\w-]*", value):
            return value
    return json.dumps(value, ensure_ascii=False)


def changes(old: Any, new: Any, path: str = "") -> Iterator[str]:
    """Such as `wolves += [{…}]` and `land.moon = full`."""
    if brief(old) == brief(new):
        return
    if isinstance(new, dict) and (isinstance(old, dict) or len(brief(new)) > WIDTH or not path):
        before = old if isinstance(old, dict) else {}
        for key in {**before, **new}:
            inner = f"{path}.{key}".lstrip(".")
            if key not in new:
                yield f"{inner} is gone"
            elif key not in before and new[key] is None:
                yield f"{inner} = null"
            else:
                yield from changes(before.get(key), new[key], inner)
    elif isinstance(new, list) and isinstance(old, list):
        whole = [f"{path} = {brief(new)}"]
        yield from min(whole, list(_list_changes(old, new, path)) or whole, key=_length)
    else:
        yield f"{path or 'view'} = {brief(new)}"


def _list_changes(old: list[Any], new: list[Any], path: str) -> Iterator[str]:
    if 0 < len(old) <= len(new):
        for index, (was, now) in enumerate(zip(old, new, strict=False)):
            yield from changes(was, now, f"{path}[{index}]")
        if added := new[len(old) :]:
            yield f"{path} += {brief(added)}"
    elif len(old) == len(new) + 1:
        for index, lost in enumerate(old):
            if old[:index] + old[index + 1 :] == new:
                yield f"{path}[{index}] is taken out: {brief(lost)}"
                return


def _length(lines: list[str]) -> int:
    return sum(map(len, lines))


def _pairs(fields: dict[Any, Any]) -> str:
    return " ".join(f"{key}={brief(value)}" for key, value in fields.items())
