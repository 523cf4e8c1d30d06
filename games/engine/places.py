"""Who came first, second and third."""

from collections.abc import Collection, Sequence

from games.engine.parts import Outcome


def with_places(
    outcome: Outcome, seats: int, resigned: Collection[int], standings: Sequence[int] | None = None
) -> Outcome:
    """First place is the winners', and stays empty if there are none. Ties share a place.

    Whoever resigned comes last, and a win that their bot went on to earn goes to the next best.
    """
    measures = standings or outcome.scores or (0,) * seats

    def merit(seat: int) -> tuple[int, ...]:
        if seat in resigned:
            return (0,)
        return (2,) if seat in outcome.winners else (1, measures[seat])

    merits = [merit(seat) for seat in range(seats)]
    first = 1 if outcome.winners and len(resigned) < seats else 2
    places = tuple(first + sum(other > own for other in merits) for own in merits)
    winners = tuple(seat for seat, place in enumerate(places) if place == 1)
    return Outcome(winners, outcome.scores, places)
