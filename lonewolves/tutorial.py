"""Five tricks that show every rule of play."""

from msgspec.structs import replace

from games.engine import N_, Action
from games.engine.tutorial import Chapter, Lesson, Reply, Tutorial
from lonewolves.components import (
    CANYON,
    DECK,
    HONOR_TOKENS,
    PEAKS,
    RIVER,
    TUNDRA,
    WOODS,
    Scar,
    Suit,
    card_of,
)
from lonewolves.state import (
    Land,
    Phase,
    PlaceScar,
    PlayCard,
    RevealScar,
    State,
    TakeScar,
    Unclaimed,
)

LEARNER, RIVAL = 0, 1
HANDS = (
    {WOODS: (2, 4, 5, 7), RIVER: (2, 5, 6), PEAKS: (2, 4, 5), CANYON: (3, 4, 7)},
    {WOODS: (3, 6), RIVER: (4, 7), PEAKS: (3, 7), CANYON: (2, 6), TUNDRA: (2, 3, 4, 6, 7)},
)
SCARS_IN = {
    WOODS: (Scar.FANG, Scar.HOWL, Scar.WHIRLWIND),
    RIVER: (Scar.CROWN, Scar.TRAIL, Scar.FANG),
    PEAKS: (Scar.BONE, Scar.TRAIL, Scar.CLAW),
    CANYON: (Scar.WHIRLWIND, Scar.DEN, Scar.BONE),
    TUNDRA: (Scar.HOWL, Scar.CROWN, Scar.DEN),
}


def _deal() -> State:
    hands = tuple(
        tuple(card_of(suit, value) for suit, values in hand.items() for value in values)
        for hand in HANDS
    )
    dealt = [
        Unclaimed(territory, spot, scar)
        for territory, scars in SCARS_IN.items()
        for spot, scar in enumerate(scars)
    ]
    lying = tuple(replace(it, scar=None) if it.spot else it for it in dealt)
    return State(
        land=Land(Phase.LEAD, LEARNER, HONOR_TOKENS, lying),
        hands=hands,
        face_down=tuple(it for it in dealt if it.spot),
        spare_cards=tuple(card for card in DECK if card not in hands[0] + hands[1]),
        spare_scars=(Scar.FANG, Scar.CLAW, Scar.WHIRLWIND),
    )


def _play(suit: Suit, value: int, territory: Suit) -> PlayCard:
    return PlayCard(card_of(suit, value), territory)


def _rival(*actions: Action) -> list[Reply]:
    return [Reply(RIVAL, action) for action in actions]


def _has_won_the_trick(state: State) -> bool:
    return state.land.last_loser.seat == RIVAL


WINNING = (
    Lesson(
        N_("Be the stronger in a territory at the end, and its honor is yours."),
        "lw-medal",
        look=".lw-honor",
    ),
    Lesson(
        N_("Any card may go to any territory: tap this 6, and then the river."),
        "lw-card-16",
        _play(RIVER, 6, RIVER),
        replies=_rival(_play(RIVER, 4, PEAKS)),
        leads_to=_has_won_the_trick,
    ),
    Lesson(
        N_("Your higher card wins the trick, and gives you strength 6 here."),
        "lw-card-16",
        look=".lw-suit-1 .near",
    ),
    Lesson(
        N_("The losing card becomes a lone wolf of strength 1, but earns a scar."),
        "lw-lone-wolf",
        look=".lw-suit-2 .far",
        replies=_rival(TakeScar(PEAKS, 0), PlaceScar(PEAKS)),
    ),
)

LOSING = (
    Lesson(
        N_("The winner leads. Losing can pay, so play this 4 in the woods."),
        "lw-card-4",
        _play(WOODS, 4, WOODS),
        replies=_rival(_play(WOODS, 6, CANYON)),
    ),
    Lesson(
        N_("You lost, and take a scar where your card lies: tap the Fang twice."),
        "lw-scar-fang",
        TakeScar(WOODS, 0),
    ),
    Lesson(
        N_("It adds 2 strength wherever you put it: tap the woods twice."),
        "lw-scar-fang",
        PlaceScar(WOODS),
        replies=_rival(_play(PEAKS, 7, PEAKS)),
    ),
    Lesson(
        N_("You must follow suit, and a 2 beats the 7 of its suit!"),
        "lw-card-22",
        _play(PEAKS, 2, TUNDRA),
        replies=_rival(TakeScar(PEAKS, 1), PlaceScar(PEAKS)),
        leads_to=_has_won_the_trick,
    ),
)

MOON = (
    Lesson(
        N_("A 3 lets you look at a scar: play it on the peaks."),
        "lw-card-33",
        _play(CANYON, 3, PEAKS),
    ),
    Lesson(
        N_("Tap the face-down scar twice to turn it up."),
        "lw-do-reveal",
        RevealScar(PEAKS, 2),
        replies=_rival(_play(CANYON, 6, RIVER)),
    ),
    Lesson(
        N_("You lost the trick, so take this last scar of the peaks."),
        "lw-scar-claw",
        TakeScar(PEAKS, 2),
        leads_to=lambda state: state.land.trump == PEAKS,
    ),
    Lesson(
        N_("No scar is left, so the moon rises: the peaks are trump, and worth 5 more."),
        "lw-full-moon-0",
        look=".lw-suit-2 .lw-heart",
    ),
    Lesson(
        N_("The Claw adds 3 strength: put it on the river to get ahead again."),
        "lw-scar-claw",
        PlaceScar(RIVER),
        replies=_rival(_play(TUNDRA, 6, TUNDRA)),
    ),
    Lesson(
        N_("You cannot follow suit, so you may win with a trump."),
        "lw-card-25",
        _play(PEAKS, 5, PEAKS),
        also=[_play(PEAKS, 4, PEAKS)],
        replies=_rival(TakeScar(TUNDRA, 0), PlaceScar(TUNDRA)),
        leads_to=_has_won_the_trick,
    ),
    Lesson(
        N_("After 13 tricks, the most points from honor, moons and scars win."),
        "lw-medal",
        look=".lw-honor",
    ),
)

TUTORIALS = (
    Tutorial(
        chapters=(
            Chapter(N_("Winning a trick"), "lw-medal", WINNING, _deal),
            Chapter(N_("Losing a trick"), "lw-lone-wolf", LOSING),
            Chapter(N_("Moon and trump"), "lw-full-moon-0", MOON),
        )
    ),
)
