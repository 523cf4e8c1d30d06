"""A view, laid out for the templates: who sits where, and what each part says when it is tapped."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from games.i18n import _, listed, ngettext
from games.plugin import Scene
from games.remembering import remembered
from lonewolves import words
from lonewolves.components import (
    HONOR_TOKENS,
    MOON_POINTS,
    SCARS,
    SEATS,
    SUITS,
    TERRITORY_ROOM,
    TRICKS,
    VALUES,
    Scar,
    Suit,
)
from lonewolves.scoring import Contest, Pack, contests, lone_wolves, scores
from lonewolves.state import (
    AnyAction,
    CardPlayed,
    Land,
    Phase,
    Placed,
    RevealScar,
    TakeScar,
    Unclaimed,
    View,
    Wolf,
)

WORDS = {
    "card_name": words.card_name,
    "suit_name": words.suit_name,
    "place_name": words.place_name,
    "scar_text": words.scar_text,
    "scar_gist": words.scar_gist,
}


@dataclass(slots=True)
class Side:
    seat: int
    wolves: Sequence[Wolf]
    scars: Sequence[tuple[int, Scar]]
    """Each with its place in the order of placing."""
    strength: int
    text: str


@dataclass(slots=True)
class Territory:
    suit: Suit
    contest: Contest
    honor: tuple[int, int]
    moon: int | None
    """0 for the moon and 1 for the blood moon."""
    unclaimed: Sequence[Unclaimed]
    room: int
    sides: Sequence[Side]
    """By seat."""
    text: str


@cache
def fan(cards: int) -> list[str]:
    """A transform for each card of a hand."""
    offsets = (place - (cards - 1) / 2 for place in range(cards))
    return [f"translate(0 {off * off / 4 - 6:.0f}) rotate({off * 0.75:.1f})" for off in offsets]


def lay_out(scene: Scene[View, AnyAction]) -> dict[str, Any]:
    land, near = scene.view.land, scene.seat or 0
    found = contests(land)
    trick_number = min(TRICKS, (len(land.wolves) + 1 + (land.phase is Phase.LEAD)) // 2)
    choices = {
        (it.territory, it.spot) for it in scene.legal if isinstance(it, RevealScar | TakeScar)
    }
    return WORDS | {
        "near": near,
        "far": 1 - near,
        "fan": fan(scene.view.hand_sizes[near]),
        "phase": land.phase.value,
        "territories": [_territory(scene, suit, found[suit]) for suit in SUITS],
        "trick": _latest_trick(land),
        "trick_number": trick_number,
        "tricks": TRICKS,
        "points": scores(found),
        "lone_wolves": [lone_wolves(land, seat) for seat in SEATS],
        "offered": [it for it in land.unclaimed if (it.territory, it.spot) in choices],
        "trick_text": _trick_text(land, trick_number, scene.names),
        "trump_text": _trump_text(land),
    }


def pictures() -> dict[str, Any]:
    return WORDS | {
        "suits": SUITS,
        "values": VALUES,
        "honor_faces": sorted({*HONOR_TOKENS, *((down, up) for up, down in HONOR_TOKENS)}),
        "moon_points": MOON_POINTS,
        "scar_counts": Counter(SCARS),
    }


def _latest_trick(land: Land) -> Sequence[Wolf]:
    """It stays on show until the next card is led."""
    return land.wolves[-1:] if len(land.wolves) % 2 else land.wolves[-2:]


def _trick_text(land: Land, number: int, names: Sequence[str]) -> str:
    count = _("Trick %(n)d of %(all)d.") % {"n": number, "all": TRICKS}
    plays = [
        words.tell(CardPlayed(wolf.seat, wolf.card, wolf.territory), names)
        for wolf in _latest_trick(land)
    ]
    if plays and land.phase is Phase.LEAD:
        plays.insert(0, _("The trick before:"))
    return " ".join([count, *plays])


def _trump_text(land: Land) -> str:
    if land.trump is None:
        return _("No trump yet. The first territory to run out of scars makes its suit trump.")
    return _("The trump suit is %(suit)s. It wins when you cannot follow suit.") % {
        "suit": words.suit_name(land.trump)
    }


def _territory(scene: Scene[View, AnyAction], suit: Suit, contest: Contest) -> Territory:
    land = scene.view.land
    shown = {it.spot: it for it in (*land.unclaimed, *scene.view.face_down) if it.territory == suit}
    wolves = [land.wolves_of(seat, suit) for seat in SEATS]
    scars = [(number, it) for number, it in enumerate(land.scars) if it.territory == suit]
    moon = land.moons.index(suit) if suit in land.moons else None
    unclaimed, names = list(shown.values()), scene.names
    return _described(suit, contest, land.honor[suit], moon, unclaimed, wolves, scars, names)


@remembered
def _described(
    suit: Suit,
    contest: Contest,
    honor: tuple[int, int],
    moon: int | None,
    unclaimed: Sequence[Unclaimed],
    wolves: Sequence[Sequence[Wolf]],
    scars: Sequence[tuple[int, Placed]],
    names: Sequence[str],
) -> Territory:
    sides = []
    for seat in SEATS:
        own, pack = wolves[seat], contest.packs[seat]
        placed = [(number, it.scar) for number, it in scars if it.seat == seat]
        text = _side_text(names[seat], suit, own, pack)
        sides.append(Side(seat, own, placed, pack.strength, text))
    room = TERRITORY_ROOM - sum(map(len, wolves))
    text = _heart_text(suit, contest, honor, moon, room, unclaimed)
    return Territory(suit, contest, honor, moon, unclaimed, room, sides, text)


def _side_text(name: str, suit: Suit, wolves: Sequence[Wolf], pack: Pack) -> str:
    cards = [words.card_name(wolf.card) for wolf in wolves if not wolf.lone]
    if lone := pack.lone_wolves:
        cards.append(ngettext("%(n)d lone wolf", "%(n)d lone wolves", lone) % {"n": lone})
    sentence = (
        _("%(name)s has strength %(strength)d %(where)s, with %(cards)s.")
        if cards
        else _("%(name)s has strength %(strength)d %(where)s.")
    ) % {
        "name": name,
        "strength": pack.strength,
        "where": words.place_name(suit),
        "cards": listed(cards),
    }
    return " ".join([sentence, *map(words.scar_text, pack.scars)])


def _heart_text(
    suit: Suit,
    contest: Contest,
    honor: tuple[int, int],
    moon: int | None,
    room: int,
    unclaimed: Sequence[Unclaimed],
) -> str:
    sentences = [
        _("%(territory)s: worth %(worth)d points. The honor token shows %(up)d, its back %(down)d.")
        % {
            "territory": words.suit_name(suit),
            "worth": contest.worth,
            "up": honor[0],
            "down": honor[1],
        }
    ]
    if moon is not None:
        adds = _("The blood moon adds %(n)d.") if moon else _("The moon adds %(n)d.")
        sentences.append(adds % {"n": contest.moon})
    if room:
        sentences.append(
            ngettext("Room for %(n)d card.", "Room for %(n)d cards.", room) % {"n": room}
        )
    else:
        sentences.append(_("No more cards fit."))
    sentences += [words.scar_text(it.scar) for it in unclaimed if it.scar]
    if hidden := sum(it.scar is None for it in unclaimed):
        counted = ngettext("%(n)d face-down scar.", "%(n)d face-down scars.", hidden)
        sentences.append(counted % {"n": hidden})
    return " ".join(sentences)
