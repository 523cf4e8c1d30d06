from games.testing import BoardSuite
from tests.auditing import AUDITS


class TestAllBoards(BoardSuite):
    audits = AUDITS
