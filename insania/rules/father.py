"""The hidden Father of All Wolves: his Secret Movement, and the search for him."""

from insania.actions import Accuse, AnyAction, Done, Investigate, Reveal, Slip, Stay
from insania.components import (
    ACCUSATION_COST,
    FAITHFUL,
    HERETIC_SEAT,
    HERETICS,
    INVESTIGATION_COST,
    TRACES_WHEN_FLUSHED,
    Kind,
    MoonCard,
)
from insania.events import News
from insania.france import Point
from insania.rules.figures import summon
from insania.rules.play import Play
from insania.state import State, World


def suspects(world: World) -> list[Point]:
    """The cities that could hide him, as far as everybody knows."""
    return [
        city
        for city in _tiles(world)
        if world.owners.get(city) is not FAITHFUL and city not in world.cleared
    ]


def _tiles(world: World) -> list[Point]:
    """The tiles in the bag, and his own."""
    return [city for city in world.cities() if city not in world.searched]


def has_tracker(world: World) -> bool:
    """Whether the Faithful find a Trace at Rest."""
    return any(world.count(kind) for kind in (Kind.PRIEST, Kind.FORESTER))


def find_traces(play: Play, count: int) -> None:
    if play.world.father_hides:
        play.world.traces += count
        play.note(News.TRACES_FOUND, number=count)


def may_move(world: World, seat: int) -> bool:
    return world.father_hides


def secret_moves(state: State, seat: int) -> list[AnyAction]:
    return [Stay(), Slip()]


def stay(play: Play, seat: int, action: Stay) -> None:
    play.finish_task()
    play.note(News.FATHER_STAYED)


def slip(play: Play, seat: int, action: Slip) -> None:
    play.finish_task()
    _move(play)


def flush_out(play: Play, city: Point) -> None:
    """The Faithful have taken this city, or the plague has destroyed it."""
    if play.world.father_hides:
        play.touch_secret()
    if play.state.lair == city:
        play.note(News.FATHER_FLUSHED, city)
        find_traces(play, TRACES_WHEN_FLUSHED)
        _move(play)


def clear(world: World, city: Point) -> None:
    """The Faithful are losing this city. He was not in it, and is not until he moves."""
    if world.father_hides:
        world.cleared |= {city}


def _move(play: Play) -> None:
    world = play.world
    world.searched = world.cleared = frozenset()
    world.last_slipped = world.turn
    if not suspects(world):
        _step_out(play)
        return
    play.note(News.FATHER_SLIPPED)
    bag = world.cities()
    while world.owners.get(city := play.draw(bag)) is FAITHFUL:
        bag.remove(city)
        world.traces += 1
        play.note(News.FATHER_SEEN, city)
    play.state.lair = city
    play.confide(HERETICS, News.FATHER_HID, city)


def reveal(play: Play, seat: int, action: Reveal) -> None:
    _step_out(play)


def _step_out(play: Play) -> None:
    world, lair = play.world, play.state.lair
    assert lair is not None
    assert world.hidden_wounds is not None
    father = summon(world, Kind.FATHER, HERETIC_SEAT, lair)
    father.wounds = world.hidden_wounds
    play.state.lair = world.hidden_wounds = None
    world.searched = world.cleared = frozenset()
    play.note_of(father, News.FATHER_REVEALED)


def _questions(world: World) -> list[AnyAction]:
    if not world.father_hides:
        return []
    questions: list[AnyAction] = []
    clear = world.moon is not MoonCard.FOG
    if world.traces >= INVESTIGATION_COST and clear and len(_tiles(world)) > 1:
        questions.append(Investigate())
    if world.traces >= ACCUSATION_COST:
        questions += [Accuse(city) for city in suspects(world)]
    return questions


def may_search(world: World, seat: int) -> bool:
    return bool(_questions(world))


def searches(state: State, seat: int) -> list[AnyAction]:
    return [Done(), *_questions(state.world)]


def investigate(play: Play, seat: int, action: Investigate) -> None:
    world = play.world
    city = play.draw([city for city in _tiles(world) if city != play.state.lair])
    world.traces -= INVESTIGATION_COST
    world.searched |= {city}
    play.note(News.INVESTIGATED, city)


def accuse(play: Play, seat: int, action: Accuse) -> None:
    play.touch_secret()
    play.world.traces -= ACCUSATION_COST
    if action.to == play.state.lair:
        play.note(News.ACCUSED_RIGHTLY, action.to)
        _step_out(play)
    else:
        play.world.searched |= {action.to}
        play.note(News.ACCUSED_WRONGLY, action.to)
