"""Every call of the API, each in one line. The commands come from their own table."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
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
from games.web.views.parties_api import (
    MoveHouse,
    NewParty,
    NewPartyTable,
    PartySnapshot,
    ReactAtParty,
    SayAtParty,
    SitAtParty,
)
from games.web.views.people_api import Me, NewPerson
from games.web.views.tournaments import TournamentSnapshot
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
    Call(
        "GET api_tournament",
        "get_tournament",
        "A tournament's tables and standings",
        {200: TournamentSnapshot},
        token="none",
    ),
    Call("GET api_party", "get_party", "A party's guests and tables", {200: PartySnapshot}),
]

_PARTY = {200: PartySnapshot}
_OF_PARTIES = [
    Call("POST api_parties", "open_party", "Start a party", {201: PartySnapshot}, NewParty),
    Call("POST api_join_party", "join_party", "Join a party", _PARTY),
    Call("POST api_leave_party", "leave_party", "Leave a party", _PARTY),
    Call("POST api_move_house", "move_house", "Say whose devices one hears", _PARTY, MoveHouse),
    Call(
        "POST api_party_tables", "open_party_table", "Open a table", {201: Snapshot}, NewPartyTable
    ),
    Call("POST api_sit_at_party", "sit_at_party", "Change tables", {200: Snapshot}, SitAtParty),
    Call("POST api_say_at_party", "say_at_party", "Write in the chat", _PARTY, SayAtParty),
    Call("POST api_react_at_party", "react_at_party", "Cheer in the chat", _PARTY, ReactAtParty),
]

_GIVEN_BY = {
    Who.ANYONE: "whoever it concerns",
    Who.SEAT: "a seat",
    Who.SPEAKER: "a seat",
    Who.MEMBER: "anybody at the table",
    Who.HOST: "the host",
}


def every_call() -> list[Call]:
    of_parties = [replace(call, token="needed") for call in _OF_PARTIES]
    return [*LISTED, *of_parties, *(_command(path, command) for path, command in BY_PATH.items())]


def _command(path: str, command: type[TableCommand]) -> Call:
    summary = f"{command.tag().replace('_', ' ').capitalize()}, from {_GIVEN_BY[command.who]}"
    answers, fixed = {200: Snapshot}, {"verb": path}
    return Call("POST api_command", path, summary, answers, command, token="needed", fixed=fixed)
