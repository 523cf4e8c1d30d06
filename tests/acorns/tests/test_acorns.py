from pathlib import Path

from msgspec.structs import replace

from games.testing import Audit, BoardSuite, Recording, RulesSuite


def redeal(state, viewer, rng):
    buried = (n if seat == viewer else rng.randint(0, 3) for seat, n in enumerate(state.buried))
    return replace(state, buried=tuple(buried))


AUDITS = {
    "acorns": Audit(
        components=lambda state: state.heap + sum(state.taken),
        redeal=redeal,
        secrets={"buried acorns": lambda state: state.buried},
        recording=Recording(Path(__file__).with_name("playthrough.txt")),
    )
}


class TestRules(RulesSuite):
    audits = AUDITS


class TestBoard(BoardSuite):
    audits = AUDITS
