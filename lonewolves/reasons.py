"""What speaks for a move, for a hint to say. A reason that names a card in hand is a secret."""

from msgspec.structs import replace

from games.engine import N_, Because, Reason
from games.engine.tuples import put
from lonewolves.components import DECK, MOON_POINTS, Card, Scar, Suit, suit_of, value_of
from lonewolves.rules import unseen_scars
from lonewolves.scoring import contests
from lonewolves.state import (
    AnyAction,
    Land,
    Phase,
    Placed,
    PlaceScar,
    PlayCard,
    RevealScar,
    TakeScar,
    View,
    Wolf,
)
from lonewolves.tricks import beats, playable, suits_lacked
from lonewolves.words import PLACES, SCAR_GISTS, SCAR_NAMES, SUIT_NAMES

Details = dict[str, str | int]

HIGH = 5
"""From this value on, a card is led for its strength, and not for a scar."""


class Why(Because):
    UNBEATABLE = N_(
        "Your rival can hold nothing that beats %(suit)s %(value)d, so it stays face up %(where)s."
    )
    BAIT = N_("If %(suit)s %(value)d loses, you can take a scar %(where)s: %(scar)s.")
    BLIND_BAIT = N_("If %(suit)s %(value)d loses, you get a face-down scar %(where)s.")
    OVERTAKES = N_("%(suit)s %(value)d puts you ahead %(where)s for now, %(own)d to %(other)d.")
    CONTESTS = N_(
        "%(suit)s %(value)d makes it %(own)d to %(other)d %(where)s, "
        "where %(worth)d points are at stake."
    )
    TWO_BEATS_SEVEN = N_("Your 2 beats the 7 of its suit, which becomes a lone wolf %(where)s.")
    WINS_LEAD = N_(
        "%(suit)s %(value)d wins the trick and puts you ahead %(where)s, %(own)d to %(other)d."
    )
    WINS = N_("%(suit)s %(value)d wins the trick, and makes it %(own)d to %(other)d %(where)s.")
    LOSES_FOR_MOON = N_(
        "%(suit)s %(value)d loses, but earns the last scar %(where)s, which makes %(trump)s trump."
    )
    LOSES_FOR_SCAR = N_("%(suit)s %(value)d loses, but you can take a scar %(where)s: %(scar)s.")
    LOSES_FOR_BLIND = N_("%(suit)s %(value)d loses, but earns you a face-down scar %(where)s.")
    SAVES = N_("Giving up %(suit)s %(value)d saves %(kept_suit)s %(kept)d for a later trick.")
    LONE = N_(
        "%(suit)s %(value)d loses, but as a lone wolf makes it %(own)d to %(other)d %(where)s."
    )
    LOOKS = N_("It costs nothing to see which of the %(count)d unseen scars lies %(where)s.")
    HIDES = N_("Left face down, a scar %(where)s stays a gamble for your rival too.")
    MOON = N_("This is the last scar %(where)s, so taking it makes %(trump)s trump.")
    KNOWN = N_("With this scar you know what you get: %(scar)s (%(gist)s).")
    GAMBLE = N_("The chance that this is a Fang, a Claw or a Bone is %(good)d in %(all)d.")
    SCAR_LEADS = N_("This scar puts you ahead %(where)s, %(own)d to %(other)d.")
    SCAR_ADDS = N_("This scar raises your strength %(where)s to %(own)d, against %(other)d.")
    SCAR_PAYS = N_("This scar adds %(points)d to your score, whoever wins %(where)s.")
    RAISES = N_(
        "You are ahead %(where)s, and this raises the points there from %(old)d to %(new)d."
    )
    SPOILS = N_("Your rival is ahead %(where)s, and this cuts the points from %(old)d to %(new)d.")
    SHIFTS = N_("Whoever wins %(where)s then gets %(new)d points instead of %(old)d.")
    WAITS = N_("This scar counts cards, and you have none %(where)s yet that it would count.")


def explain(view: View, action: AnyAction) -> Reason:
    land = view.land
    match action:
        case PlayCard(card, territory):
            play = _leading if land.phase is Phase.LEAD else _following
            return play(land, view.hands[land.turn] or (), Wolf(land.turn, card, territory))
        case RevealScar(territory):
            return Why.LOOKS.openly(count=len(unseen_scars(land)), where=PLACES[territory])
        case TakeScar(territory, spot):
            return _taking(land, territory, spot)
        case PlaceScar(territory):
            return _placing(land, territory)
    return Why.HIDES.openly(where=PLACES[land.wolves[-1].territory])


