import pytest

from games.engine import Reason
from games.testing import BoardSuite, reasons
from tests.auditing import AUDITS


class TestAllBoards(BoardSuite):
    audits = AUDITS

    def test_the_suite_notices_a_reason_that_tells_a_hand_openly(self, monkeypatch):
        played = self.play("lonewolves", 2, {})

        def telling(view, action):
            return Reason(str(view.hands), secret=False)

        monkeypatch.setattr(played.config, "explain", telling)
        with pytest.raises(AssertionError, match="an open reason leaks"):
            reasons.assert_open_reasons_are_public(played)

    def test_the_suite_notices_a_reason_that_knows_the_other_hand(self, monkeypatch):
        played = self.play("lonewolves", 2, {})
        rules = played.rules
        monkeypatch.setattr(rules, "bot_view", lambda state, seat: rules.open_view(state))
        monkeypatch.setattr(played.config, "explain", lambda view, action: Reason(str(view.hands)))
        with pytest.raises(AssertionError, match="a reason leaks"):
            reasons.assert_blind_to_secrets(played)
