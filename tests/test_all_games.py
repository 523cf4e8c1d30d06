from games.testing import RulesSuite
from tests.auditing import AUDITS


class TestAllGames(RulesSuite):
    audits = AUDITS

    def test_our_games_are_spared_no_test(self, slug):
        assert AUDITS[slug].secrets
        assert AUDITS[slug].recording
