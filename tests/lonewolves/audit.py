from collections import Counter
from pathlib import Path

from msgspec.structs import replace

from games.testing import Audit, Recording


def components(state):
    land = state.land
    cards = [*state.hands[0], *state.hands[1], *state.spare_cards, *(w.card for w in land.wolves)]
    scars = [token.scar for token in (*land.unclaimed, *state.face_down, *land.scars)]
    scars += [*state.spare_scars, land.held]
    return Counter([*cards, *filter(None, scars), *map(frozenset, land.honor)])


def redeal(state, viewer, rng):
    unknown = [seat for seat in (0, 1) if seat != viewer]
    cards = [*state.spare_cards, *(card for seat in unknown for card in state.hands[seat])]
    scars = [*state.spare_scars, *(token.scar for token in state.face_down)]
    rng.shuffle(cards)
    rng.shuffle(scars)
    hands = tuple(
        tuple(sorted(cards.pop() for _ in hand)) if seat in unknown else hand
        for seat, hand in enumerate(state.hands)
    )
    face_down = tuple(replace(token, scar=scars.pop()) for token in state.face_down)
    return replace(
        state, hands=hands, face_down=face_down, spare_cards=tuple(cards), spare_scars=tuple(scars)
    )


AUDIT = Audit(
    components=components,
    redeal=redeal,
    secrets={
        "the first hand": lambda state: state.hands[0],
        "the second hand": lambda state: state.hands[1],
        "the spare cards": lambda state: set(state.spare_cards),
        "the face-down scars": lambda state: state.face_down,
        "the spare scars": lambda state: Counter(state.spare_scars),
    },
    max_moves=60,
    recording=Recording(Path(__file__).with_name("playthrough.txt")),
)
