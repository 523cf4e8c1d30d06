"""The whole description, and the view that serves it."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from http import HTTPStatus
from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.urls import get_resolver

from config.version import VERSION
from games import catalog
from games.tables.errors import TableError
from games.web.addresses import path_pattern, path_to
from games.web.openapi.calls import Call, every_call
from games.web.openapi.schemas import Schema, generate
from games.web.views.api import answer, endpoint

_SECURITY: dict[str, list[Schema]] = {
    "none": [],
    "optional": [{"token": []}, {}],
    "needed": [{"token": []}],
}
_TOKEN = {
    "type": "http",
    "scheme": "bearer",
    "description": "A seat's token, or a person's. Without one, the caller is a spectator.",
}
_ABOUT = (
    "Play at a Kitchen Table: get a table's snapshot, and send one of its `legal` actions back as "
    "a move. A request with an `id` counts once, however often it is sent. Answers may gain keys."
)


@endpoint("GET")
async def show(request: HttpRequest) -> HttpResponse:
    return answer(await asyncio.to_thread(_encoded))


def describe() -> Schema:
    calls = every_call()
    types = [kind for call in calls for kind in _types_of(call)]
    schemas, named = generate(types, catalog.installed())
    base = path_to("api_openapi").rpartition("/")[0]
    paths: dict[str, Schema] = defaultdict(dict)
    for call in calls:
        method, route = call.route.split()
        parts = [part for part in _parts_of(route) if part not in call.fixed]
        path = path_pattern(route, *parts, **call.fixed).removeprefix(base)
        paths[path][method.lower()] = _operation(call, parts, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Kitchen Table", "version": VERSION, "description": _ABOUT},
        "servers": [{"url": base}],
        "paths": dict(paths),
        "components": {
            "schemas": named,
            "responses": {_name(status): _refusal(status) for status in _error_codes()},
            "securitySchemes": {"token": _TOKEN},
        },
    }


@cache
def _encoded() -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(describe()))


def _types_of(call: Call) -> list[Any]:
    kinds = [call.body, *(each for kind in call.answers.values() for each in _several(kind))]
    return [kind for kind in kinds if kind is not None]


def _several(kind: Any) -> tuple[Any, ...]:
    return kind if isinstance(kind, tuple) else (kind,)


def _parts_of(route: str) -> list[str]:
    known: Any = get_resolver().reverse_dict[route]
    ((_, parts),) = known[0]
    return list(parts)


def _operation(call: Call, parts: list[str], schemas: Mapping[Any, Schema]) -> Schema:
    responses = {}
    for status, kind in call.answers.items():
        responses[str(status)] = {"description": HTTPStatus(status).phrase}
        if kind is not None:
            either = [schemas[each] for each in _several(kind)]
            responses[str(status)] |= _json(either[0] if len(either) == 1 else {"anyOf": either})
    refusals = {str(it): {"$ref": f"#/components/responses/{_name(it)}"} for it in _refusals(call)}
    operation = {
        "operationId": call.name,
        "summary": call.summary,
        "security": _SECURITY[call.token],
        "parameters": [
            {"name": part, "in": "path", "required": True, "schema": {"type": "string"}}
            for part in parts
        ],
        "responses": responses | refusals,
    }
    if call.body:
        operation["requestBody"] = {"required": True, **_json(schemas[call.body])}
    return operation


def _refusals(call: Call) -> list[int]:
    impossible = set() if call.body else {400, 422}
    if call.token == "none":
        impossible |= {401, 403, 409}
    return [status for status in _error_codes() if status not in impossible]


@cache
def _error_codes() -> dict[int, list[str]]:
    codes = defaultdict(list)
    for error in sorted(TableError.__subclasses__(), key=lambda each: each.status):
        codes[error.status].append(error.code)
    return dict(codes)


def _name(status: int) -> str:
    return f"Refused{status}"


def _refusal(status: int) -> Schema:
    codes = _error_codes()[status]
    error = _object(code={"enum": codes}, message={"type": "string"})
    return {"description": f"Refused: {', '.join(codes)}", **_json(_object(error=error))}


def _object(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties)}


def _json(schema: Schema) -> Schema:
    return {"content": {"application/json": {"schema": schema}}}
