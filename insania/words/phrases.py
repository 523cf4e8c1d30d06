"""The words that the board's script shows. It fills in their placeholders itself."""

from games.engine import N_
from games.i18n import _, ngettext
from insania.events import News
from insania.words import log, names

_WORDS = {
    "dominant": N_("Dominant"),
    "all": N_("All %(number)s"),
    "resistance": N_("Resistance"),
    "close": N_("Close"),
    "halo": N_("blessed"),
    "hex": N_("cursed"),
    "hungry-mark": N_("hungry"),
    "actions-left": N_("Actions left"),
    "reach": N_("Red rings show how far its next march can go, dotted ones with bought Actions."),
    "bids": N_("The higher bid plays first and takes an Ally. Both sides pay."),
    "tie": N_("The bids are equal, so the dice decide."),
    "attack": N_("%(side)s attack at %(place)s."),
    "dice": N_("Each 5 or 6 is a wound. Strong fighters have golden dice, on which a 4 hits too."),
    "silver-hits": N_("A hit with a silver weapon wounds a werewolf twice."),
    "unholy": N_("Only a Priest or a Knight can wound the Malombre."),
    "news-slain": N_("%(who)s had %(number)s Health left, and dies of the wounds."),
    "risen": N_("The bitten roll a die. A wolf head: he rises as a Lycanthrope!"),
    "at-peace": N_("The bitten roll a die. A cross: he does not rise as a Lycanthrope."),
    "plague-roll": N_("%(who)s braves the plague. Without a cross, it wounds."),
    "taken": N_("%(side)s take %(place)s."),
    "engine": N_("The siege engine adds %(number)s."),
    "retreat": N_("The defenders retreat to %(place)s."),
    "the-hunt": N_("The hunt for the Father"),
    "hideouts": N_("Each paw print is a city that could still hide him."),
    "one-trace": N_("It costs 1 Trace to rule out a city."),
    "two-traces": N_("An Accusation costs 2 Traces. If it is right, he has to come out."),
    "exposed": N_("Now he can be attacked. If he dies, the Faithful win."),
    "afresh": N_("Cities that were ruled out may hide him again."),
}


def phrases() -> dict[str, str]:
    said = {key: _(text) for key, text in _WORDS.items()}
    said |= {f"news-{what}": _(text) for what, text in log.NEWS.items()}
    said |= {f"who-{kind}": _(text) for kind, text in names.SUBJECTS.items()}
    said |= {f"defence{place}": _(text) for place, text in enumerate(names.DEFENCES)}
    # In our three languages, every number from 2 on takes the same form.
    for number in (1, 2):
        said[f"news-{News.WOUNDED}{number}"] = log.wounds_taken(number)
        said[f"hits{number}"] = ngettext("%(number)s hit", "%(number)s hits", number)
    return said
