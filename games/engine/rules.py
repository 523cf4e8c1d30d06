"""The rules protocol: the few pure operations that make a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Sequence
from random import Random
from typing import Any, ClassVar, Generic, Literal, TypeVar, final

from games.engine.options import Options
from games.engine.parts import (
    N_,
    ActionT,
    Move,
    Mover,
    Outcome,
    Refusal,
    Rule,
    StateT,
    Step,
    ViewT,
)
from games.engine.places import with_places

OptionsT = TypeVar("OptionsT", bound=Options)

Part = Literal["state", "events"]
Upgrade = Callable[[Part, Any], Any]


class Turn(Rule):
    NOT_YOURS = N_("It is not your turn yet.")


class Rules(ABC, Generic[OptionsT, StateT, ActionT, ViewT]):
    """No method changes its arguments, and all chance comes from the `rng` passed in."""

    min_seats: ClassVar[int]
    max_seats: ClassVar[int]
    cooperative: ClassVar[bool] = False

    options_type: type[OptionsT]
    state_type: type[StateT]
    action_type: ClassVar[Any]
    """The union of the game's actions."""
    event_type: ClassVar[Any]
    """The union of the game's events."""

    upgrades: ClassVar[Sequence[Upgrade]] = ()
    """The first turns stored JSON of format 1 into format 2, the next 2 into 3, and so on."""

    @abstractmethod
    def setup(self, seats: int, options: OptionsT, rng: Random) -> Step[StateT]:
        """The first state, in which somebody is to act."""

    @abstractmethod
    def to_act(self, state: StateT) -> tuple[int, ...]:
        """The seats that owe a decision. None do during a live phase, or after the end."""

    @abstractmethod
    def legal(self, state: StateT, seat: int) -> Sequence[ActionT]:
        """Every action that the seat may take now. It is empty unless the seat is to act."""

    @abstractmethod
    def why_not(self, state: StateT, seat: int, action: ActionT) -> Rule:
        """The rule that keeps an action out of `legal`, judged by what the seat may know."""

    @abstractmethod
    def resolve(self, state: StateT, move: Move[ActionT], rng: Random) -> Step[StateT]:
        """What a move from `legal` leads to. Moves from outside come through `apply`."""

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> ViewT:
        """What the seat may know, or with None a spectator. Build it field by field."""

    @abstractmethod
    def open_view(self, state: StateT) -> ViewT:
        """A spectator's view with every secret face up, for the replay."""

    @abstractmethod
    def guess(self, view: ViewT, rng: Random) -> StateT:
        """A whole state that fits a `bot_view`, for bots to search in."""

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None:
        """The result, once the game is over."""

    def bot_view(self, state: StateT, seat: int) -> ViewT:
        """The seat's view, plus whatever it was told and a person would have to remember."""
        return self.view(state, seat)

    def confidence(self, state: StateT, seat: int) -> Hashable | None:
        """Equal for seats that share their secrets, and None for a seat that has none."""
        return seat

    def suggestions(self, state: StateT, seat: int) -> Sequence[ActionT]:
        """What a seat that is not to act may point out to its team. Everybody sees it."""
        return ()

    def standings(self, state: StateT) -> Sequence[int] | None:
        """How far each seat has got, higher being better, in a game that has no scores.

        It orders those who did not win. Teammates must be equal in it.
        """
        return None

    @final
    def placed(self, state: StateT, seats: int, resigned: Collection[int] = ()) -> Outcome | None:
        """The `outcome` as everybody reads it: with places, and without those who resigned."""
        outcome = self.outcome(state)
        return outcome and with_places(outcome, seats, resigned, self.standings(state))

    @final
    def apply(
        self, state: StateT, seat: int, action: ActionT, rng: Random, by: Mover = "person"
    ) -> Step[StateT]:
        """Play an action, or raise a `Refusal` that names the rule against it."""
        if seat not in self.to_act(state):
            raise Refusal(Turn.NOT_YOURS)
        if action not in self.legal(state, seat):
            raise Refusal(self.why_not(state, seat, action))
        return self.resolve(state, Move(seat, action, by), rng)
