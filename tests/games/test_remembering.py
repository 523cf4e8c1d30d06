"""What is remembered is what working it out again would give."""

import pytest
from jinja2 import TemplateSyntaxError
from markupsafe import Markup

from games import remembering
from games.i18n import speaking
from games.remembering import remembered
from games.web.render.jinja import environment


def template(source):
    return environment(autoescape=True).from_string(source)


def test_a_function_works_once_for_equal_data_in_each_language():
    calls = []

    @remembered
    def count(hand):
        calls.append(hand)
        return len(hand)

    assert [count([1, 2]), count([1, 2]), count([3])] == [2, 2, 1]
    with speaking("de"):
        count([1, 2])
    assert calls == [[1, 2], [3], [1, 2]]


def test_what_was_not_needed_for_longest_is_forgotten():
    calls = []
    note = remembered(calls.append)
    for number in range(remembering.MOST_KEPT + 1):
        note(number)
        note("often")
    calls.clear()
    note("often")
    note(0)
    assert calls == [0]


def test_a_part_is_drawn_once_while_only_other_values_change():
    calls = []

    def drawn(owls):
        calls.append(owls)
        return owls

    sky = template("{% remember owls=view.owls %}{{ drawn(owls) }}{% endremember %}")
    views = [{"owls": 1, "round": 1}, {"owls": 1, "round": 2}, {"owls": 2, "round": 2}]
    assert [sky.render(view=view, drawn=drawn) for view in views] == ["1", "1", "2"]
    assert calls == [1, 2]


@pytest.mark.parametrize(
    "source",
    [
        "{% remember %}{{ hand }}{% endremember %}",
        "{% remember own=1 %}{% if own %}{{ hand }}{% endif %}{% endremember %}",
        "{% for card in [hand] %}{% remember %}{{ card }}{% endremember %}{% endfor %}",
        "{% set pick = hand %}{% remember %}{{ pick }}{% endremember %}",
        "{% remember %}{% set hand = hand %}{{ hand }}{% endremember %}",
        "{% macro show() %}{{ hand }}{% endmacro %}{% remember %}{{ show() }}{% endremember %}",
        "{% remember %}{% trans %}{{ hand }}{% endtrans %}{% endremember %}",
        "{% remember %}{% remember %}{{ hand }}{% endremember %}{% endremember %}",
    ],
)
def test_no_way_of_reading_a_variable_shows_one_seats_hand_to_another(source):
    board = template(source)
    assert [board.render(hand=hand) for hand in ("owl", "wolf")] == ["owl", "wolf"]


def test_a_name_that_reads_like_remembered_markup_stays_text():
    row = template("{% remember %}{{ names[0] }}{% endremember %}")
    assert [row.render(names=[name]) for name in (Markup("<b>"), "<b>")] == ["<b>", "&lt;b&gt;"]


def test_what_might_change_unseen_is_refused():
    with pytest.raises(TemplateSyntaxError, match="cannot include"):
        template("{% remember %}{% include 'hand.html' %}{% endremember %}")
    with pytest.raises(TypeError, match="cannot depend on a builtin_function_or_method"):
        template("{% remember %}{{ draw() }}{% endremember %}").render(draw=[1, 2].pop)