def _leading(land: Land, hand: tuple[Card, ...], wolf: Wolf) -> Reason:
    about, there = _about(wolf), wolf.territory
    lacked = suits_lacked(land, 1 - wolf.seat)
    unseen = set(DECK).difference(hand, (played.card for played in land.wolves))
    if not any(
        beats(card, wolf.card, land.trump) for card in unseen if suit_of(card) not in lacked
    ):
        return Why.UNBEATABLE.secretly(**about)
    if value_of(wolf.card) < HIGH and land.unclaimed_in(there):
        if scar := _face_up_scar(land, there):
            return Why.BAIT.secretly(**about, scar=scar)
        return Why.BLIND_BAIT.secretly(**about)
    after = replace(land, wolves=(*land.wolves, wolf))
    about |= _strengths(after, there)
    if _takes_the_lead(land, after, there):
        return Why.OVERTAKES.secretly(**about)
    return Why.CONTESTS.secretly(**about, worth=contests(after)[there].worth)


def _following(land: Land, hand: tuple[Card, ...], wolf: Wolf) -> Reason:
    *earlier, led = land.wolves
    if not beats(wolf.card, led.card, land.trump):
        return _losing(land, hand, wolf)
    if value_of(led.card) == 7 and suit_of(wolf.card) == suit_of(led.card):
        return Why.TWO_BEATS_SEVEN.secretly(where=PLACES[led.territory])
    after = replace(land, wolves=(*earlier, replace(led, lone=True), wolf))
    why = Why.WINS_LEAD if _takes_the_lead(land, after, wolf.territory) else Why.WINS
    return why.secretly(**_about(wolf), **_strengths(after, wolf.territory))


def _losing(land: Land, hand: tuple[Card, ...], wolf: Wolf) -> Reason:
    about, there = _about(wolf), wolf.territory
    if _raises_a_moon(land, there):
        return Why.LOSES_FOR_MOON.secretly(**about, trump=SUIT_NAMES[there])
    if scar := _face_up_scar(land, there):
        return Why.LOSES_FOR_SCAR.secretly(**about, scar=scar)
    best = max(playable(hand, land.wolves[-1].card), key=value_of)
    if value_of(best) >= HIGH and value_of(best) > value_of(wolf.card):
        return Why.SAVES.secretly(**about, kept_suit=SUIT_NAMES[suit_of(best)], kept=value_of(best))
    if land.unclaimed_in(there):
        return Why.LOSES_FOR_BLIND.secretly(**about)
    after = replace(land, wolves=(*land.wolves, replace(wolf, lone=True)))
    return Why.LONE.secretly(**about, **_strengths(after, there))


def _taking(land: Land, territory: Suit, spot: int) -> Reason:
    if _raises_a_moon(land, territory):
        return Why.MOON.openly(where=PLACES[territory], trump=SUIT_NAMES[territory])
    if scar := next(it.scar for it in land.unclaimed_in(territory) if it.spot == spot):
        return Why.KNOWN.openly(scar=SCAR_NAMES[scar], gist=SCAR_GISTS[scar])
    unseen = unseen_scars(land)
    good = sum(scar in (Scar.FANG, Scar.CLAW, Scar.BONE) for scar in unseen)
    return Why.GAMBLE.openly(good=good, all=len(unseen))


def _placing(land: Land, territory: Suit) -> Reason:
    assert land.held is not None
    seat, where = land.turn, PLACES[territory]
    after = replace(land, scars=(*land.scars, Placed(seat, territory, land.held)))
    if land.held is Scar.WHIRLWIND:
        up, down = land.honor[territory]
        after = replace(after, honor=put(land.honor, territory, (down, up)))
    old, new = contests(land)[territory], contests(after)[territory]
    if new.packs[seat].strength > old.packs[seat].strength:
        why = Why.SCAR_LEADS if _takes_the_lead(land, after, territory) else Why.SCAR_ADDS
        return why.openly(where=where, **_strengths(after, territory))
    if points := new.packs[seat].points - old.packs[seat].points:
        return Why.SCAR_PAYS.openly(where=where, points=points)
    if new.worth == old.worth:
        return Why.WAITS.openly(where=where)
    worths: Details = {"where": where, "old": old.worth, "new": new.worth}
    if old.holder == seat and new.worth > old.worth:
        return Why.RAISES.openly(**worths)
    if old.holder == 1 - seat and new.worth < old.worth:
        return Why.SPOILS.openly(**worths)
    return Why.SHIFTS.openly(**worths)


def _about(wolf: Wolf) -> Details:
    suit, value = SUIT_NAMES[suit_of(wolf.card)], value_of(wolf.card)
    return {"suit": suit, "value": value, "where": PLACES[wolf.territory]}


def _strengths(land: Land, territory: Suit) -> Details:
    packs = contests(land)[territory].packs
    return {"own": packs[land.turn].strength, "other": packs[1 - land.turn].strength}


def _takes_the_lead(before: Land, after: Land, territory: Suit) -> bool:
    return contests(before)[territory].holder != before.turn == contests(after)[territory].holder


def _face_up_scar(land: Land, territory: Suit) -> str | None:
    return next((SCAR_NAMES[it.scar] for it in land.unclaimed_in(territory) if it.scar), None)


def _raises_a_moon(land: Land, territory: Suit) -> bool:
    """Whether taking a scar there would."""
    return len(land.unclaimed_in(territory)) == 1 and len(land.moons) < len(MOON_POINTS)
