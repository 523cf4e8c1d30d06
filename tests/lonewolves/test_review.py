from random import Random

import pytest

from games.testing import random_game
from lonewolves.bot import judge
from lonewolves.game import GAME
from lonewolves.rules import RULES
from lonewolves.state import Phase
from tests.harness.api import ApiTable, error_of, http, ok
from tests.harness.server import eventually
from tests.lonewolves.test_bots import lead_after


def test_the_judge_finds_a_last_scar_that_was_placed_badly_and_has_no_quarrel_with_the_best():
    tried = 0
    for seed in range(6):
        *_, before, _end = (step.state for step in random_game(GAME, 2, {}, seed, 60))
        seat, legal = before.land.turn, RULES.legal(before, before.land.turn)
        if before.land.phase is not Phase.PLACE:
            continue
        leads = {action: lead_after(before, seat, action) for action in legal}
        worst, best = min(legal, key=leads.get), max(legal, key=leads.get)
        view = RULES.bot_view(before, seat)
        assert judge(view, legal, best, Random(0)).loss == pytest.approx(0)
        if leads[worst] < leads[best]:
            judged = judge(view, legal, worst, Random(0))
            assert (judged.loss > 0, leads[judged.best]) == (True, leads[best])
            tried += 1
    assert tried


def review_of(table, seat, **headers):
    def ready():
        asked = {**table._headers(seat), **headers}
        answer = http.get(table._address("review"), headers=asked)
        return answer.status_code != 202 and ok(answer)

    return eventually(ready)


@pytest.mark.long
def test_a_seat_gets_its_chances_and_three_moments_and_the_same_after_a_restart(own_server):
    table = ApiTable.open(own_server, "lonewolves")
    assert error_of(table.get("review", 0)) == (409, "wrong_status")
    end = table.play()
    assert error_of(table.get("review")) == (403, "forbidden")
    assert table.get("review", 0).status_code == 202
    review = review_of(table, 0)

    replay = ok(table.get("replay"))["moves"]
    own = {move["version"]: move["action"] for move in replay if move["seat"] == 0}
    assert [each["version"] for each in review["chances"]] == sorted({*own, end["version"]})
    assert all(0 <= each["chance"] <= 1 for each in review["chances"])
    assert review["chances"][-1]["chance"] == (0 in end["outcome"]["winners"])
    assert len(review["moments"]) == 3
    for moment in review["moments"]:
        assert own[moment["version"]] == moment["played"] != moment["better"]

    own_server.kill()
    own_server.start()
    in_german = review_of(table, 0, **{"Accept-Language": "de"})
    for moment, translated in zip(review["moments"], in_german["moments"], strict=True):
        assert moment.pop("why") not in (None, translated.pop("why"))
    assert in_german == review


def test_moves_that_were_taken_back_or_made_by_a_bot_are_not_held_against_a_seat(server):
    table = ApiTable.open(server, "lonewolves", options={"first_lead": "first_seat"})
    undone = table.play(1)["version"]
    if ok(table.post("take_back", 0))["question"]:
        ok(table.post("answer", 1, {"agree": True}))
    ok(table.post("house", 0, {"clock": 1}))
    eventually(lambda: len([move for move in table.log() if move["seat"] == 0]) > 3)
    ok(table.post("resign", 0))
    review = review_of(table, 0)
    assert review["chances"]
    assert undone not in [each["version"] for each in review["chances"]]
    assert review["moments"] == []


def test_a_game_without_a_judge_has_no_review(server):
    table = ApiTable.open(server, "acorns")
    table.play()
    assert error_of(table.get("review", 0)) == (404, "not_found")
