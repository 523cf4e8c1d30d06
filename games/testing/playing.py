"""Seeded random games, and the positions in them that the suites look at."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar

import msgspec
import pytest

from games import catalog, discovery
from games.engine import Game, Rules, Step
from games.plugin import GameConfig
from games.testing.auditing import Audit, PlayOut

POSITIONS = 12
NAMES = ("Anna", "Ben", "Cleo", "Dario", "Emil", "Fritzi", *(f"Seat {n}" for n in range(6, 99)))

Setup = tuple[str, int, dict[str, Any]]


def random_game(
    game: Game,
    seats: int,
    options: Mapping[str, Any],
    seed: int | str,
    max_moves: int,
    play_out: PlayOut | None = None,
) -> list[Step[Any]]:
    """Every state of a seeded random game, each with the step that led to it."""
    rules, rng = game.rules, Random(seed)
    steps = [rules.setup(seats, msgspec.convert(options, rules.options_type), rng)]
    while rules.outcome(state := steps[-1].state) is None:
        assert len(steps) < max_moves, "the game does not end"
        if game.live and game.is_live(state):
            steps.append((play_out or game.live.play_out)(state, rng))
        else:
            assert rules.to_act(state), "nobody can act, and the game is not over"
            seat = rng.choice(rules.to_act(state))
            action = rng.choice(rules.legal(state, seat))
            steps.append(rules.apply(state, seat, action, rng, "random"))
    return steps


@dataclass
class Played:
    config: GameConfig
    audit: Audit
    seats: int
    steps: list[Step[Any]]

    @property
    def rules(self) -> Rules[Any, Any, Any, Any]:
        return self.config.game.rules

    @property
    def states(self) -> list[Any]:
        return [step.state for step in self.steps]

    @property
    def viewers(self) -> list[int | None]:
        return [None, *range(self.seats)]

    def positions(self, count: int = POSITIONS) -> list[Any]:
        """The opening, and a spread of later states in which somebody is to act."""
        first, *later = (state for state in self.states if self.rules.to_act(state))
        return [first, *Random(0).sample(later, min(count - 1, len(later)))]

    def some_actions(self) -> list[Any]:
        seen = [
            action
            for state in self.positions(40)
            for action in self.rules.legal(state, self.rules.to_act(state)[0])
        ]
        return Random(0).sample(seen, min(25, len(seen)))

    def twins(self, count: int = POSITIONS) -> Iterator[tuple[Any, int | None, Any]]:
        """(state, viewer, the state with that viewer's unknowns dealt anew)."""
        rng = Random(1)
        for state in self.positions(count):
            for viewer in self.viewers:
                yield state, viewer, self.audit.redeal(state, viewer, rng)


def config_of(slug: str) -> GameConfig:
    config = catalog.find(slug)
    if config is None:
        reasons = [f"No game called {slug} is installed and playable.", *discovery.complaints()]
        pytest.fail("\n".join(map(str, reasons)), pytrace=False)
    return config


def every_setup(slug: str) -> list[Setup]:
    """Each seat count, with the defaults and with each other choice."""
    config = config_of(slug)
    rules = config.game.rules
    variants: list[dict[str, Any]] = [{}] + [
        {key: choice}
        for key, option in config.options.items()
        for choice in option.choices
        if choice != option.default
    ]
    counts = range(rules.min_seats, rules.max_seats + 1)
    return [(slug, seats, options) for seats in counts for options in variants]


def _setup_id(setup: Setup) -> str:
    slug, seats, options = setup
    return "-".join([slug, str(seats), *(f"{key}={value}" for key, value in options.items())])


class Suite:
    """A test that takes `played` runs for every setup, and one that takes `slug` for every game."""

    audits: ClassVar[Mapping[str, Audit]]
    """By slug."""

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if "played" in metafunc.fixturenames:
            setups = [setup for slug in self.audits for setup in every_setup(slug)]
            metafunc.parametrize("played", setups, indirect=True, ids=_setup_id, scope="class")
        if "slug" in metafunc.fixturenames:
            metafunc.parametrize("slug", list(self.audits))

    @pytest.fixture(scope="class")
    @classmethod
    def played(cls, request: pytest.FixtureRequest) -> Played:
        return cls.play(*request.param)

    @classmethod
    def play(
        cls, slug: str, seats: int, options: Mapping[str, Any], seed: int | None = None
    ) -> Played:
        config, audit = config_of(slug), cls.audits[slug]
        chance = seed or f"{slug}{seats}{options}"
        steps = random_game(config.game, seats, options, chance, audit.max_moves, audit.play_out)
        return Played(config, audit, seats, steps)
