"""A per cent sign in a text is a per cent sign."""

import pytest
from babel.messages.catalog import Message

from games import i18n, translating
from games.engine import Reason
from games.tables.errors import Illegal
from games.web.render import wording
from games.web.render.jinja import environment

TEXTS = ["100% luck", "100% sure", "100% done", "100%", "100 %, or (so)", "100%ig", "5% (or 6%)"]


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize(
    "source",
    [
        "{{ _(text) }} Anna",
        "{{ _(text ~ ' %(name)s', name='Anna') }}",
        "{{ pgettext('dice', text) }} Anna",
        "{{ ngettext(text, text, 2) }} Anna",
    ],
)
def test_in_a_template(source, text):
    assert environment(autoescape=True).from_string(source).render(text=text) == f"{text} Anna"


@pytest.mark.parametrize("text", TEXTS)
def test_in_python(text):
    named, anna = f"{text} %(name)s", {"name": "Anna"}
    assert {
        i18n.gettext(named) % anna,
        i18n.pgettext("dice", named) % anna,
        i18n.ngettext(f"{text} Anna", named, 1) % anna,
        str(Illegal(named, **anna)),
        wording.why(Reason(named, anna)),
    } == {f"{text} Anna"}
    assert {
        i18n.gettext(text),
        i18n.ngettext(text, text, 2),
        str(Illegal(text, **anna)),
        wording.why(Reason(text, anna)),
    } == {text}


def test_beside_a_placeholder_and_doubled():
    assert i18n.gettext("%(n)d% of %(all).1f%%") % {"n": 5, "all": 50} == "5% of 50.0%"


def test_a_translation_may_put_other_words_after_it():
    assert list(translating.faults(Message("100% luck", "100%iges Glück"))) == []
    assert list(translating.faults(Message("%(n)d% luck", "%(n) % de chance")))
