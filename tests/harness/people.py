"""A person on the JSON API, and a browser's pages without a browser."""

from dataclasses import dataclass

import httpx

from tests.harness.api import ApiTable, http, ok
from tests.harness.server import PATIENCE


@dataclass
class ApiPerson:
    url: str
    id: str
    name: str
    token: str
    link: str

    @classmethod
    def new(cls, server, name, **more):
        made = ok(http.post(f"{server.url}/api/v1/people", json={"name": name, **more}))
        return cls(server.url, made["id"], made["name"], made["token"], made["url"])

    def call(self, method, path, body=None):
        headers = {"Authorization": f"Bearer {self.token}"}
        return http.request(method, f"{self.url}/api/v1/{path}", json=body, headers=headers)

    def me(self):
        return ok(self.call("GET", "me"))


def table_of(game, *people, start=True, **house):
    code = ok(people[0].call("POST", "tables", {"game": game}))["code"]
    for person in people[1:]:
        ok(person.call("POST", f"tables/{code}/seats", {}))
    table = ApiTable(people[0].url, code, {seat: each.token for seat, each in enumerate(people)})
    if house:
        ok(table.post("house", 0, house))
    if start:
        ok(table.post("start", 0))
    return table


def won_by(seat, game, *people):
    table = table_of(game, *people)
    for other in table.tokens.keys() - {seat}:
        ok(table.post("resign", other))
    return table


class Visitor(httpx.Client):
    def __init__(self, server, *people, **headers):
        super().__init__(base_url=server.url, timeout=PATIENCE, trust_env=False, headers=headers)
        self.get("/")
        for person in people:
            assert self.send_form("/me/key", token=person.token).is_redirect

    def send_form(self, path, **form):
        return self.post(path, data={**form, "csrfmiddlewaretoken": self.cookies["csrftoken"]})
