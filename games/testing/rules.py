"""What must hold in every game, at every seat count and with every option."""

from dataclasses import replace
from random import Random
from types import GenericAlias
from typing import Any

import msgspec
import pytest

from games import contract
from games.engine import LEVELS, Event, Move, Refusal, Rule, Rules, Step
from games.testing import playthrough
from games.testing.playing import Played, Suite, config_of


def refusal(rules: Rules[Any, Any, Any, Any], state: Any, seat: int, action: Any) -> Rule | None:
    try:
        rules.apply(state, seat, action, Random(0))
    except Refusal as refused:
        return refused.rule
    return None


def heard(step: Step[Any], viewer: int | None) -> list[Event]:
    return [event for event in step.events if event.reaches(viewer)]


def assert_views_keep_secrets(played: Played) -> None:
    rules, actions = played.rules, played.some_actions()
    for state, viewer, twin in played.twins():
        assert rules.view(twin, viewer) == rules.view(state, viewer), "the view leaks"
        assert rules.to_act(twin) == rules.to_act(state)
        if viewer is not None:
            assert rules.bot_view(twin, viewer) == rules.bot_view(state, viewer)
            assert rules.legal(twin, viewer) == rules.legal(state, viewer)
            assert rules.suggestions(twin, viewer) == rules.suggestions(state, viewer)
            for action in set(actions) - set(rules.legal(state, viewer)):
                assert refusal(rules, twin, viewer, action) == refusal(rules, state, viewer, action)


def assert_events_keep_secrets(played: Played) -> None:
    """Two moves that look alike on a viewer's board must also sound alike in their log."""
    rules, rng = played.rules, Random(5)
    for state, viewer, twin in played.twins():
        seat = rules.to_act(state)[0]
        action = rng.choice(rules.legal(state, seat))
        step = rules.apply(state, seat, action, Random(6))
        others = rules.legal(twin, seat)
        tried = [action] if action in others else []
        for other in tried + ([] if viewer == seat else [rng.choice(others)]):
            alike = rules.apply(twin, seat, other, Random(6))
            if rules.view(alike.state, viewer) == rules.view(step.state, viewer):
                assert heard(alike, viewer) == heard(step, viewer), "an event leaks"


