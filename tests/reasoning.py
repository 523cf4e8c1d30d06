"""Holding a game's reasons against the positions that they were given for."""

from collections import Counter
from random import Random
from types import SimpleNamespace

import msgspec

from games.i18n import speaking
from games.testing.playing import config_of
from games.web.render import wording
from tests.auditing import AUDITS

LEAST_POSITIONS = 200
CHECKS_OF_A_KIND = 150
LONGEST_SENTENCE = 150


def positions(slug, games, *, seats=2, options=None, bot="gentle", play_out=None):
    """Of seeded games in which that bot makes two moves in three, and chance the rest."""
    game = config_of(slug).game
    rules = game.rules
    for seed in range(games):
        rng = Random(seed)
        state = rules.setup(seats, msgspec.convert(options or {}, rules.options_type), rng).state
        while rules.outcome(state) is None:
            if game.is_live(state):
                state = play_out(state, rng).state
                continue
            yield state
            seat = rules.to_act(state)[0]
            choose = game.bot(rng.choice([bot, bot, "random"]))
            action = choose(rules.bot_view(state, seat), rules.legal(state, seat), rng)
            state = rules.apply(state, seat, action, rng, "random").state


def hold_against(slug, states, kinds, check):
    """Calls `check(why, details, state, seat, action)` for two actions of each type and position.

    Every kind must turn up, read well in each language, and stay when the secrets are dealt anew.
    """
    config, rng = config_of(slug), Random(0)
    rules, by_text = config.game.rules, {why.value: why for why in kinds}
    checked, places = Counter(), set()
    for place, state in enumerate(states):
        seat = rules.to_act(state)[0]
        view = rules.bot_view(state, seat)
        for action in _two_of_each_type(rules.legal(state, seat), rng):
            reason = config.explain(view, action)
            why = by_text[reason.text]
            if checked[why] == CHECKS_OF_A_KIND:
                continue
            checked[why] += 1
            places.add(place)
            check(why, SimpleNamespace(**reason.details), state, seat, action)
            twin = AUDITS[slug].redeal(state, seat, rng)
            assert config.explain(rules.bot_view(twin, seat), action) == reason
            _assert_reads_well(reason)
    assert len(places) > LEAST_POSITIONS
    unseen = set(kinds) - set(checked)
    assert not unseen, sorted(why.name for why in unseen)


def _two_of_each_type(legal, rng):
    seen = Counter()
    for action in rng.sample(legal, len(legal)):
        seen[type(action)] += 1
        if seen[type(action)] <= 2:
            yield action


def _assert_reads_well(reason):
    sentences = set()
    for language in ("en", "de", "fr"):
        with speaking(language):
            sentences.add(wording.why(reason))
    assert len(sentences) == 3
    for sentence in sentences:
        assert len(sentence) <= LONGEST_SENTENCE
        assert sentence.endswith(".")
        assert ". " not in sentence
