"""Our short cuts through Jinja give what Jinja itself gives."""

import pytest
from jinja2 import Environment
from markupsafe import Markup

from games import i18n
from games.web.render import touch
from games.web.render.jinja import environment


class Loud(int):
    def __str__(self):
        return "<loud>"


VALUES = ["<b>'&\"", Markup("<b>'&\""), "100%s", 7, 2.5, True, None, ["<"], Loud()]
SOURCES = [
    "{{ value }} {{ value ~ '<' }} {{ value|e }} {{ [value, '<']|join('&') }}",
    "{% macro tag(x) %}<i>{{ x }}{{ caller() if caller is defined }}</i>{% endmacro %}"
    "{% for x in [value] %}{{ tag(x) }}{% call tag(x) %}{{ x }}{% endcall %}{% endfor %}",
    "{% set kept %}<i>{{ value }}</i>{% endset %}{{ kept }}",
    "{% for x in [value] %}{{ _('<i>%(x)s</i>, 5%%', x=x) }}{% endfor %}",
    "{{ ngettext('%(num)d %(x)s', '%(num)d of %(x)s', 2, x=value) }}",
    "{{ pgettext('card', 'a %(text)s', text=value) }} {{ _('%(n)d', n=2.5) }}",
    "{% trans x=value %}Hello {{ x }}{% endtrans %}",
    "{% autoescape false %}{{ value }}{% endautoescape %}",
]


@pytest.mark.parametrize("source", SOURCES)
def test_a_template_renders_as_in_plain_jinja(source):
    plain = Environment(autoescape=True, extensions=["jinja2.ext.i18n"])
    plain.install_gettext_callables(i18n.gettext, i18n.ngettext, True, i18n.pgettext)
    ours, theirs = environment(autoescape=True).from_string(source), plain.from_string(source)
    for value in VALUES:
        assert ours.render(value=value) == theirs.render(value=value)


def test_a_label_is_escaped_even_after_markup_that_reads_the_same():
    assert "<b>" in touch.explain(Markup("<b>"))
    assert "<b>" not in touch.explain("<b>")
