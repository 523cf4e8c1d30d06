"""How a game plugs in: its app config, which says how the game is shown and put into words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Generic, Literal

from django.apps import AppConfig

from games.engine import Game, Outcome, Reason
from games.engine.loading import load_game, load_tutorials
from games.engine.options import Option, describe
from games.engine.parts import ActionT, ViewT
from games.engine.tutorial import Tutorial

Surface = Literal["page", "tv", "replay"]
Screening = Literal["curtain", "peek", "open"]


@dataclass(frozen=True, slots=True)
class Scene(Generic[ViewT, ActionT]):
    """Everything that one screen may know. A board's template gets these fields by name."""

    view: ViewT
    seat: int | None
    names: Sequence[str]
    to_act: Sequence[int]
    legal: Sequence[ActionT] = ()
    suggestions: Sequence[ActionT] = ()
    outcome: Outcome | None = None
    surface: Surface = "page"
    shared: bool = False
    """Several players use this device."""
    portraits: Sequence[str] = ()
    """For each seat, what a `<use>` needs to show its animal, its bot or else its shape."""


@dataclass(frozen=True, slots=True)
class Prompt:
    text: str
    """One line on what happens now. It may be read aloud, so it holds no secret."""
    picture: str
    """The id of a symbol in the game's art that says the same."""
    secret: str = ""
    """What only this seat knows, in words. It is read aloud only when the player asks."""


@dataclass(frozen=True)
class OptionLabel:
    title: str
    help: str = ""
    choices: Mapping[Any, str] = field(default_factory=dict)
    """A label for each value. A switch needs none."""


@dataclass(frozen=True)
class Feat:
    """What a team achieved in a game that is played together."""

    merit: tuple[int, ...]
    """The greater, the better. A tournament gives the first number as the team's score."""
    words: Callable[[], str]


class GameConfig(AppConfig, ABC):
    """The app's label is the game's slug. Mark the texts here with `N_`."""

    title: ClassVar[str]
    tagline: ClassVar[str]
    credit: ClassVar[str]
    """Who designed and published the game."""
    min_age: ClassVar[int]
    minutes: ClassVar[int]
    option_labels: ClassVar[Mapping[str, OptionLabel]] = {}
    tournament_options: ClassVar[Mapping[str, Any]] = {}
    """Other defaults for a tournament, where seats alternate and chance need not pick who leads."""

    is_left_out = False
    """Set at start-up, for a game that breaks the contract."""

    @cached_property
    def game(self) -> Game:
        return load_game(self.name)

    @cached_property
    def tutorials(self) -> Sequence[Tutorial]:
        return load_tutorials(self.name)

    @cached_property
    def options(self) -> dict[str, Option]:
        return describe(self.game.rules.options_type)

    @abstractmethod
    def prompt(self, scene: Scene[Any, Any]) -> Prompt:
        """What happens now, and who is being waited for. It is not asked after the end."""

    @abstractmethod
    def tell(self, event: Any, names: Sequence[str]) -> str | None:
        """An event as a sentence for the log, or None for one that is only animated."""

    def board(self, scene: Scene[Any, Any]) -> Mapping[str, Any]:
        """Further variables for `board.html` and `result.html`."""
        return {}

    def perspective(self, scene: Scene[Any, Any]) -> Hashable:
        """All that the board makes of `scene.seat`.

        Screens that agree in this, and in their view and their choices, share one drawing.
        """
        return scene.seat

    def screening(self, view: Any) -> Screening:
        """How a seat with secrets takes this turn on a shared device, given its own view.

        With `curtain` it gets its view once it has lifted one. With `peek` likewise, but the board
        stays in sight until then. With `open` it plays on a spectator's view, for all to see, so
        its legal actions must give nothing away.
        """
        return "curtain"

    def explain(self, view: Any, action: Any) -> Reason | None:
        """What speaks for any legal action, given the `bot_view` of the seat that may take it.

        It must be true of this very position, and as quick as a prompt.
        """
        return None

    def milestone(self, event: Any) -> str | None:
        """A name for the moment of this event, such as "Turn 3", if the replay is to mark it."""
        return None

    def pictures(self) -> Mapping[str, Any]:
        """Variables for `art.html`, `intro.html` and `rules.html`."""
        return {}

    def feat(self, view: Any) -> Feat | None:
        """For the album, which keeps each team's best. It gets the open view of the last state."""
        return None

    def was_lopsided(self, view: Any, outcome: Outcome) -> bool:
        """Whether the winners had it so easy that the end screen offers other bots."""
        return False

    def role(self, seat: int, seats: int) -> str:
        """What sitting there means, for the lobby: a side, say, or who starts."""
        return ""
