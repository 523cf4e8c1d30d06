"""The lessons that both sides learn."""

from collections.abc import Sequence

from games.engine import N_
from games.engine.tutorial import Lesson, Reply
from insania.actions import Bid, Done, TakeAlly
from insania.components import Ally, MoonCard
from insania.tutorial.deals import chip

MARCHED_ENOUGH = Lesson(N_("Tap Done when you have marched enough."), "i-boot", Done())
MET_AN_ENEMY = Lesson(N_("Meeting an enemy ends the march. Tap Done."), "i-boot", Done())
HOW_TO_ATTACK = N_("Tap the swords twice: both sides roll, and each 5 or 6 is a hit.")


def outbidding(rival: int, draws: Sequence[object] = ()) -> tuple[Lesson, ...]:
    """From Support to the Moon card. `draws` is what the rules draw once the Ally is taken."""
    return (
        Lesson(
            N_("In each turn, your cities and a die bring you Support."),
            "i-support",
            look=chip("support"),
        ),
        Lesson(
            N_("Both sides bid Support in secret, and both pay: bid 2."),
            "i-support",
            Bid(2),
            replies=[Reply(rival, Bid(1), [MoonCard.QUIET])],
        ),
        Lesson(
            N_("The higher bid plays first and takes an Ally: take the Mercenary."),
            "i-mercenary",
            TakeAlly(Ally.MERCENARY),
            chance=draws,
        ),
        Lesson(
            N_("Each turn has a Moon card, which may bring bad weather, or the plague."),
            "i-quiet",
            look=chip("quiet"),
        ),
    )
