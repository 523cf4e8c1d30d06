"""A table as a value: who sits where, what they agreed on, and who owes a move."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from games.engine import N_, Outcome
from games.engine.game import Level
from games.engine.tuples import put
from games.i18n import isolated
from games.tables.errors import Forbidden, NotFound, WrongStatus

DAY = 86_400

Status = Literal["lobby", "playing", "paused", "finished", "closed"]
Pace = Literal["slow", "normal", "quick"]

NOT_OVER: tuple[Status, ...] = ("lobby", "playing", "paused")

STRETCH: dict[Pace, float] = {"slow": 1.6, "normal": 1, "quick": 0.6}
"""How long things take to show, and bots wait, compared with the normal pace."""

_NOT_WHILE: dict[Status, str] = {
    "lobby": N_("The game has not started yet."),
    "playing": N_("The game is under way."),
    "paused": N_("The game is paused."),
    "finished": N_("The game is over."),
    "closed": N_("This table is closed."),
}


@dataclass(frozen=True)
class Staff:
    """Somebody in the admin, who may do whatever a host may."""

    name: str


Actor = str | Staff | None
"""Who asks: a player's id, staff, or a spectator."""


def new_player_id() -> str:
    return secrets.token_hex(6)


class Face(NamedTuple):
    """A person as a table knows them. To it, the id is only an id."""

    id: str
    name: str
    animal: str
    language: str = ""


class Partygoer(NamedTuple):
    face: Face
    house: str
    """Equal for those who can hear each other."""


class Player(Struct, frozen=True, omit_defaults=True):
    id: str
    """What keys refer to. A seat gets a new id when its keys are revoked."""
    name: str
    bot: Level | None = None
    stand_in: bool = False
    """The bot only keeps the seat warm, and its person may take it back."""
    expected: bool = False
    """The seat was prepared for somebody who has not come yet."""
    resigned: bool = False
    wins: int = 0
    """Games won earlier this evening."""
    on_the_way: bool = False
    """The others have gone on to this table, and they have not opened it yet."""
    removed: bool = False
    person: str | None = None
    animal: str = ""
    moved_at: float = 0
    """When the seat last went to another device. Those that its person had before have lost it."""
    nudged_at: float = 0
    reads_until: float = 0
    """Their clock starts no sooner, because an introduction covers their board."""
    readings: int = 0
    language: str = ""
    """Their person's, for a reminder that another player sends them."""

    @classmethod
    def new(cls, name: str, face: Face | None = None) -> "Player":
        if face is None:
            return cls(new_player_id(), name)
        return cls(
            new_player_id(), name, person=face.id, animal=face.animal, language=face.language
        )

    @property
    def has_come(self) -> bool:
        return not (self.expected or self.on_the_way)

    @property
    def is_person(self) -> bool:
        return not self.removed and (self.bot is None or self.stand_in or self.resigned)


class HouseRules(Struct, frozen=True, forbid_unknown_fields=True):
    hints: bool = True
    typed_chat: bool = True
    locked: bool = False
    one_room: bool = False
    clock: Annotated[int, Meta(ge=0, le=14 * DAY)] = 0
    """Seconds for each move, or 0 for no clock."""
    take_backs: Literal["agreed", "until_revealed", "off"] = "agreed"
    over_days: bool = False
    """Nobody counts as away, and the clock counts in whole days."""
    pace: Pace = "normal"

    # What the lobby and the admin offer.
    CLOCKS: ClassVar = (0, 15, 30, 60, 120, 300)
    CLOCKS_OVER_DAYS: ClassVar = tuple(days * DAY for days in (0, 1, 2, 3, 7))
    PACES: ClassVar = {"slow": N_("Slow"), "normal": N_("Normal"), "quick": N_("Quick")}
    TAKE_BACKS: ClassVar = {
        "agreed": N_("If the others agree"),
        "until_revealed": N_("Until something is revealed"),
        "off": N_("Never"),
    }

    @property
    def counts_seconds(self) -> bool:
        return bool(self.clock) and not self.over_days


class Turn(Struct, frozen=True, array_like=True):
    seat: int
    since: int
    """The version from which the seat has owed this move. A move on an older one is stale."""
    began: float
    watching: float | None = None
    """For how many seconds the boards show what led to it, if the game says."""


class Undone(Struct, frozen=True, array_like=True):
    """A step that a take-back would undo."""

    version: int
    seat: int | None
    events: str
    """Those that everybody may know, as the log stores them."""
    format: int


class TakeBack(Struct, frozen=True, tag="take_back"):
    seat: int
    position: int
    agreed: tuple[str, ...] = ()
    undoes: tuple[Undone, ...] = ()
    version: int = 0
    """The one at which it was asked for."""

    @property
    def id(self) -> str:
        return f"v{self.version}"


