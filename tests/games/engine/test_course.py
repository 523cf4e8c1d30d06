"""A tutorial that the rules no longer bear out is found."""

from dataclasses import replace

import pytest
from acorns.game import GAME, Take
from acorns.tutorial import LESSONS, deal

from games.engine import Refusal
from games.engine.chance import OffScript, Scripted
from games.engine.course import Course
from games.engine.tutorial import Chapter, Tutorial


def last_state(**second_lesson):
    lessons = (LESSONS[0], replace(LESSONS[1], **second_lesson), LESSONS[2])
    return Course(GAME, Tutorial(chapters=[Chapter("", "", lessons, deal)])).before(3)


def test_the_lessons_and_their_replies_are_played_in_order():
    assert last_state().taken == (9, 4)


def test_a_move_that_the_rules_refuse_is_found():
    with pytest.raises(Refusal):
        last_state(move=Take(4))


def test_a_sentence_that_has_become_untrue_is_found():
    with pytest.raises(OffScript, match="leads elsewhere: Take three"):
        last_state(move=Take(1))


def test_a_draw_that_the_rules_no_longer_make_is_found():
    with pytest.raises(OffScript, match="does not draw"):
        last_state(chance=[6])


def test_scripted_chance_gives_its_draws_in_order_if_they_are_possible():
    chance = Scripted("owl", 6, 7)
    chance.shuffle([1, 2, 3])
    assert (chance.choice(["stone", "owl"]), chance.randint(1, 6)) == ("owl", 6)
    with pytest.raises(OffScript, match="7 cannot be drawn"):
        chance.randint(1, 6)
