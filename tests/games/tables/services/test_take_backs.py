"""What a take-back says, when it lapses, how the log shows it, and its house rule."""

from random import Random

import pytest

from games import catalog
from games.tables import clocks, turns
from games.tables.errors import BadOption, Forbidden, WrongStatus
from games.tables.services import consent, host_controls, moves, standins, takebacks
from games.tables.storage import log, store
from games.tables.table import Staff
from games.web.render import wording
from tests.auditing import AUDITS
from tests.games.tables.playing import begin, move, shown_to, table_at

pytestmark = pytest.mark.django_db


def told(code, seat=None):
    sitting = store.load(code)
    return wording.lines(sitting, log.entries(sitting), seat)


def end_live_phase(code):
    sitting = store.load(code)
    game = sitting.config.game
    step = (AUDITS[sitting.table.game].play_out or game.live.play_out)(sitting.state, Random(0))
    table = turns.after_step(sitting.table, game, step.state)
    store.append(sitting, table, played=store.Played(step))


def both_have_moved(code):
    """Gives the one who moved before the other."""
    movers = []
    while len(set(movers)) < 2:
        movers.append(move(code))
        if table_at(code).live:
            end_live_phase(code)
    return movers[0], movers[-1]


@pytest.mark.parametrize("slug", catalog.installed())
def test_the_question_lists_the_lines_that_are_then_struck_out(slug):
    code, _ = begin(slug)
    asker, other = both_have_moved(code)
    consent.ask_take_back(code, {asker})
    question = shown_to(code, {other}, "banner")
    assert "would be undone:" in question
    public = {line.text for line in told(code)}
    secret = {line.text for seat in (0, 1) for line in told(code, seat)} - public
    assert not any(text in question for text in secret)

    position = consent.answer(code, {other}, True).table.position
    of_the_game = [line for line in told(code) if line.seat is not None or line.undone]
    assert all(line.undone == (line.version > position) for line in of_the_game)
    struck = [" ".join(line.text.split()) for line in of_the_game if line.undone]
    assert struck
    assert all(text in question for text in struck)


def test_lines_stay_struck_out_after_more_moves_and_a_rewind():
    code, (anna, _) = begin()
    move(code, choice=2)
    consent.ask_take_back(code, {anna})
    move(code, choice=1)
    position = table_at(code).position
    move(code)
    takebacks.rewind(code, Staff("mum"), position)
    move(code, choice=2)
    assert [(line.text, line.undone) for line in told(code) if line.seat is not None] == [
        ("Anna takes 3.", True),
        ("Anna takes 2.", False),
        ("Ben takes 1.", True),
        ("Ben takes 3.", False),
    ]


def test_a_question_lapses_with_the_verdict_of_a_pull():
    code, players = begin("gulogulo")
    both_have_moved(code)
    while not table_at(code).live:
        puller = move(code)
    consent.ask_take_back(code, set(players) - {puller})
    end_live_phase(code)
    with pytest.raises(WrongStatus):
        consent.answer(code, {puller}, True)
    assert any("takes nothing back" in line.text and line.announced for line in told(code))


@pytest.mark.parametrize("by", ["bot", "clock"])
def test_a_question_lapses_when_the_server_moves(by, later):
    code, (anna, _, cleo) = begin(seats=3)
    move(code)
    move(code)
    if by == "bot":
        standins.hand_to_bot(code, cleo, cleo)
    else:
        host_controls.set_house_rules(code, anna, {"clock": 15})
    sitting = consent.ask_take_back(code, {anna})
    later(15)
    duty = clocks.next_duty(sitting.table)
    after = moves.play_for(code, duty, sitting.table.version, sitting.legal(2)[0])
    assert (bool(sitting.table.question), after.table.question) == (True, None)


def test_a_question_leaves_with_its_asker():
    code, (anna, *_) = begin(seats=3)
    move(code)
    move(code)
    consent.ask_take_back(code, {anna})
    assert standins.resign(code, anna).table.question is None


def test_take_backs_can_be_switched_off():
    code, (anna, ben) = begin()
    both_have_moved(code)
    consent.ask_take_back(code, {anna})
    assert host_controls.set_house_rules(code, anna, {"take_backs": "off"}).table.question is None
    with pytest.raises(Forbidden):
        consent.ask_take_back(code, {ben})
    assert "Take my move back" not in shown_to(code, {ben}, "menu")
    with pytest.raises(BadOption):
        host_controls.set_house_rules(code, anna, {"take_backs": "sometimes"})


@pytest.mark.parametrize("slug", AUDITS)
def test_until_revealed_nobody_gets_a_second_try_against_bots(slug):
    code, (anna, ben) = begin(slug)
    host_controls.set_house_rules(code, anna, {"take_backs": "until_revealed"})
    rng = Random(0)
    while True:
        sitting = store.load(code)
        mover = move(code, choice=rng.randrange(len(sitting.legal(sitting.table.to_act[0]))))
        if next(log.steps_back(store.load(code))).revealed:
            break
    other = ben if mover == anna else anna
    host = standins.hand_to_bot(code, other, other).table.host
    with pytest.raises(Forbidden, match="revealed"):
        consent.ask_take_back(code, {mover})
    host_controls.set_house_rules(code, host, {"take_backs": "agreed"})
    assert consent.ask_take_back(code, {mover}).state == sitting.state


def test_until_revealed_a_lead_comes_back_but_not_once_it_is_answered():
    code, (anna, _) = begin()
    host_controls.set_house_rules(code, anna, {"take_backs": "until_revealed"})
    move(code)
    assert consent.ask_take_back(code, {anna}).state.heap == 14
    both_have_moved(code)
    with pytest.raises(Forbidden):
        consent.ask_take_back(code, {anna})