class Claim(Struct, frozen=True, tag="claim"):
    player: str
    claimant: str
    """The id that the seat gets if the table agrees. The new device has its key already."""
    agreed: tuple[str, ...] = ()
    beside: tuple[str, ...] = ()
    """Whoever is on the asking device already, and so has no say."""

    @property
    def id(self) -> str:
        return self.claimant


Question = TakeBack | Claim


class SharedDeal(Struct, frozen=True):
    """The chance that the teams of a tournament's round have in common. It is a secret."""

    seed: str
    drawn: dict[str, int] = field(default_factory=dict)


class Table(Struct, frozen=True, omit_defaults=True):
    code: str
    game: str
    status: Status = "lobby"
    version: int = 0
    seats: tuple[Player, ...] = ()
    host: str | None = None
    organiser: Player | None = None
    """Whoever opened the table, if they do not play."""
    options: dict[str, Any] = field(default_factory=dict)
    house: HouseRules = HouseRules()
    size: int | None = None
    """A table made by staff starts by itself once this many are seated, and all are there."""
    position: int = 0
    """The version whose step led to the game's present state. A take-back lowers it."""
    turns: tuple[Turn, ...] = ()
    live: bool = False
    paused_at: float | None = None
    question: TakeBack | None = None
    outcome: Outcome | None = None
    successor: str | None = None
    """The code of the table that its players went on to."""
    format: int = 1
    """The shape in which it was stored. Release 1.0 wrote none."""
    claims: tuple[Claim, ...] = ()
    """The requests for a seat that wait for an answer, the oldest first."""
    co_organisers: tuple[Player, ...] = ()
    """Later hosts who got up as well."""

    party: str | None = None
    tournament: str | None = None
    """The code of the party or the tournament that it belongs to."""

    shared_deal: SharedDeal | None = None
    decided: bool = False
    """Staff gave the outcome."""

    @property
    def to_act(self) -> tuple[int, ...]:
        return tuple(turn.seat for turn in self.turns) if self.status == "playing" else ()

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.seats)

    @property
    def names_in_text(self) -> tuple[str, ...]:
        return tuple(isolated(player.name) for player in self.seats)

    @property
    def members(self) -> tuple[Player, ...]:
        return self.seats + self.organisers

    @property
    def organisers(self) -> tuple[Player, ...]:
        return (self.organiser, *self.co_organisers) if self.organiser else ()

    @property
    def questions(self) -> tuple[Question, ...]:
        return (self.question, *self.claims) if self.question else self.claims

    @property
    def first_question(self) -> Question | None:
        return next(iter(self.questions), None)

    @property
    def takes_claims(self) -> bool:
        """After the end too, since the seat leads to the next game."""
        return self.status != "closed" and not (self.successor or self.tournament)

    @property
    def awaits_only_presence(self) -> bool:
        """It was prepared for a number of players, and each of them has opened it."""
        arrived = sum(not player.expected for player in self.seats)
        return self.status == "lobby" and arrived == self.size

    @property
    def resigned(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.seats) if player.resigned)

    def names_of(self, seats: Iterable[int]) -> list[str]:
        return [self.seats[seat].name for seat in seats]

    def member(self, actor: Actor) -> Player | None:
        return next((player for player in self.members if player.id == actor), None)

    def seat_of(self, actor: Actor) -> int | None:
        return next((seat for seat, player in enumerate(self.seats) if player.id == actor), None)

    def name_of(self, actor: Actor) -> str:
        who = actor if isinstance(actor, Staff) else self.member(actor)
        return who.name if who else ""

    def is_host(self, actor: Actor) -> bool:
        return isinstance(actor, Staff) or (actor is not None and actor == self.host)

    def with_player(self, seat: int, **changes: Any) -> "Table":
        player = replace(self.seats[seat], **changes)
        return replace(self, seats=put(self.seats, seat, player))

    def with_organisers(self, organisers: Iterable[Player]) -> "Table":
        first, *later = tuple(organisers) or (None,)
        return replace(self, organiser=first, co_organisers=tuple(filter(None, later)))

    def require_status(self, *allowed: Status) -> None:
        if self.status not in allowed:
            raise WrongStatus(_NOT_WHILE[self.status])

    def require_host(self, actor: Actor) -> None:
        if not self.is_host(actor):
            raise Forbidden(N_("Only the host can do that."))

    def require_friendly(self) -> None:
        if self.tournament:
            raise Forbidden(N_("In a tournament, that is up to the organiser."))

    def require_member(self, actor: Actor) -> None:
        if not (self.is_host(actor) or self.member(actor)):
            self.require_seat(actor)

    def require_seat(self, actor: Actor) -> int:
        seat = self.seat_of(actor)
        if seat is None:
            raise Forbidden(N_("Only players at this table can do that."))
        return seat

    def find(self, player: str) -> int:
        """The seat of the player whom a request is about."""
        seat = self.seat_of(player)
        if seat is None:
            raise NotFound(N_("That player is no longer at this table."))
        return seat
