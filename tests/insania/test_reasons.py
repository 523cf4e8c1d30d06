"""Each reason is held against what its move really does."""

import pytest

from insania.actions import PlayCard
from insania.components import FAITHFUL, HERETICS, Influence
from insania.france import CITIES, PARIS, REIMS, TOULOUSE
from insania.state import Epidemic
from tests.insania.claims import KINDS, check
from tests.insania.positions import Position
from tests.reasoning import hold_against, positions


def rare_positions():
    all_but_one = frozenset(range(len(CITIES))) - {TOULOUSE}
    everywhere = Position("wolf @ Paris-Dijon 2").owning(HERETICS, *(city.name for city in CITIES))
    everywhere.holding(Influence.CALL).during("influence", 1)
    outbreak = Epidemic((PARIS,), 5, frozenset({PARIS}))
    plagued = Position(epidemic=outbreak, charms={REIMS: 1}).owning(FAITHFUL, "Reims", "Rouen")
    rare = [
        Position("soldier @ Paris", traces=2, searched=all_but_one).during("search"),
        Position("forester @ Paris").during("actions"),
        Position("soldier @ Paris", support=3).during("enrol"),
        Position("soldier @ Paris; witch @ Lyon").during("ally"),
        Position(dominant=HERETICS, last_bids={FAITHFUL: 0, HERETICS: 1}).during("ally", 1),
        everywhere.play(PlayCard(everywhere.who("wolf"), Influence.CALL)),
        plagued.during("course", 1),
    ]
    # Only two actions of each type are tried at a time.
    return [position.state for position in rare] * 40


@pytest.mark.long
def test_each_kind_of_reason_is_true_of_its_position():
    states = [*positions("insania", 3), *positions("insania", 3, seats=3, bot="sharp")]
    hold_against("insania", [*states, *rare_positions()], KINDS, check)
