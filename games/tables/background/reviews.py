"""A seat's chances over a finished game, and the moves that cost it most.

A review follows from the log alone, so it is worked out when asked for, and kept only in memory.
"""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from games.engine import LEVELS, N_, Judgement, Reason
from games.tables.background.bots import thinkers
from games.tables.errors import NotFound, Unavailable, WrongStatus
from games.tables.sitting import Sitting
from games.tables.storage import database, formats, replay

MOMENTS = 3
WORTH_MENTIONING = 0.02
"""A smaller loss of chances may be nothing but the judge's own luck."""
KEPT = 64

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Judged:
    version: int
    before: Any
    """The state in which the move was made."""
    played: Any
    judgement: Judgement[Any]
    is_own: bool
    """False if a bot made it for the seat."""


@dataclass(frozen=True)
class Review:
    moves: Sequence[Judged]
    chances: Sequence[tuple[int, float]]
    """By version: after each of the seat's moves, and at the end."""

    @property
    def moments(self) -> list[Judged]:
        own = (m for m in self.moves if m.is_own and m.judgement.loss >= WORTH_MENTIONING)
        worst = sorted(own, key=lambda move: -move.judgement.loss)[:MOMENTS]
        return sorted(worst, key=lambda move: move.version)


_reviews: dict[tuple[str, int, int], asyncio.Task[Review]] = {}


def of(sitting: Sitting, seat: int) -> Review | None:
    """None while it is being worked out, which the first call sets going."""
    table = sitting.table
    if sitting.config.game.judge is None:
        raise NotFound(N_("This game has no review."))
    if table.status != "finished":
        raise WrongStatus(N_("The review opens once the game is over."))
    key = table.code, table.position, seat
    if key not in _reviews:
        for old in [each for each, task in _reviews.items() if task.done()][:-KEPT]:
            del _reviews[old]
        _reviews[key] = asyncio.create_task(_work_out(sitting, seat))
    if not _reviews[key].done():
        return None
    if error := _reviews[key].exception():
        del _reviews[key]
        logger.error("The review of table %s failed.", table.code, exc_info=error)
        raise Unavailable(N_("The review could not be worked out. Try again in a moment."))
    return _reviews[key].result()


def why(sitting: Sitting, seat: int, moment: Judged) -> Reason | None:
    view = sitting.rules.bot_view(moment.before, seat)
    return sitting.config.explain(view, moment.judgement.best)


async def _work_out(sitting: Sitting, seat: int) -> Review:
    rules, moves = sitting.rules, []
    rows = await database.read(lambda: replay.stored(sitting, replay.versions(sitting)))
    for last, row in pairwise(rows):
        if row.seat != seat:
            continue
        before = formats.unpack_state(rules, last.state, last.format)
        if (played := _legal_one(row.action, rules.legal(before, seat))) is not None:
            judgement = await thinkers.judge(sitting, before, seat, played)
            moves.append(Judged(row.version, before, played, judgement, row.mover not in LEVELS))
    chances = [(move.version, move.judgement.chance) for move in moves]
    if outcome := rules.outcome(sitting.state):
        end = rows[-1].version
        chances = [*(each for each in chances if each[0] < end), (end, seat in outcome.winners)]
    return Review(moves, [(version, round(float(chance), 3)) for version, chance in chances])


def _legal_one(stored: str, legal: Sequence[Any]) -> Any:
    """None for a move that a rule, mended since, no longer allows."""
    return next((action for action in legal if formats.to_text(action) == stored), None)
