"""Names are visible, distinct to the eye, and leave the text around them alone."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.i18n import listed
from games.tables import text
from games.tables.errors import Malformed, NameTaken
from games.tables.services import lobby, seating
from games.tables.storage import log, store
from games.tables.text import clean_line, clean_name, same_name
from games.web.render import boards, wording
from tests.games.tables.playing import begin, move

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
WALES = "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
BLANK = ["\u3164", "\u115f\u1160", "\uffa0", "\u2800", "\ufe0f", "\u0301", "\u200d \u034f"]


@pytest.mark.parametrize(
    "name",
    [
        "علی\u200cرضا",
        "क्\u200dष्मा",
        "लक्ष्मी",
        "അര്\u200d",
        "ශ්\u200dරී",
        "བསྒྲུབས",
        "Nguyễn",
        "Zoe\u0308",
        "葛\U000e0100城",
        "👩🏽\u200d🚀",
        "🏳\ufe0f\u200d🌈",
        "🧙\u200d♀\ufe0f",
        "1\ufe0f\u20e3",
        SCOTLAND,
    ],
)
def test_a_name_keeps_what_its_script_needs(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    "typed",
    [
        "Anna B\u200b",
        "\ufeffAn\u00adna B",
        "\u202aAnna B\u202c",
        "\u202eAnna B",
        "An\u200dna\u200c B\ufe0f",
        "Anna \u00a0\u2800B\u3164",
        "Anna B\U000e0041",
    ],
)
def test_a_name_loses_what_cannot_be_seen(typed):
    assert clean_name(typed) == "Anna B"


@pytest.mark.parametrize("typed", [*BLANK, "\u0301Anna", "A" + "\u0301" * 9, "Anna\ue000"])
def test_a_blank_or_unruly_name_is_refused(typed):
    with pytest.raises(Malformed):
        clean_name(typed)


@pytest.mark.parametrize("typed", BLANK)
def test_a_blank_chat_line_is_refused(typed):
    with pytest.raises(Malformed):
        clean_line(typed)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Anna", "Anna\u200b"),
        ("Anna", "\u0410nna"),
        ("ben", "\u0412en"),
        ("Anna B", "anna  b"),
        ("Zoë", "ZOE\u0308"),
        ("Вера", "ВЕРА"),
        ("Ian", "ian"),
        ("علی", "علي"),
        ("❤", "❤\ufe0f"),
    ],
)
def test_names_that_look_the_same_have_one_key(one, other):
    assert same_name(one, other)
    assert text.name_key(one) == text.name_key(other)


def test_a_capital_i_does_not_pass_for_a_small_l():
    assert same_name("Alex", "AIex")


def test_names_that_look_different_are_different():
    names = ["Ella", "Elia", "Zoe", "Zoë", "Ben", "Вера", "Vera", "李明", "李朋", "حسن", "حسين"]
    names += ["Anna 1", "Anna 2", SCOTLAND, WALES]
    assert [(a, b) for a in names for b in names if a < b and same_name(a, b)] == []


@given(st.text(st.sampled_from("aی्👩 \u200b\u200c\u200d\ufe0f\u0301\u3164\u202e"), max_size=8))
def test_a_clean_name_stays_as_it_is(typed):
    try:
        name = clean_name(typed)
    except Malformed:
        return
    assert clean_name(name) == name
    assert same_name(name, typed)


@pytest.mark.django_db
def test_a_look_alike_does_not_sit_down():
    code = lobby.open_table("acorns", "Anna", {})[0].table.code
    with pytest.raises(NameTaken):
        seating.join(code, "Anna\u200b")


@pytest.mark.django_db
@pytest.mark.parametrize("name", ["علي", "\u202eAnna"])
def test_a_stored_name_does_not_turn_its_sentence_round(name):
    code, _ = begin()
    move(code)
    sitting = store.load(code)
    sitting = store.append(sitting, sitting.table.with_player(0, name=name))
    apart = f"\u2068{name}\u2069"
    assert wording.lines(sitting, log.entries(sitting), None)[-1].text == f"{apart} takes 1."
    assert boards.scene_for(sitting, 1, "page").names == (apart, "Ben")
    assert listed([name, "Ben"]) == f"{apart} and Ben"
