import pytest

from games.engine import Outcome
from games.engine.places import with_places


@pytest.mark.parametrize(
    ("outcome", "resigned", "standings", "places"),
    [
        pytest.param(Outcome((1,), (3, 9, 5)), [], None, (3, 1, 2), id="by score"),
        pytest.param(Outcome((0,), (9, 4, 4, 1)), [], None, (1, 2, 2, 4), id="a tie shares"),
        pytest.param(Outcome((1,), (2, 2)), [], None, (2, 1), id="a tie-break stands"),
        pytest.param(Outcome((0, 2)), [], None, (1, 3, 1), id="a team shares"),
        pytest.param(Outcome((0,)), [], (5, 2, 7), (1, 3, 2), id="by how far each got"),
        pytest.param(Outcome(()), [], None, (2, 2), id="all lose together"),
        pytest.param(Outcome((0,), (9, 8, 1)), [1], None, (1, 3, 2), id="resigning is last"),
        pytest.param(Outcome((0,)), [0], (9, 2, 7), (3, 2, 1), id="the next best wins"),
        pytest.param(Outcome((1,)), [1], None, (1, 3, 1), id="the other team wins"),
        pytest.param(Outcome((0, 1)), [0], None, (2, 1), id="a teammate wins alone"),
        pytest.param(Outcome(()), [0], None, (3, 2), id="resigning gives nobody a lost game"),
    ],
)
def test_places(outcome, resigned, standings, places):
    placed = with_places(outcome, len(places), resigned, standings)
    assert placed.places == places
    assert placed.winners == tuple(seat for seat, place in enumerate(places) if place == 1)
    assert placed.scores == outcome.scores