class RulesSuite(Suite):
    """Subclass it as `TestSomething`, and set `audits`."""

    def test_the_game_keeps_the_contract(self, slug: str) -> None:
        assert contract.faults(config_of(slug)) == []

    def test_the_recorded_playthrough_still_plays_the_same(self, slug: str) -> None:
        audit = self.audits[slug]
        if audit.recording is None:
            pytest.skip("The audit names no recording.")
        playthrough.compare(config_of(slug), audit.recording, audit.max_moves)

    def test_exactly_the_seats_to_act_have_legal_actions(self, played: Played) -> None:
        for state in played.states:
            with_actions = {seat for seat in range(played.seats) if played.rules.legal(state, seat)}
            assert with_actions == set(played.rules.to_act(state))

    def test_the_game_ends_with_winners_from_the_table(self, played: Played) -> None:
        last = played.states[-1]
        outcome = played.rules.outcome(last)
        assert outcome
        assert set(outcome.winners) <= set(range(played.seats))
        assert not played.rules.to_act(last)
        assert not played.config.game.is_live(last)

    def test_each_legal_action_applies_and_leaves_the_old_state_alone(self, played: Played) -> None:
        rules = played.rules
        for state in played.positions():
            before = msgspec.json.encode(state)
            for seat in rules.to_act(state):
                legal = rules.legal(state, seat)
                assert len(set(legal)) == len(legal)
                for action in legal:
                    assert rules.apply(state, seat, action, Random(0)).state != state
            assert msgspec.json.encode(state) == before

    def test_other_actions_are_refused_by_a_rule_and_change_nothing(self, played: Played) -> None:
        rules, actions = played.rules, played.some_actions()
        for state in played.positions():
            before = msgspec.json.encode(state)
            for seat in range(played.seats):
                for action in set(actions) - set(rules.legal(state, seat)):
                    rule = refusal(rules, state, seat, action)
                    assert rule
                    assert rule.value
            assert msgspec.json.encode(state) == before

    def test_states_events_and_actions_survive_encoding(self, played: Played) -> None:
        def round_trip(value: object, kind: Any) -> Any:
            return msgspec.json.decode(msgspec.json.encode(value), type=kind)

        events = GenericAlias(list, played.rules.event_type)
        for step in played.steps:
            assert round_trip(step.state, played.rules.state_type) == step.state
            assert round_trip(step.events, events) == list(step.events)
        for action in played.some_actions():
            assert round_trip(action, played.rules.action_type) == action

    def test_components_are_conserved(self, played: Played) -> None:
        in_the_box = played.audit.components(played.states[0])
        for state in played.states:
            assert played.audit.components(state) == in_the_box

    def test_a_step_that_reveals_nothing_uses_no_chance_and_shows_no_secret(
        self, played: Played
    ) -> None:
        rules, rng = played.rules, Random(2)
        for state in played.positions(40):
            seat = rules.to_act(state)[0]
            action = rng.choice(rules.legal(state, seat))
            step = rules.apply(state, seat, action, Random(3))
            if not step.revealed:
                assert rules.apply(state, seat, action, Random(4)).state == step.state
                twin = rules.apply(played.audit.redeal(state, seat, rng), seat, action, Random(3))
                assert rules.view(twin.state, seat) == rules.view(step.state, seat)

    def test_a_guess_fits_the_view_it_was_made_from(self, played: Played) -> None:
        rules = played.rules
        for state in played.positions():
            seat = rules.to_act(state)[0]
            guessed = rules.guess(rules.bot_view(state, seat), Random(0))
            assert rules.bot_view(guessed, seat) == rules.bot_view(state, seat)
            assert set(rules.legal(guessed, seat)) == set(rules.legal(state, seat))

    def test_redealing_the_secrets_changes_nothing_that_a_viewer_gets(self, played: Played) -> None:
        assert_views_keep_secrets(played)

    def test_events_tell_no_more_than_the_board_shows(self, played: Played) -> None:
        self._needs_secrets(played.config.label)
        assert_events_keep_secrets(played)

    def test_what_is_hidden_from_a_spectator_is_named_as_a_secret(self, played: Played) -> None:
        rules = played.rules
        hides = any(rules.view(state, None) != rules.open_view(state) for state in played.states)
        redeals = any(twin != state for state, _viewer, twin in played.twins(2))
        assert played.audit.secrets or not (hides or redeals), "the audit names no secrets"

    def test_redealing_really_changes_every_secret(self, slug: str) -> None:
        self._needs_secrets(slug)
        seats = config_of(slug).game.rules.max_seats
        unchanged = dict(self.audits[slug].secrets)
        for seed in range(1, 20):
            for state, _viewer, twin in self.play(slug, seats, {}, seed).twins(60):
                unchanged = {name: of for name, of in unchanged.items() if of(twin) == of(state)}
            if not unchanged:
                break
        assert not unchanged

    @pytest.mark.parametrize("level", LEVELS)
    def test_a_bots_move_is_legal_repeatable_and_blind_to_secrets(
        self, slug: str, level: str
    ) -> None:
        played = self.play(slug, config_of(slug).game.rules.max_seats, {})
        rules, ask = played.rules, played.config.game.ask
        for state, seat, twin in played.twins(4):
            if seat is not None and seat in rules.to_act(state):
                legal = rules.legal(state, seat)
                choice = ask(level, rules.bot_view(state, seat), legal, Random(7))
                assert choice.action in legal
                assert ask(level, rules.bot_view(twin, seat), legal, Random(7)) == choice

    def test_the_suite_notices_a_leaking_view(
        self, slug: str, monkeypatch: pytest.MonkeyPatch
    ) -> None:
        self._needs_secrets(slug)
        played = self.play(slug, config_of(slug).game.rules.min_seats, {})
        monkeypatch.setattr(played.rules, "view", lambda state, seat: played.rules.open_view(state))
        with pytest.raises(AssertionError, match="the view leaks"):
            assert_views_keep_secrets(played)

    def test_the_suite_notices_a_leaking_event(
        self, slug: str, monkeypatch: pytest.MonkeyPatch
    ) -> None:
        self._needs_secrets(slug)
        played = self.play(slug, config_of(slug).game.rules.min_seats, {})
        resolve = played.rules.resolve

        class Leak(Event, frozen=True):
            state: object

        def leaking(state: Any, move: Move[Any], rng: Random) -> Step[Any]:
            return replace(resolve(state, move, rng), events=[Leak(state)])

        monkeypatch.setattr(played.rules, "resolve", leaking)
        with pytest.raises(AssertionError, match="an event leaks"):
            assert_events_keep_secrets(played)

    def _needs_secrets(self, slug: str) -> None:
        if not self.audits[slug].secrets:
            pytest.skip("The game has no secrets.")
