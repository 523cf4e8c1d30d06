"""What must hold for every game's board, prompt, log and reasons, as they are sent to a screen."""

from collections.abc import Hashable, Sequence
from typing import Any

import msgspec
import pytest

from games.i18n import speaking
from games.plugin import Prompt
from games.tables.sitting import Sitting
from games.tables.table import Player, Status, Table, Turn
from games.testing import page_script, reasons
from games.testing.playing import NAMES, Played, Suite, config_of
from games.testing.tutorials import check_tutorials
from games.web.broadcast.painter import abridged
from games.web.render import boards, wording

HOSTILE = ('<b>"Zoë"</b>', "<b>%(x)s</b>", *NAMES[2:])


def sitting_at(played: Played, state: Any, names: Sequence[str] = NAMES) -> Sitting:
    seats = tuple(Player(str(seat), names[seat]) for seat in range(played.seats))
    turns = tuple(Turn(seat, 1, 0) for seat in played.rules.to_act(state))
    outcome = played.rules.outcome(state)
    status: Status = "finished" if outcome else "playing"
    table = Table("CODE", played.config.label, status, seats=seats, turns=turns, outcome=outcome)
    return Sitting(1, table, played.config, state)


def shown(played: Played, state: Any, viewer: int | None) -> tuple[str, Prompt]:
    scene = boards.scene_for(sitting_at(played, state), viewer, "page")
    return boards.draw(played.config, "board", scene), played.config.prompt(scene)


class BoardSuite(Suite):
    """Subclass it as `TestSomething`, and set `audits`."""

    def test_redealing_the_secrets_changes_no_board_or_prompt(self, played: Played) -> None:
        for state, viewer, twin in played.twins(5):
            assert shown(played, twin, viewer) == shown(played, state, viewer)

    def test_redealing_the_secrets_changes_no_reason(self, played: Played) -> None:
        reasons.assert_blind_to_secrets(played)

    def test_a_reason_that_may_be_overheard_holds_no_secret(self, played: Played) -> None:
        reasons.assert_open_reasons_are_public(played)

    def test_every_reason_is_a_whole_sentence_in_every_language(self, played: Played) -> None:
        for state, seat, action in reasons.decisions(played):
            reason = reasons.given(played, state, seat, action)
            for language in ("en", "de", "fr") if reason else ():
                with speaking(language):
                    sentence = wording.why(reason)
                assert sentence
                assert "%(" not in sentence

    def test_screens_that_share_a_drawing_would_each_have_drawn_it(self, played: Played) -> None:
        for state in [*played.positions(2), played.states[-1]]:
            sitting = sitting_at(played, state)
            drawn: dict[Hashable, object] = {}
            for viewer in played.viewers:
                scene = boards.scene_for(sitting, viewer, "page")
                parts = ("board", "result") if scene.outcome else ("board",)
                own = [boards.draw(played.config, part, scene) for part in parts]
                assert drawn.setdefault(boards.likeness(played.config, scene), own) == own

    def test_a_page_reads_back_the_actions_that_were_abridged_for_it(self, played: Played) -> None:
        lists = [
            list(played.rules.legal(state, seat))
            for state in played.positions(5)
            for seat in played.rules.to_act(state)
        ]
        read = page_script.call("js/choosing.js", "inFull", [abridged(legal) for legal in lists])
        assert read == msgspec.json.decode(msgspec.json.encode(lists))

    def test_its_tutorials_play_on_the_rules(self, slug: str) -> None:
        check_tutorials(config_of(slug))

    @pytest.mark.parametrize("language", ["en", "de", "fr"])
    def test_every_picture_and_sentence_of_a_game_renders_with_names_as_text(
        self, slug: str, language: str
    ) -> None:
        game = self.play(slug, config_of(slug).game.rules.max_seats, {})
        config, names = game.config, HOSTILE[: game.seats]
        with speaking(language):
            art, intro, rules = (boards.picture(config, part) for part in ("art", "intro", "rules"))
            pages = [art, intro, rules]
            for state in [*game.positions(25), game.states[-1]]:
                sitting = sitting_at(game, state, names)
                scenes = [boards.scene_for(sitting, viewer, "page") for viewer in game.viewers]
                scenes += [boards.scene_for(sitting, None, "tv"), boards.open_scene(sitting, state)]
                pages += [boards.draw(config, "board", scene) for scene in scenes]
                for scene in scenes[:-1]:
                    if scene.outcome:
                        pages.append(boards.draw(config, "result", scene))
                    else:
                        assert f'id="{config.prompt(scene).picture}"' in art
            told = [config.tell(event, names) for step in game.steps for event in step.events]
        assert any(told)
        assert intro.count("<figure") == 3
        for page in pages:
            assert 'Zoë"' not in page
            assert "<b>%(x)s" not in page
            assert " style=" not in page
