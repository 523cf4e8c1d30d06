"""An organiser and their tournament, over HTTP."""

import html
import re
import uuid

from games import catalog
from tests.harness.admin import words
from tests.harness.api import ApiTable, http, ok
from tests.harness.people import Visitor


def fresh_names(count):
    """Nobody on a shared server is called that."""
    family = uuid.uuid4().hex[:5]
    return [
        f"{name} {family}"
        for name in ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"][:count]
    ]


def default_options(slug):
    options = catalog.find(slug).options.items()
    return {f"option_{key}": o.default for key, o in options if not isinstance(o.default, bool)}


def fields_in(page, prefixes=("row-", "table-", "command_id")):
    """What a browser would send of those fields."""
    sent = {}
    for tag in re.findall(r"<input[^>]*>", page.text):
        found = {key: html.unescape(value) for key, value in re.findall(r'(\w+)="([^"]*)"', tag)}
        if found.get("type") != "checkbox" or " checked" in tag:
            sent[found.get("name", "")] = found.get("value", "on" if " checked" in tag else "")
    for name, options in re.findall(r'(?s)<select name="([^"]+)"(.*?)</select>', page.text):
        sent[name] = "".join(re.findall(r'value="([^"]*)" selected', options))
    return {name: value for name, value in sent.items() if name.startswith(prefixes)}


def cards_on(text):
    found = re.findall(r'#card=([\w-]+)" aria-label="Link for ([^"]+)"', text)
    return {html.unescape(name): token for token, name in found}


class Club:
    def __init__(self, admin, names, game="acorns", *, mend=None, **form):
        self.admin, self.server = admin, admin.server
        path = f"tournaments/new/{game}/"
        form = {"format": "swiss", "seats": 2, "house_clock": 0, "names": "\n".join(names)} | form
        review = admin.post(path, step="review", **form)
        self.form = form | fields_in(review) | (mend or {}) | {"step": "create"}
        page = admin.post(path, **self.form)
        found = re.search(r"tournaments/(\w{6})/$", str(page.url))
        assert found, words(page)
        self.code = found[1]
        self.cards = cards_on(self.do("cards").text)

    def do(self, what, **form):
        return self.admin.post(f"tournaments/{self.code}/{what}/", **form)

    def to(self, name, what, /, **form):
        rows = re.findall(r'(?s)players/(\d+)/change/.*?value="([^"]*)" required', self.page().text)
        number = next(number for number, shown in rows if html.unescape(shown) == name)
        return self.do(f"players/{number}/{what}", **form)

    def page(self):
        return self.admin.get(f"tournaments/{self.code}/")

    def snapshot(self):
        return ok(http.get(f"{self.server.url}/api/v1/tournaments/{self.code}"))

    def points(self):
        return {each["name"]: each["points"] for each in self.snapshot()["standings"]}

    def go_on(self):
        self.do("next", after=self.snapshot()["round"])
        return self.tables()

    def tables(self, now=None):
        """Of this round. Each has its `names`, and their cards as its tokens."""
        now, tables = now or self.snapshot(), []
        names = {each["id"]: each["name"] for each in now["standings"]}
        for each in (each for each in now["tables"] if each["round"] == now["round"]):
            seated = [names[id] for id in each["players"]]
            tokens = {seat: self.cards.get(name) for seat, name in enumerate(seated)}
            tables.append(ApiTable(self.server.url, each["code"], tokens))
            tables[-1].names = seated
        return tables

    def decide(self, round, number, *places, **form):
        given = {f"place-{seat}": place for seat, place in enumerate(places)}
        return self.do(f"result/{round}/{number}", **given, **form)

    def phone_of(self, name):
        phone = Visitor(self.server)
        assert phone.send_form(f"/tournament/{self.code}/card", token=self.cards[name]).is_redirect
        return phone
