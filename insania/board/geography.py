"""Where things lie on the drawn map, which is about 1000 units square.

Whoever stands on a point stays within `ROOM` of its stand. No stand reaches into another, nor
into a city's name or numbers.
"""

from itertools import pairwise

from insania import france
from insania.france import CITIES, ROADS, Point

Spot = tuple[int, int]

ROOM = 33
NUMBERS = (-56, -58, 58, -24)
"""The box over each city with its Population, a siege's sum and its Resistance."""

CITY_SPOTS = {
    france.PARIS: (561, 236),
    france.ROUEN: (394, 180),
    france.LYON: (776, 621),
    france.TOULOUSE: (482, 853),
    france.BORDEAUX: (322, 725),
    france.ORLEANS: (548, 404),
    france.REIMS: (740, 179),
    france.MARSEILLE: (801, 831),
    france.NANTES: (221, 432),
    france.POITIERS: (357, 544),
    france.DIJON: (810, 410),
    france.CLERMONT: (597, 630),
}
NAME_SHIFTS = {
    france.PARIS: (0, -73),
    france.ROUEN: (-1, -73),
    france.LYON: (-1, -73),
    france.TOULOUSE: (0, -73),
    france.BORDEAUX: (-11, -73),
    france.ORLEANS: (-80, -9),
    france.REIMS: (1, -73),
    france.MARSEILLE: (1, 55),
    france.NANTES: (0, -73),
    france.POITIERS: (1, -73),
    france.DIJON: (-19, 55),
    france.CLERMONT: (-42, 55),
}
"""Where each name stands, from its city."""
_MILESTONES = {
    (france.PARIS, france.ROUEN): [(471, 214)],
    (france.PARIS, france.REIMS): [(653, 209)],
    (france.PARIS, france.ORLEANS): [(549, 312)],
    (france.PARIS, france.DIJON): [(614, 289), (663, 338), (720, 377)],
    (france.REIMS, france.DIJON): [(777, 246), (799, 318)],
    (france.ROUEN, france.NANTES): [(374, 254), (353, 320), (313, 377)],
    (france.ORLEANS, france.POITIERS): [(500, 461), (448, 506)],
    (france.ORLEANS, france.CLERMONT): [(583, 471), (599, 538)],
    (france.NANTES, france.POITIERS): [(267, 492)],
    (france.POITIERS, france.BORDEAUX): [(395, 628), (413, 694)],
    (france.POITIERS, france.CLERMONT): [(438, 574), (507, 604)],
    (france.BORDEAUX, france.TOULOUSE): [(350, 796), (397, 846)],
    (france.TOULOUSE, france.CLERMONT): [(574, 803), (626, 758), (641, 691)],
    (france.TOULOUSE, france.MARSEILLE): [(568, 872), (643, 866), (716, 851)],
    (france.LYON, france.MARSEILLE): [(831, 670), (833, 739)],
    (france.LYON, france.DIJON): [(841, 530), (861, 464)],
    (france.LYON, france.CLERMONT): [(686, 626)],
}
RIBBONS = {city: round(len(CITIES[city].name) * 5.4) + 9 for city in CITY_SPOTS}
"""Half the width of each name's ribbon."""
FLAGS = {city: (x + 42, y - 35) for city, (x, y) in CITY_SPOTS.items()}

SPOTS: dict[Point, Spot] = CITY_SPOTS | {
    point: spot
    for road in ROADS
    for point, spot in zip(road[1:-1], _MILESTONES[road[0], road[-1]], strict=True)
}
STANDS = {point: (x, y + 8 * (point in CITY_SPOTS)) for point, (x, y) in SPOTS.items()}
"""In a city, figures stand before the gate."""


def _winding(road: tuple[Point, ...]) -> str:
    """A curve through every milestone, which heads from the one before to the one after."""
    spots = [SPOTS[point] for point in road]
    around = zip([spots[0], *spots], [*spots[1:], spots[-1]], strict=False)
    leans = [((bx - ax) // 6, (by - ay) // 6) for (ax, ay), (bx, by) in around]
    stretches = (
        f"C{x + right} {y + down} {to_x - to_right} {to_y - to_down} {to_x} {to_y}"
        for ((x, y), (right, down)), ((to_x, to_y), (to_right, to_down)) in pairwise(
            zip(spots, leans, strict=True)
        )
    )
    return "M{} {}".format(*spots[0]) + "".join(stretches)


ROAD_PATH = "".join(map(_winding, ROADS))
