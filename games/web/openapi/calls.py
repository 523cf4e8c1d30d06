"""Every call of the API, each in one line. The commands come from their own table."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

from games.people.notifications.subscriptions import Offer
from games.web.answers import (
    BotSeated,
    Claimed,
    Games,
    Hint,
    Log,
    Nothing,
    PersonMade,
    Replay,
    Review,
    Seated,
    SeatLink,
)
from games.web.commands.base import TableCommand, Who
from games.web.commands.table import BY_PATH, ClaimSeat, ShowLink
from games.web.snapshots import Snapshot
from games.web.views.api import NewSeat, NewTable
from games.web.views.people_api import Me, NewPerson
from games.web.wire import MoveRequest


@dataclass(frozen=True)
class Call:
    route: str
    """The method, and the route's name."""
    name: str
    """Its `operationId`. Programs go by it, so it never changes."""
    summary: str
    answers: Mapping[int, Any]
    """A type for each status of success, several types in a tuple, or None for no body."""
    body: Any = None
    _: KW_ONLY
    token: Literal["none", "optional", "needed"] = "optional"
    fixed: Mapping[str, str] = field(default_factory=dict)
    """Those parts of the route that are the same in every such call."""


LISTED = [
    Call("GET api_openapi", "describe", "This description", {200: dict[str, Any]}, token="none"),
    Call("GET api_games", "list_games", "The games on offer", {200: Games}, token="none"),
    Call("POST api_tables", "open_table", "Open a table as its host", {201: Seated}, NewTable),
    Call("GET api_table", "get_table", "The table, as the caller sees it", {200: Snapshot}),
    Call(
        "POST api_seats", "take_seat", "Sit down, or add a bot", {201: (Seated, BotSeated)}, NewSeat
    ),
    Call("POST api_moves", "move", "Make a move", {200: Snapshot}, MoveRequest, token="needed"),
    Call(
        "POST api_show_link",
        "show_link",
        "A seat's link",
        {200: SeatLink},
        ShowLink,
        token="needed",
    ),
    Call("POST api_claim_seat", "claim_seat", "Ask for a lost seat", {202: Claimed}, ClaimSeat),
    Call("GET api_log", "get_log", "All that has happened", {200: Log}),
    Call("GET api_hint", "get_hint", "A good move, and why", {200: Hint}, token="needed"),
    Call("GET api_replay", "get_replay", "A finished game, with its secrets", {200: Replay}),
    Call(
        "GET api_review",
        "get_review",
        "A seat's review",
        {200: Review, 202: Nothing},
        token="needed",
    ),
    Call(
        "POST api_people",
        "make_person",
        "Make a person",
        {201: PersonMade},
        NewPerson,
        token="none",
    ),
    Call("GET api_me", "get_me", "A person's tables and results", {200: Me}, token="needed"),
    Call("DELETE api_me", "forget_me", "Forget a person", {204: None}, token="needed"),
    Call(
        "POST api_subscriptions", "subscribe", "Get notified", {201: Nothing}, Offer, token="needed"
    ),
]

_GIVEN_BY = {
    Who.ANYONE: "whoever it concerns",
    Who.SEAT: "a seat",
    Who.MEMBER: "anybody at the table",
    Who.HOST: "the host",
}


def every_call() -> list[Call]:
    return [*LISTED, *(_command(path, command) for path, command in BY_PATH.items())]


def _command(path: str, command: type[TableCommand]) -> Call:
    summary = f"{command.tag().replace('_', ' ').capitalize()}, from {_GIVEN_BY[command.who]}"
    answers, fixed = {200: Snapshot}, {"verb": path}
    return Call("POST api_command", path, summary, answers, command, token="needed", fixed=fixed)
