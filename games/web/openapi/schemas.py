"""JSON schemas of our types, with each game's own wherever the framework takes anything."""

import logging
from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import Any, get_args, get_origin

import msgspec
from django.conf import settings

from games.engine import Game, Rules
from games.engine.live import Live
from games.people import animals
from games.plugin import GameConfig
from games.tables.sitting import Note
from games.tables.table import HouseRules
from games.web.commands.base import TableCommand
from games.web.commands.table import SetHouseRules

Schema = dict[str, Any]

NULL: Schema = {"type": "null"}
PARTS = ("Options", "Action", "Event", "View", "Verdict")

logger = logging.getLogger(__name__)


def ref(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def generate(
    types: Iterable[Any], games: Mapping[str, GameConfig]
) -> tuple[dict[Any, Schema], dict[str, Schema]]:
    """A schema for each of the types, and the named ones that those refer to."""
    wanted = list(dict.fromkeys([*types, Note, HouseRules]))
    schemas, named = msgspec.json.schema_components(wanted, ref_template=ref("{name}")["$ref"])
    for kind in wanted:
        if isinstance(kind, type) and issubclass(kind, TableCommand):
            _as_a_body(kind, named)
    for slug, config in games.items():
        named |= _of_game(slug, config.game)
    for part in PARTS:
        named[part] = {"anyOf": [ref(f"{slug}.Any{part}") for slug in games]}
    _fill_in(named, list(games))
    return dict(zip(wanted, schemas, strict=True)), named


def _as_a_body(command: type[TableCommand], named: dict[str, Schema]) -> None:
    """As `from_body` reads it: the address names the command, and seats go by number."""
    schema = named[command.__name__]
    fields = schema["properties"]
    del fields["type"]
    schema["required"] = [name for name in schema["required"] if name != "type"]
    if "player" in fields:
        fields["player"]["description"] = "A seat's number. Where it may be left out, one's own."
    if command is SetHouseRules:
        rules = deepcopy(named["HouseRules"]["properties"])
        for rule in rules.values():
            del rule["default"]  # What is left out stays as it is.
        schema.update(properties=rules | {"id": fields["id"]}, required=[])
        schema["additionalProperties"] = False


def _of_game(slug: str, game: Game) -> dict[str, Schema]:
    """Under the game's slug, since two games may each have a `Card`."""
    rules, verdict = game.rules, _last_argument(game.live, Live) if game.live else None
    view = _last_argument(rules, Rules)
    types = rules.options_type, rules.action_type, rules.event_type, view, verdict
    schemas: Iterable[Schema]
    try:
        template = ref(f"{slug}.{{name}}")["$ref"]
        schemas, named = msgspec.json.schema_components(types, ref_template=template)
    except (TypeError, NameError) as error:
        logger.warning("The API's description leaves %s's types open: %s", slug, error)
        schemas, named = [{} for _ in PARTS], {}
    named |= {f"Any{part}": schema for part, schema in zip(PARTS, schemas, strict=True)}
    return {f"{slug}.{name}": schema for name, schema in named.items()}


def _last_argument(thing: object, generic: type) -> Any:
    """Such as `View` in `class Lupos(Rules[Options, State, Action, View])`."""
    for kind in type(thing).__mro__:
        for base in vars(kind).get("__orig_bases__", ()):
            if get_origin(base) is generic:
                return get_args(base)[-1]
    return Any


def _fill_in(named: dict[str, Schema], slugs: list[str]) -> None:
    action, game = ref("Action"), {"enum": slugs}
    animal = {"enum": [*animals.NAMES, None]}
    fields: dict[str, dict[str, Schema]] = {
        "NewTable": {"game": game},
        "NewSeat": {"animal": animal},
        "NewPerson": {"animal": animal, "language": {"enum": [*dict(settings.LANGUAGES), None]}},
        "GoOn": {"game": game},
        "NewPartyTable": {"game": game},
        "SetOptions": {"values": ref("Options")},
        "MoveRequest": {"action": action},
        "Point": {"action": action},
        "Hint": {"action": action},
        "TurningPoint": {"played": action, "better": action},
        "LogRow": {"events": _list_of({"anyOf": [ref("Note"), ref("Event")]})},
        "Moment": {
            "action": {"anyOf": [action, ref("Verdict"), NULL]},
            "events": _list_of(ref("Event")),
            "view": ref("View"),
        },
    }
    for name, typed in fields.items():
        named[name]["properties"] |= typed
    for slug in slugs:
        options, view, action = (ref(f"{slug}.Any{part}") for part in ("Options", "View", "Action"))
        by_game = {
            "NewTable": {"options": _or_null(options)},
            "Snapshot": {"view": _or_null(view), "legal": _list_of(action)},
            "Replay": {"options": options},
        }
        for name, typed in by_game.items():
            case = {"title": slug, "properties": {"game": {"const": slug}, **typed}}
            named[name].setdefault("oneOf", []).append(case)


def _list_of(schema: Schema) -> Schema:
    return {"type": "array", "items": schema}


def _or_null(schema: Schema) -> Schema:
    return {"anyOf": [schema, NULL]}
