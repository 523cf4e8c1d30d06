"""The tests that every game has to pass, for its author to run. They need the extra `testing`."""

import pytest

pytest.register_assert_rewrite(
    "games.testing.boards",
    "games.testing.playing",
    "games.testing.reasons",
    "games.testing.rules",
    "games.testing.tutorials",
)

from games.testing.auditing import Audit, Recording  # noqa: E402
from games.testing.boards import BoardSuite  # noqa: E402
from games.testing.playing import random_game  # noqa: E402
from games.testing.rules import RulesSuite  # noqa: E402

__all__ = ["Audit", "BoardSuite", "Recording", "RulesSuite", "random_game"]
